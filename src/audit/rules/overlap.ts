import { between } from "../../geometry/point.ts";
import { type Item, presenceOf } from "../../plan/item.ts";
import { ROOM } from "../../plan/plan.ts";
import { Claims } from "../measures/intrusions.ts";
import type { Evidence } from "../rule.ts";
import type { Survey } from "../survey.ts";

/** Whatever must have its floor to itself. */
const isLoose = (item: Item): boolean => presenceOf(item) === "furniture" || presenceOf(item) === "flooring";

export function* overlap(survey: Survey): Generator<Evidence> {
  const { site } = survey;
  const floor = site.floor("foot");
  const loose = site.items.filter(isLoose);
  const isLooseId = new Set(loose.map(({ id }) => id));
  const claims = new Claims([
    ...loose.flatMap((item) => site.footprint(item).map((shape) => ({ owner: item.id, shape }))),
    ...floor.obstacles.filter(({ owner }) => !isLooseId.has(owner)).map((shape) => ({ owner: shape.owner, shape })),
  ]);
  for (const item of loose) {
    const footprint = site.footprint(item);
    const name = survey.name(item.id);
    const middles = footprint.map(({ core }) => core.reduce((mean, point, i) => between(mean, point, 1 / (i + 1))));
    const outside = middles.find((middle) => !floor.holds(middle));
    if (outside) yield { message: `${name} is outside the room.`, items: [item.id, ROOM], at: outside };
    const counts = (owner: string): boolean => (isLooseId.has(owner) ? owner > item.id : !(outside && owner === ROOM));
    for (const [owner, { depth, at }] of claims.intrudedBy(footprint, counts)) {
      const other = `${site.item.get(owner)?.type === "platform" ? "the edge of " : ""}${survey.name(owner)}`;
      const chairs = [item, site.item.get(owner)].some((one) => one?.type === "table" && one.seats)
        ? ", chairs included"
        : "";
      yield { message: `${name} overlaps ${other} by ${survey.length(depth)}${chairs}.`, items: [item.id, owner], at };
    }
  }
}
