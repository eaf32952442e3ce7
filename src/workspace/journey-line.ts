import { listed } from "../audit/words.ts";
import { formatLength } from "../geometry/length.ts";
import { nameOf } from "../plan/item.ts";
import { same } from "../plan/patch.ts";
import { indexById, type Plan } from "../plan/plan.ts";
import { type Journey, journeyName } from "../plan/venue.ts";
import type { Wording } from "./lines.ts";

/** One line for all that differs between two plans' journeys. */
export function journeyLine(plan: Plan, proposed: Plan): Omit<Wording, "id"> {
  const [were, are] = [indexById(plan.journeys), indexById(proposed.journeys)];
  const items = indexById([...plan.items, ...proposed.items]);
  const way = ({ stops }: Journey): string =>
    stops
      .flatMap((id) => items.get(id) ?? [])
      .map(nameOf)
      .join(" → ") || "nowhere";
  const traveller = ({ width }: Journey): string =>
    width ? `a width of ${formatLength(width, plan.units)}` : "a wheelchair";

  function actionOf(was?: Journey, now?: Journey): string {
    if (!now) return "is removed";
    if (!was) return `is added, for ${traveller(now)}: ${way(now)}`;
    const changes = [
      was.label !== now.label && `is renamed ${journeyName(now)}`,
      was.width !== now.width && `is checked for ${traveller(now)}`,
      !same(was.stops, now.stops) && `now goes ${way(now)}`,
    ];
    return listed(changes.filter((change) => change !== false));
  }

  const changed = [...new Map([...are, ...were]).values()].filter(({ id }) => !same(were.get(id), are.get(id)));
  const told = changed.map((journey) => ({
    name: journeyName(journey),
    action: actionOf(were.get(journey.id), are.get(journey.id)),
  }));
  const lost = changed
    .flatMap(({ id }) => were.get(id) ?? [])
    .filter(({ id, label }) => !same({ ...are.get(id), label }, { ...were.get(id), label }));
  const weakens =
    lost.length > 0
      ? `No longer checked as it was: ${lost.map((each) => `${way(each)}, for ${traveller(each)}`).join("; ")}.`
      : undefined;
  if (told.length === 1) return { ...told[0], weakens };
  const action =
    told.length > 0 ? `change: ${told.map(({ name, action }) => `${name} ${action}`).join("; ")}` : "change order";
  return { name: "The journeys", action, weakens };
}
