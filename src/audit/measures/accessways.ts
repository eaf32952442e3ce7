import { meets } from "../../geometry/length.ts";
import { groupsOf } from "../../plan/groups.ts";
import { radiusFor } from "../../routes/router.ts";
import { packLimitsOf } from "../packs.ts";
import { needed, type Survey } from "../survey.ts";
import { type End, egress } from "./egress.ts";
import type { Sitter } from "./sitters.ts";
import { walkingRadius } from "./spots.ts";
import { Walks } from "./walks.ts";

/** An accessway runs to the far side of its last place, half a place beyond the seat; less a tape's worth of doubt. */
const HALF_A_PLACE = 280;

/** The width that an accessway needs, given the walk along it from the middle of a chair. It never outgrows an aisle. */
function widthForWalk(survey: Survey): (walk: number) => number {
  const { freeLength, perStep, step } = needed(survey.pack.accessway, "accessways");
  const least = survey.limit("accessway");
  const base = Math.min(least, packLimitsOf(survey.plan).accessway ?? least);
  const aisle = survey.limit("side-aisle");
  const fromChair = survey.site.chairDepth / 2 + walkingRadius(survey);
  return (walk) => {
    const length = walk - fromChair + HALF_A_PLACE;
    return Math.max(least, Math.min(aisle, base + perStep * Math.max(0, Math.ceil((length - freeLength) / step))));
  };
}

/**
 * The seats whose way to an aisle is too narrow for its length, by the width that they need. A wider way may be a
 * longer one, so a seat tries the width that its last way called for, until one is enough or there is none so wide.
 */
export function narrowAccessways(survey: Survey, mouths: End[], seats: Sitter[]): Map<number, Sitter[]> {
  const { reach } = survey.take(egress);
  const least = survey.limit("accessway");
  const widthFor = widthForWalk(survey);
  const admits = ({ spots: [{ place, cell }] }: Sitter, width: number): boolean =>
    width === least ||
    (reach.widthAt(cell as number) >= 2 * radiusFor(width) && reach.admits(place, 2 * radiusFor(width)));

  /** For each seat that is not yet cleared, a width that it needs at least. */
  const needs = new Map(seats.map((seat) => [seat, least]));
  const failed = new Map<Sitter, number>();
  /** Clears the seats that a quickly found way of some width will do for, and gives the others' lengths. */
  const clearQuickly = (walks: Walks, width: number): Map<Sitter, number> => {
    const doubtful = new Map<Sitter, number>();
    for (const seat of [...needs.keys()].filter((one) => admits(one, width))) {
      const length = walks.atMost(seat);
      if (meets(width, widthFor(length))) needs.delete(seat);
      else doubtful.set(seat, length);
    }
    return doubtful;
  };

  // Most rooms have width to spare, and are cleared by a way a step wider than the longest seems to need.
  const lengths = [...clearQuickly(new Walks(survey, mouths), least).values()].filter(Number.isFinite);
  if (lengths.length > 0) {
    const ample = widthFor(1.1 * lengths.reduce((a, b) => Math.max(a, b)));
    clearQuickly(new Walks(survey, mouths, ample), ample);
  }

  while (needs.size > 0) {
    // The widest first: where gaps are even, that one search settles every seat.
    const width = [...needs.values()].reduce((a, b) => Math.max(a, b));
    const walks = new Walks(survey, mouths, width);
    const exact = walks.exactly([...clearQuickly(walks, width).keys()]);
    for (const [seat, asked] of needs) {
      const length = exact.get(seat) ?? Infinity;
      const wanted = length < Infinity ? widthFor(length) : width;
      if (length < Infinity && meets(width, wanted)) needs.delete(seat);
      else if (asked < width) continue;
      else if (wanted > width && admits(seat, wanted)) needs.set(seat, wanted);
      else if (needs.delete(seat)) failed.set(seat, wanted);
    }
  }
  return groupsOf(seats, (seat) => failed.get(seat));
}
