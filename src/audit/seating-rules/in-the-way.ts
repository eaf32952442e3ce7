import { seatsOf } from "../../plan/item.ts";
import type { Table } from "../../plan/items/table.ts";
import { byId } from "../../plan/plan.ts";
import { WHEELCHAIR_DEPTH } from "../../routes/wheelchairs.ts";
import { obstructions } from "../measures/access.ts";
import { hasWayOut } from "../measures/egress.ts";
import type { Evidence } from "../rule.ts";
import { aisleWidth } from "../rules/aisle-width.ts";
import { Survey } from "../survey.ts";
import { harmAt } from "../wheelchair-seats.ts";

/** Begins the key of each of these findings. */
export const IN_THE_WAY = "in-the-way";

/**
 * A pack with no `wheelchair-depth` measures as if a wheelchair took no more floor than a chair. This advises of the
 * routes and aisles that a real one would cut. Under any other pack, its own rules fail them.
 */
export function* wheelchairsInTheWay(survey: Survey): Generator<Evidence> {
  const { plan, site, limits } = survey;
  if (limits["wheelchair-depth"] !== undefined) return;
  const narrowing = (plan.guests ?? []).filter(({ wheelchair, table: id = "", seat: number }) => {
    if (!wheelchair || !number) return false;
    const table = site.item.get(id) as Table;
    const seat = seatsOf(table, site.chairDepth)[number - 1];
    return seat && harmAt(survey, table, seat).narrows > 0;
  });
  if (narrowing.length === 0) return;

  const real = new Survey({ ...plan, limits: { ...plan.limits, "wheelchair-depth": WHEELCHAIR_DEPTH } });
  for (const cutOffs of [cutRoutes, cutAisles]) {
    const already = new Set(cutOffs(survey).flatMap(({ affects = [] }) => affects));
    for (const { items, affects = [], message, at } of cutOffs(real)) {
      const [user] = narrowing.filter(({ table = "" }) => items.includes(table)).sort(byId);
      const others = affects.filter((id) => !already.has(id) && id !== user?.id && id !== user?.table);
      if (!user?.table || others.length === 0) continue;
      const place = `seat ${user.seat} at ${survey.name(user.table)}`;
      yield {
        key: `${IN_THE_WAY}:${user.table}:${user.seat}`,
        level: "advice",
        message: `A wheelchair in ${place} would stand out further than a chair, and be in the way. ${message}`,
        items,
        affects: others,
        at,
      };
    }
  }
}

const cutRoutes = (survey: Survey): Evidence[] => survey.take(obstructions);
const cutAisles = (survey: Survey): Evidence[] => (hasWayOut(survey) ? aisleWidth(survey) : []);
