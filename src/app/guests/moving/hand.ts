import { create } from "zustand";
import { sceneOf } from "../../../drawing/scene.ts";
import { toPlan } from "../../../drawing/view.ts";
import type { Point } from "../../../geometry/point.ts";
import { same } from "../../../plan/patch.ts";
import type { Guest } from "../../../plan/people.ts";
import { useView } from "../../canvas/view.ts";
import { useApp } from "../../store.ts";
import { guestsWith } from "../chart.ts";
import { useChosenGuests } from "../chosen.ts";
import { currentChart } from "../current.ts";
import { spotAt } from "../plan/hit.ts";
import { placeGuests } from "./place.ts";
import { type Destination, type Placement, placementOf } from "./placement.ts";

interface Hand {
  /** Empty between drags. */
  movers: Guest[];
  /** A drag that began in the list cannot end there. */
  fromList?: boolean;
  touch?: boolean;
  /** In the page. It changes with every move, so nothing renders from it. */
  pixel?: Point;
  destination?: Destination;
  placement?: Placement;
}

/** The drag of guests that is under way, whether it began on the plan or in a panel. */
export const useHand = create<Hand>(() => ({ movers: [] }));

/** Taking hold of one of the chosen guests takes them all. */
export function withChosen(guest: Guest): Guest[] {
  const { ids } = useChosenGuests.getState();
  const others = ids.filter((id) => id !== guest.id);
  return others.length < ids.length ? [guest, ...guestsWith(currentChart(), others)] : [guest];
}

export const pickUp = (hand: Pick<Hand, "movers" | "fromList" | "touch">): void => useHand.setState(hand, true);

export const letGo = (): void => pickUp({ movers: [] });

/** A panel offers a place with `data-table` and `data-seat`. */
function destinationAt([x, y]: Point, { fromList, touch }: Hand): Destination | undefined {
  const under = document.elementFromPoint(x, y);
  const { table, seat } = under?.closest<HTMLElement>("[data-table]")?.dataset ?? {};
  if (table) return { table, ...(seat && { seat: Number(seat) }) };
  if (under?.closest(".guest-list")) return fromList ? undefined : "list";
  const surface = under?.closest(".canvas-surface")?.getBoundingClientRect();
  if (!surface) return undefined;
  const view = useView.getState();
  const pointer = { at: toPlan(view, [x - surface.left, y - surface.top]), zoom: view.zoom, touch };
  return spotAt(sceneOf(useApp.getState().plan), pointer);
}

export function carryTo(pixel: Point): void {
  const hand = useHand.getState();
  if (hand.movers.length === 0) return;
  const destination = destinationAt(pixel, hand);
  const placement = same(destination, hand.destination)
    ? hand.placement
    : destination && placementOf(currentChart(), hand.movers, destination);
  useHand.setState({ pixel, destination, placement });
}

export function dropAt(pixel: Point): void {
  carryTo(pixel);
  const { movers, destination } = useHand.getState();
  letGo();
  if (destination) placeGuests(movers, destination);
}

// A drag began on the plan as it was.
useApp.subscribe(({ plan }, before) => plan !== before.plan && useHand.getState().movers.length > 0 && letGo());
