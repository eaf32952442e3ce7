import { gap } from "../../geometry/gap.ts";
import { meets } from "../../geometry/length.ts";
import { dot, heading, type Point } from "../../geometry/point.ts";
import { BESIDE, companions, wheelchairSpaces } from "../measures/companions.ts";
import type { Evidence } from "../rule.ts";
import { needed, type Survey } from "../survey.ts";

/** The size of each wheelchair space among rows, and its companion's seat. Its route is `route-width`'s concern. */
export function* wheelchairSpace(survey: Survey): Generator<Evidence> {
  const { site } = survey;
  const sizes = needed(survey.pack.wheelchairSpace, "wheelchair spaces");
  const spaces = wheelchairSpaces(survey);
  const ids = new Set(spaces.map(({ id }) => id));
  for (const space of spaces) {
    const name = survey.name(space.id);
    const common = { items: [space.id], at: [space.x, space.y] as Point };
    if (space.shape !== "rect") {
      yield { ...common, level: "review", message: `${name} is not a rectangle, so its size was not checked.` };
      continue;
    }
    const [own] = site.footprint(space);
    const isPaired = site
      .floor("foot")
      .near(own.box, BESIDE)
      .some((other) => {
        const { width, apart } = gap(own, other);
        return (
          other.owner !== space.id &&
          ids.has(other.owner) &&
          width <= BESIDE &&
          Math.abs(dot(apart, heading(space.rotation ?? 0))) > 0.7
        );
      });
    const checks = {
      wide: [space.width, isPaired ? sizes.widthInPair : sizes.width],
      deep: [space.depth, sizes.depth],
    };
    for (const [word, [measured, required]] of Object.entries(checks)) {
      const message = `${name} is ${survey.length(measured)} ${word} and needs ${survey.length(required)}.`;
      if (!meets(measured, required)) yield { ...common, key: `${word}:${space.id}`, message, measured, required };
    }
    if (!survey.take(companions).has(space)) {
      yield {
        ...common,
        key: `companion:${space.id}`,
        message: `${name} has no chair of its own beside it for a companion.`,
      };
    }
  }
}
