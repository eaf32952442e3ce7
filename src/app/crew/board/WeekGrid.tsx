import { defaultRangeExtractor, useVirtualizer } from "@tanstack/react-virtual";
import { CircleX } from "lucide-react";
import { type ReactElement, type ReactNode, useCallback, useMemo, useRef } from "react";
import { dateOf } from "../../../crew/calendar.ts";
import { dayName, shiftName } from "../../../crew/words.ts";
import { useApp } from "../../store.ts";
import { Button } from "../../ui/Button.tsx";
import { DragCard } from "../../ui/DragCard.tsx";
import { shownPlan, useFirstDayInView, useRotaAudit } from "../shown.ts";
import { useCrewView } from "../state.ts";
import { BoardRow } from "./BoardRow.tsx";
import { boardOf } from "./board.ts";
import "./board.css";
import { letGo, useHand } from "./hand.ts";
import { marksOf } from "./marks.ts";
import { useBoardInput } from "./use-board-input.ts";

/** In pixels. */
const USUAL_ROW_HEIGHT = 66;

/** A week of shifts, by person or by station. Only the rows in sight are in the page. */
export function WeekGrid(): ReactElement {
  const [plan, proposed] = [useApp((state) => state.plan), useApp(shownPlan)];
  const [by, search] = [useCrewView((view) => view.by), useCrewView((view) => view.search)];
  const firstDay = useFirstDayInView();
  const board = useMemo(
    () => boardOf(plan, proposed, { by, firstDay }, search),
    [plan, proposed, by, firstDay, search],
  );
  const { last: audited } = useRotaAudit(proposed);
  const marks = useMemo(() => marksOf(audited, firstDay), [audited, firstDay]);
  const scroller = useRef<HTMLDivElement>(null);
  const { cursor, handlers } = useBoardInput(board, scroller);
  const rows = useVirtualizer({
    count: board.rows.length,
    getScrollElement: () => scroller.current,
    getItemKey: useCallback((index: number) => `${board.by} ${board.rows[index].key}`, [board]),
    estimateSize: () => USUAL_ROW_HEIGHT,
    overscan: 2,
    // The cursor's row stays in the page, or the keyboard, or a finger that drags from it, would lose its place.
    rangeExtractor: (range) => [...new Set([...defaultRangeExtractor(range), cursor[0]])].sort((a, b) => a - b),
  });
  return (
    <>
      <div className="board" ref={scroller}>
        <table
          // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: a table whose cells the arrows move through
          role="grid"
          aria-label={`Week from ${dayName(firstDay)}`}
          aria-rowcount={board.rows.length + 1}
          {...handlers}
        >
          <thead>
            <tr aria-rowindex={1}>
              <th scope="col">{by === "person" ? "Person" : "Station"}</th>
              {board.rows[0].cells.map((_, column) => (
                <DayHeading
                  key={dateOf(firstDay + column)}
                  day={firstDay + column}
                  gap={marks.gaps.get(dateOf(firstDay + column))}
                />
              ))}
            </tr>
          </thead>
          <tbody style={{ height: rows.getTotalSize() }}>
            {rows.getVirtualItems().map(({ index, key, start }) => (
              <tr
                key={key}
                ref={rows.measureElement}
                data-index={index}
                aria-rowindex={index + 2}
                style={{ top: start }}
              >
                <BoardRow board={board} index={index} marks={marks} cursor={cursor[0] === index ? cursor : undefined} />
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <Held />
    </>
  );
}

function DayHeading({ day, gap }: { day: number; gap?: string }): ReactElement {
  const [weekday, date] = dayName(day).split(" ");
  return (
    <th scope="col" aria-label={[dayName(day), gap].filter(Boolean).join(". ")} title={gap} data-tone={gap && "fail"}>
      {weekday.slice(0, 3)} {date}
      {gap && <CircleX aria-hidden />}
    </th>
  );
}

/** Says what putting the card down would do. */
function Held(): ReactNode {
  const [card, dragged] = [useHand((hand) => hand.card), useHand((hand) => hand.dragged)];
  const [drop, breaches] = [useHand((hand) => hand.drop), useHand((hand) => hand.breaches)];
  if (!card) return null;
  const title = drop?.outcome ?? `Moving ${card.worker?.name ?? shiftName(card.shift)}`;
  const hint = drop ? breaches : "Choose a day, an open place, or someone to swap with.";
  const refused = drop && (!drop.commands || breaches !== undefined);
  return dragged ? (
    <DragCard hand={useHand} title={title} refused={refused}>
      {hint}
    </DragCard>
  ) : (
    <div className="board-held" data-tone={refused ? "fail" : "advice"}>
      <p>
        <b>{title}.</b> {hint}
      </p>
      <Button onClick={letGo}>Cancel</Button>
    </div>
  );
}
