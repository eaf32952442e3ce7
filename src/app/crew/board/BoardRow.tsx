import { memo, type ReactElement, useState } from "react";
import { dateOf, minutesWithin } from "../../../crew/calendar.ts";
import { dayName } from "../../../crew/words.ts";
import { DAY, type Worker } from "../../../plan/crew.ts";
import { useCrewPlace } from "../place.ts";
import type { Board, Row } from "./board.ts";
import { useHand } from "./hand.ts";
import type { Marks } from "./marks.ts";
import { CHANGES, ShiftCard } from "./ShiftCard.tsx";
import type { Spot } from "./spot.ts";

/** A cell shows this many cards, then this many more each time that it is asked. */
const AT_FIRST = 4;
const AT_A_TIME = 16;

function absenceOf({ timeOff, available }: Worker, day: number): string | undefined {
  const off = timeOff?.find(({ date, until = date }) => date <= dateOf(day) && dateOf(day) <= until);
  if (off) return off.from || off.to ? `Off ${off.from ?? "00:00"}–${off.to ?? "24:00"}` : "Time off";
  return available && minutesWithin(available, day * DAY, (day + 1) * DAY) === 0 ? "Unavailable" : undefined;
}

interface BoardRowProps {
  board: Board;
  index: number;
  marks: Marks;
  /** If it is in this row. */
  cursor?: Spot;
}

/** The board handles the events of every button here, by its `data-spot`. */
export const BoardRow = memo(function BoardRow({ board, index, marks, cursor }: BoardRowProps): ReactElement {
  const row = board.rows[index];
  const [asked, setAsked] = useState(AT_FIRST);
  const shown = Math.max(asked, (cursor?.[2] ?? 0) + 1);
  const over = useHand(({ over, drop }) => (drop?.commands && over?.[0] === index ? String(over) : undefined));
  const stop = (day: number, place: number): { tabIndex: number; "data-spot": string; "data-over"?: true } => {
    const spot = String([index, day, place]);
    return { "data-spot": spot, "data-over": spot === over || undefined, tabIndex: spot === String(cursor) ? 0 : -1 };
  };
  return (
    <>
      <th scope="row">
        <Heading row={row} marks={marks} {...stop(-1, 0)} />
      </th>
      {row.cells.map((cards, column) => {
        const day = board.firstDay + column;
        const absence = row.worker && absenceOf(row.worker, day);
        return (
          <td key={day} data-absent={absence && true} data-spot={[index, column, cards.length]}>
            {cards.slice(0, shown).map((card, place) => (
              <ShiftCard
                key={card.key}
                card={card}
                by={board.by}
                breach={card.change === "leaving" ? undefined : marks.breachAt(card.shift.id, card.worker?.id)}
                {...stop(column, place)}
              />
            ))}
            {cards.length > shown && (
              <button type="button" className="board-more" tabIndex={-1} onClick={() => setAsked(shown + AT_A_TIME)}>
                {cards.length - shown} more
              </button>
            )}
            <button
              type="button"
              className="board-space"
              aria-label={`Add a shift: ${[row.title, dayName(day), absence].filter(Boolean).join(", ")}`}
              {...stop(column, cards.length)}
            >
              {absence}
            </button>
          </td>
        );
      })}
    </>
  );
});

function Heading({ row, marks, ...stop }: { row: Row; marks: Marks; tabIndex: number }): ReactElement {
  const { title, worker, change } = row;
  const chosen = useCrewPlace(({ chosen }) => Boolean(worker && chosen?.worker === worker.id && !chosen.shift));
  const hours = worker && marks.hoursOf(worker.id);
  return (
    <button type="button" className="board-heading" data-change={change} aria-current={chosen} title={title} {...stop}>
      <b>{title}</b>
      {change && <span className="unseen">{CHANGES[change]}</span>}
      {worker && <span>{[...(worker.under18 ? ["Under 18"] : []), ...worker.roles].join(", ")}</span>}
      {hours !== undefined && (
        <span>
          {hours}
          {worker?.contractedHours ? ` of ${worker.contractedHours}` : ""} h
        </span>
      )}
    </button>
  );
}
