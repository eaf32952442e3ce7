import type { Shape } from "../../geometry/shape.ts";
import { apronOf } from "../../plan/doorways.ts";
import { presenceOf } from "../../plan/item.ts";
import { itemsOf } from "../../plan/plan.ts";
import { Claims } from "../measures/intrusions.ts";
import type { Evidence } from "../rule.ts";
import type { Survey } from "../survey.ts";

/** Keep-clear zones, and the aprons of doors that are in use. */
export function keptClear({ site, limits }: Survey): { owner: string; shape: Shape }[] {
  const zones = itemsOf(site, "zone").filter(({ use }) => use === "keep-clear");
  const doorways = limits["door-apron"] > 0 ? [...site.doorways.values()].filter(({ door }) => !door.closed) : [];
  return [
    ...zones.flatMap((zone) => site.footprint(zone).map((shape) => ({ owner: zone.id, shape }))),
    ...doorways.flatMap((doorway) =>
      apronOf(doorway, limits["door-apron"]).map((shape) => ({ owner: doorway.door.id, shape })),
    ),
  ];
}

export function* keepClear(survey: Survey): Generator<Evidence> {
  const { site, limits } = survey;
  const claims = new Claims(survey.take(keptClear));
  for (const item of site.items) {
    const isColumn = item.type === "fixture" && presenceOf(item) === "structure";
    if (presenceOf(item) !== "furniture" && !isColumn) continue;
    // A zone may be drawn over a column, but a column still blocks a door.
    const counts = (owner: string): boolean => !isColumn || site.doorways.has(owner);
    for (const [owner, { at }] of claims.intrudedBy(site.footprint(item), counts)) {
      const message = site.doorways.has(owner)
        ? `${survey.name(item.id)} blocks ${survey.name(owner)}, which needs ${survey.length(limits["door-apron"])} clear in front of it.`
        : `${survey.name(item.id)} stands in ${survey.name(owner)}, which must be kept clear.`;
      yield { message, items: [item.id, owner], at };
    }
  }
}
