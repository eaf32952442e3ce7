import { CircleX, Pin } from "lucide-react";
import type { ComponentProps, ReactElement } from "react";
import { counted } from "../../../audit/words.ts";
import { shiftName } from "../../../crew/words.ts";
import { keyOf } from "../../../workspace/changes.ts";
import { usePreview } from "../../review/preview.ts";
import { useCrewPlace } from "../place.ts";
import type { Card, Grouping } from "./board.ts";
import { useHand } from "./hand.ts";
import { isChosen } from "./spot.ts";

export const CHANGES = { proposed: "proposed", leaving: "proposed to go" };

interface ShiftCardProps extends ComponentProps<"button"> {
  card: Card;
  by: Grouping;
  breach?: string;
}

export function ShiftCard({ card, by, breach, ...rest }: ShiftCardProps): ReactElement {
  const { key, shift, station, worker, assignment, open, change } = card;
  const chosen = useCrewPlace((crew) => isChosen(card, crew.chosen));
  const held = useHand((hand) => hand.card?.key === key);
  const keys = [keyOf({ of: "shifts", id: shift.id }), keyOf({ of: "assignments", id: assignment?.id ?? "" })];
  const lit = usePreview((preview) => Boolean(change && preview.lit?.some((each) => keys.includes(each))));
  const notes = [station && `at ${station}`, assignment?.pinned && "pinned", change && CHANGES[change]];
  const words = [`${worker?.name ?? counted(open, "open place")}: ${shiftName(shift)}`, ...notes]
    .filter(Boolean)
    .join(", ");
  const label = breach ? `${words}. ${breach}` : words;
  const lines = by === "person" ? [shift.role, station] : [worker?.name ?? "Open", shift.role];
  return (
    <button
      type="button"
      className="shift-card"
      data-tone={breach ? "fail" : change ? "proposed" : open ? "review" : "advice"}
      data-change={change}
      data-held={held || undefined}
      data-lit={lit || undefined}
      aria-current={chosen}
      aria-label={label}
      title={label}
      {...rest}
    >
      <b>
        {shift.start}–{shift.end}
      </b>
      <span>
        {open > 1 && `${open} × `}
        {lines[0]}
      </span>
      <span className="shift-card-foot">
        <span>{lines[1]}</span>
        {assignment?.pinned && <Pin aria-hidden />}
        {breach && <CircleX aria-hidden />}
      </span>
    </button>
  );
}
