import { gap } from "../../geometry/gap.ts";
import { dot, heading, subtract } from "../../geometry/point.ts";
import { clearance } from "../../geometry/shape.ts";
import { isWheelchairSpace, seatsOf } from "../../plan/item.ts";
import type { Fixture } from "../../plan/items/fixture.ts";
import { itemsOf } from "../../plan/plan.ts";
import type { Survey } from "../survey.ts";

/** A chair or another space within this of a wheelchair space is beside it. */
export const BESIDE = 150;

export const wheelchairSpaces = ({ site }: Survey): Fixture[] => itemsOf(site, "fixture").filter(isWheelchairSpace);

/** The wheelchair spaces that have a chair to themselves, shoulder to shoulder. */
export function companions(survey: Survey): Set<Fixture> {
  const { site } = survey;
  const choices = wheelchairSpaces(survey).map((space) => {
    const [own] = site.footprint(space);
    const ahead = heading((space.rotation ?? 0) - 90);
    const depth = "depth" in space ? space.depth : 0;
    const chairs = site
      .floor("foot")
      .near(own.box, BESIDE)
      .flatMap((other) => {
        const block = site.item.get(other.owner);
        if (block?.type !== "chairs" || gap(own, other).width > BESIDE) return [];
        return seatsOf(block, 0).flatMap(({ at, facing }, i) => {
          const isLevel =
            Math.abs(dot(subtract(at, [space.x, space.y]), ahead)) <= depth / 2 && dot(facing, ahead) > 0.7;
          return isLevel && clearance(own, ...at) <= block.seatWidth / 2 + BESIDE
            ? [JSON.stringify([block.id, i])]
            : [];
        });
      });
    return { space, chairs };
  });
  const taken = new Set<string>();
  const accompanied = new Set<Fixture>();
  for (const { space, chairs } of choices.sort((a, b) => a.chairs.length - b.chairs.length)) {
    const chair = chairs.find((one) => !taken.has(one));
    if (chair && taken.add(chair)) accompanied.add(space);
  }
  return accompanied;
}
