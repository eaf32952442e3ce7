import { Move, Pencil, Pin, UserRoundMinus } from "lucide-react";
import { type ReactElement, useMemo } from "react";
import { counted, listed } from "../../../audit/words.ts";
import type { Shift, Worker } from "../../../plan/crew.ts";
import type { Plan } from "../../../plan/plan.ts";
import { IconButton } from "../../ui/Button.tsx";
import { takeOff, togglePin } from "../actions.ts";
import { type Card, cardsOf } from "../board/board.ts";
import { pickUp } from "../board/hand.ts";
import { CHANGES } from "../board/ShiftCard.tsx";
import { focusBoard, showCrewDialog } from "../state.ts";
import { RankedCover } from "./RankedCover.tsx";

interface ShiftDetailsProps {
  plan: Plan;
  proposed: Plan;
  shift: Shift;
  chosen?: Worker;
}

/** The chosen place on a shift, and who could take it. */
export function ShiftDetails({ plan, proposed, shift, chosen }: ShiftDetailsProps): ReactElement {
  const { id, headcount, certificates, breakMinutes } = shift;
  const cards = useMemo(
    () => cardsOf(plan, proposed, ({ shifts = [] }) => shifts.filter((each) => each.id === id)).reverse(),
    [plan, proposed, id],
  );
  const card = cards.find(({ worker }) => worker?.id === chosen?.id) ?? cards[0];
  const facts = [
    card.station,
    counted(headcount, "person", "people"),
    breakMinutes && `${breakMinutes}-minute break`,
    certificates?.length && `needs ${listed(certificates)}`,
  ];
  const isInPlan = plan.shifts?.some((each) => each.id === id);
  return (
    <>
      <div className="row">
        <p className="soft">{facts.filter(Boolean).join(" · ")}</p>
        {isInPlan && (
          <IconButton icon={Pencil} label="Edit shift" onClick={() => showCrewDialog({ type: "shift", id })} />
        )}
      </div>
      <Place card={card} />
      {card.change !== "leaving" && <RankedCover key={card.key} plan={proposed} card={card} />}
    </>
  );
}

function Place({ card }: { card: Card }): ReactElement {
  const { worker, assignment, open, change } = card;
  const isPinned = Boolean(assignment?.pinned);
  const release = (): void => {
    focusBoard();
    takeOff(card);
  };
  return (
    <div className="row">
      <p>
        <b>{worker?.name ?? counted(open, "open place")}</b>
        {change && `, ${CHANGES[change]}`}
      </p>
      {!change && !isPinned && <IconButton icon={Move} label="Move" shortcut="Space" onClick={() => pickUp(card)} />}
      {!change && !isPinned && worker && (
        <IconButton icon={UserRoundMinus} label="Take off this shift" shortcut="Delete" onClick={release} />
      )}
      {!change && worker && (
        <IconButton icon={Pin} label="Pin" shortcut="P" aria-pressed={isPinned} onClick={() => togglePin(card)} />
      )}
    </div>
  );
}
