import { BoxIndex, boxOf } from "../../geometry/box.ts";
import { TURN } from "../../geometry/intervals.ts";
import { meets } from "../../geometry/length.ts";
import { distance } from "../../geometry/point.ts";
import type { Item } from "../../plan/item.ts";
import { remembered } from "../../plan/remembered.ts";
import { centreAt, lengthOf, middleOf, partOf, type Rim } from "../../routes/rim.ts";
import { needed, type Survey } from "../survey.ts";
import type { Sitter } from "./sitters.ts";
import { isOpen, openCell, type Surroundings, spotsRound, walkingRadius } from "./spots.ts";

/**
 * The walk between two spots on one item's edge: round it if it is round, and along one side if not. Only chairs give
 * way, so it turns the corner by no more than their depth.
 */
function alongEdge(from: Rim, to: Rim, chairDepth: number): number {
  if (!from.normal) {
    const angle = Math.abs(to.from - from.from);
    return from.offset * Math.min(angle, TURN - angle);
  }
  const [a, b] = [from, to].map((rim) => centreAt(rim, rim.from, 0));
  const outOfLine = Math.abs((b[0] - a[0]) * from.normal[0] + (b[1] - a[1]) * from.normal[1]);
  if (outOfLine > chairDepth) return Infinity;
  return outOfLine + Math.sqrt(Math.max(0, distance(a, b) ** 2 - outOfLine ** 2));
}

/** A few people may squeeze a short way along their own table: their spot is then where the floor opens. */
export function withShortSqueezes(survey: Survey, all: Sitter[]): Sitter[] {
  const { exemptLength, exemptPeople } = needed(survey.pack.accessway, "accessways");
  const radius = walkingRadius(survey);
  const surroundings = new Map<Item, Surroundings>();
  const squeezes = all.flatMap((sitter) => {
    if (sitter.kind === "row" || isOpen(sitter.spots[0])) return [];
    const round = remembered(surroundings, sitter.item, () => spotsRound(survey, sitter.item));
    const [nearest] = round.walkable
      .filter((part) => openCell(survey, middleOf(part, radius), radius) !== undefined)
      .flatMap((part) => {
        const inset = (part.to - part.from) * Math.min(0.5, 1 / lengthOf(part, radius));
        return [part.from + inset, part.to - inset].map((t) => partOf(part, t, t));
      })
      .map((rim) => ({ rim, length: alongEdge(sitter.spots[0].place.rims[0], rim, survey.site.chairDepth) }))
      .filter(({ length }) => meets(exemptLength, length))
      .sort((a, b) => a.length - b.length);
    if (!nearest) return [];
    const excused = { ...sitter, spots: [round.at(nearest.rim)], lead: sitter.lead + nearest.length };
    return [{ sitter, excused, mouth: boxOf([centreAt(nearest.rim, nearest.rim.from, radius)]) }];
  });
  // The seats on both sides of one squeeze come out at the same place.
  const mouths = new BoxIndex(squeezes, ({ mouth }) => mouth);
  const few = squeezes.filter(({ mouth }) => mouths.near(mouth, 2 * radius).length <= exemptPeople);
  const excused = new Map(few.map((squeeze) => [squeeze.sitter, squeeze.excused]));
  return all.map((sitter) => excused.get(sitter) ?? sitter);
}
