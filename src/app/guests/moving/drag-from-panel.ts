import type { PointerEvent } from "react";
import type { Guest } from "../../../plan/people.ts";
import { followDrag } from "../../ui/drag.ts";
import { carryTo, dropAt, letGo, pickUp } from "./hand.ts";

/** Follows a press on a row. A finger drags by the row's grip, and scrolls by the rest. */
export function dragFromPanel(press: PointerEvent<HTMLElement>, moversOf: () => Guest[]): void {
  const touch = press.pointerType === "touch";
  if (touch && !(press.target as Element).closest(".guest-grip")) return;
  const fromList = press.currentTarget.closest(".guest-list") !== null;
  followDrag(press, { pickUp: () => pickUp({ movers: moversOf(), fromList, touch }), carryTo, dropAt, letGo });
}
