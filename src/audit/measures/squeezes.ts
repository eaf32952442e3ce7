import { BoxIndex, boxOf } from "../../geometry/box.ts";
import { TURN } from "../../geometry/intervals.ts";
import { meets } from "../../geometry/length.ts";
import { distance } from "../../geometry/point.ts";
import type { Item } from "../../plan/item.ts";
import { centreAt, lengthOf, partOf, type Rim } from "../../routes/rim.ts";
import { radiusFor } from "../../routes/router.ts";
import { needed, type Survey } from "../survey.ts";
import type { Sitter } from "./sitters.ts";
import { type Surroundings, spotsRound } from "./spots.ts";

/** The walk between two spots on one item's edge: round it if it is round, and along one side if not. */
function alongEdge(from: Rim, to: Rim): number {
  if (!from.normal) {
    const angle = Math.abs(to.from - from.from);
    return from.offset * Math.min(angle, TURN - angle);
  }
  const [a, b] = [from, to].map((rim) => centreAt(rim, rim.from, 0));
  const outOfLine = Math.abs((b[0] - a[0]) * from.normal[0] + (b[1] - a[1]) * from.normal[1]);
  return outOfLine + Math.sqrt(Math.max(0, distance(a, b) ** 2 - outOfLine ** 2));
}

/** A few people may squeeze a short way along their own table: their spot is then where the floor opens. */
export function withShortSqueezes(survey: Survey, all: Sitter[]): Sitter[] {
  const { exemptLength, exemptPeople } = needed(survey.pack.accessway, "accessways");
  const radius = radiusFor(survey.limit("accessway"));
  const surroundings = new Map<Item, Surroundings>();
  const squeezes = all.flatMap((sitter) => {
    if (sitter.inRow || sitter.spots[0].stretch) return [];
    const round = surroundings.get(sitter.item) ?? spotsRound(survey, sitter.item);
    surroundings.set(sitter.item, round);
    const [nearest] = round.served
      .flatMap((part) => {
        const inset = (part.to - part.from) * Math.min(0.5, 1 / lengthOf(part, radius));
        return [part.from + inset, part.to - inset].map((t) => partOf(part, t, t));
      })
      .map((rim) => ({ rim, length: alongEdge(sitter.spots[0].place.rims[0], rim) }))
      .sort((a, b) => a.length - b.length);
    if (!nearest || !meets(exemptLength, nearest.length)) return [];
    const excused = { ...sitter, spots: [round.at(nearest.rim)], lead: sitter.lead + nearest.length };
    return [{ sitter, excused, mouth: boxOf([centreAt(nearest.rim, nearest.rim.from, radius)]) }];
  });
  // The seats on both sides of one squeeze come out at the same place.
  const mouths = new BoxIndex(squeezes, ({ mouth }) => mouth);
  const few = squeezes.filter(({ mouth }) => mouths.near(mouth, 2 * radius).length <= exemptPeople);
  const excused = new Map(few.map((squeeze) => [squeeze.sitter, squeeze.excused]));
  return all.map((sitter) => excused.get(sitter) ?? sitter);
}
