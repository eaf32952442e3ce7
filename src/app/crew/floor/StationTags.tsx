import { TriangleAlert } from "lucide-react";
import { memo, type ReactElement, useMemo } from "react";
import { toScreen } from "../../../drawing/view.ts";
import { boxCentre } from "../../../geometry/box.ts";
import type { Point } from "../../../geometry/point.ts";
import { boundsOf, nameOf } from "../../../plan/item.ts";
import type { Plan } from "../../../plan/plan.ts";
import { useView } from "../../canvas/view.ts";
import type { Card } from "../board/board.ts";

/** More would hide the plan, and cost frames. Zooming in shows the rest. */
const MOST_TAGS = 150;
const MOST_NAMED = 4;

/** A tag on each station or zone that has a shift at any time. `cards` are those of one moment, by station. */
export function StationTags({ plan, cards }: { plan: Plan; cards: Map<string, Card[]> }): ReactElement {
  const view = useView();
  const stations = useMemo(() => {
    const staffed = new Set(plan.shifts?.map(({ at }) => at));
    return plan.items
      .filter(({ id }) => staffed.has(id))
      .map((item) => ({ id: item.id, name: nameOf(item), at: boxCentre(boundsOf(item, 0)) }));
  }, [plan]);
  const isInSight = ([x, y]: Point): boolean => x > 0 && y > 0 && x < view.width && y < view.height;
  return (
    <ul className="station-tags" aria-label="Who stands where">
      {stations
        .filter(({ at }) => isInSight(toScreen(view, at)))
        .slice(0, MOST_TAGS)
        .map(({ id, name, at }) => {
          const [left, top] = toScreen(view, at);
          return (
            <li key={id} style={{ left, top }}>
              <Tag name={name} cards={cards.get(id)} />
            </li>
          );
        })}
    </ul>
  );
}

const Tag = memo(function Tag({ name, cards = [] }: { name: string; cards?: Card[] }): ReactElement {
  const people = cards.filter(({ worker }) => worker);
  const open = cards.reduce((sum, card) => sum + card.open, 0);
  return (
    <div className="station-tag" data-tone={open > 0 ? "review" : undefined}>
      <span className="soft">{name}</span>
      {people.slice(0, MOST_NAMED).map(({ key, worker, change }) => (
        <b key={key} data-change={change}>
          {worker?.name}
          {change && <span className="unseen">, proposed</span>}
        </b>
      ))}
      {people.length > MOST_NAMED && <span>and {people.length - MOST_NAMED} more</span>}
      {open > 0 && (
        <b className="row">
          <TriangleAlert aria-hidden />
          {people.length > 0 ? `Needs ${open} more` : "Empty"}
        </b>
      )}
      {cards.length === 0 && <span className="soft">No shift now</span>}
    </div>
  );
});
