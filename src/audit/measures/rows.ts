import { gap } from "../../geometry/gap.ts";
import { meets } from "../../geometry/length.ts";
import { dot, heading } from "../../geometry/point.ts";
import { clearance, placed, rectangle, shape } from "../../geometry/shape.ts";
import { blockSize, type Chairs } from "../../plan/items/chairs.ts";
import { centreAt, nearestOn, partOf } from "../../routes/rim.ts";
import type { Survey } from "../survey.ts";
import type { Sitter } from "./sitters.ts";
import { type EdgePlace, type Spot, spotsRound } from "./spots.ts";

/** A row as its sitters find it, however many blocks it was drawn as. */
export interface WholeRow {
  seats: number;
  /** Its ends that are not on an aisle. */
  shutEnds: Spot[];
}

export function wholeRow(survey: Survey, { owner, people, spots }: Sitter): WholeRow {
  const ends = spots.map((spot) => farEnd(survey, spot, new Set([owner])));
  return {
    seats: ends.reduce((sum, { seats }) => sum + seats, people),
    shutEnds: ends.map(({ spot }) => spot).filter(({ onAisle }) => !onAisle),
  };
}

/** Blocks whose ends are closer than this make one row. */
const ABUTTING = 150;

/** Follows a row on from one of its ends through any blocks that abut it, and counts the seats that they add. */
function farEnd(survey: Survey, spot: Spot<EdgePlace>, seen: Set<string>): { spot: Spot; seats: number } {
  const [rim] = spot.place.rims;
  const probe = centreAt(rim, rim.from, ABUTTING);
  for (const other of spot.onAisle ? [] : survey.site.floor("foot").near(shape([probe]).box)) {
    const block = survey.site.item.get(other.owner);
    if (block?.type !== "chairs" || seen.has(block.id) || clearance(other, ...probe) > 0) continue;
    const { rims, at } = spotsRound(survey, block);
    const farSide = [rims[1], rims[3]].find(({ normal }) => normal && rim.normal && dot(normal, rim.normal) > 0.9);
    if (!farSide) continue;
    const t = nearestOn(farSide, probe);
    const end = farEnd(survey, at(partOf(farSide, t, t)), seen.add(block.id));
    return { spot: end.spot, seats: end.seats + block.perRow };
  }
  return { spot, seats: 0 };
}

/** The nearest thing in front of a block's first row, if it is within some range, and the clear floor up to it. */
export function nearestInFront(
  survey: Survey,
  block: Chairs,
  range: number,
): { owner: string; width: number } | undefined {
  const [width, depth] = blockSize(block);
  const [x, y] = placed(block, [0, -(depth + range) / 2]);
  // A little narrower than the block, so that what only touches its ends is not in front.
  const strip = rectangle({ x, y, rotation: block.rotation }, width - 2, range);
  const front = shape(strip.core.slice(2));
  return survey.site
    .floor("foot")
    .near(strip.box)
    .filter((other) => other.owner !== block.id && gap(strip, other).width < 0)
    .map((other) => ({ owner: other.owner, width: Math.max(0, gap(front, other).width) }))
    .sort((a, b) => a.width - b.width)[0];
}

/** A block and those that face the same way in front of it, with no aisle across between them. */
export function blocksAhead(survey: Survey, block: Chairs): Chairs[] {
  const aisle = survey.limit("main-aisle");
  const blocks = new Set([block]);
  for (const behind of blocks) {
    const nearest = nearestInFront(survey, behind, aisle);
    const next = nearest && !meets(nearest.width, aisle) ? survey.site.item.get(nearest.owner) : undefined;
    if (next?.type === "chairs" && dot(heading(next.rotation ?? 0), heading(behind.rotation ?? 0)) > 0.9)
      blocks.add(next);
  }
  return [...blocks];
}
