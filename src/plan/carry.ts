import { doorways } from "./doorways.ts";
import { type Item, type Motion, moved } from "./item.ts";
import { itemsOf, type Plan } from "./plan.ts";

/** For each item that is carried by another, the carrier's id: a station's desk, a door's wall. */
export function carriers(plan: Plan): Map<string, string> {
  return new Map([
    ...itemsOf(plan, "station").flatMap(({ id, attachedTo }): [string, string][] =>
      attachedTo ? [[id, attachedTo]] : [],
    ),
    ...[...doorways(plan)]
      .filter(([, { host }]) => host.thickness > 0)
      .map(([id, { host }]): [string, string] => [id, host.id]),
  ]);
}

/** The plan with some items moved, each taking along what it carries unless that has a motion of its own. */
export function withMotions(plan: Plan, motions: Map<string, Motion>): Plan {
  const carrier = carriers(plan);
  const move = (item: Item): Item => {
    const motion = motions.get(item.id) ?? motions.get(carrier.get(item.id) ?? "");
    return motion ? moved(item, motion) : item;
  };
  return { ...plan, items: plan.items.map(move) };
}
