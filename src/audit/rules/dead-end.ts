import { meets } from "../../geometry/length.ts";
import type { Gate } from "../../routes/gates.ts";
import { type CulDeSac, culDeSacs, runsDeep, tooDeep, type WaysOut, waysThrough } from "../measures/cul-de-sacs.ts";
import { sitters } from "../measures/sitters.ts";
import { walkingRadius } from "../measures/spots.ts";
import type { Walker } from "../measures/walkers.ts";
import { type Walk, walksOver } from "../measures/walks.ts";
import type { Evidence } from "../rule.ts";
import type { Survey } from "../survey.ts";

/**
 * An aisle with no way on is short. It is measured from its mouth to the last seat or row that it serves. One that
 * goes on only by a squeeze, or is wide enough to pass for part of the room, needs a look.
 */
export function* deadEnd(survey: Survey): Generator<Evidence> {
  const limit = survey.limit("dead-end");
  // Only the walk along the aisle counts, and not the step out into it.
  const lead = -walkingRadius(survey);
  const onAisles: Walker[] = [];
  for (const sitter of survey.take(sitters)) {
    const { kind, owner, name, at, people, amongRows } = sitter;
    for (const spot of sitter.spots)
      if (spot.onAisle) onAisles.push({ kind, owner, name, at, people, amongRows, spots: [spot], lead });
  }
  const tooLong = (who: Walker[], through: WaysOut["through"]): [CulDeSac, Walk[]][] =>
    culDeSacs(survey, who, { through, leadingTo: "doors" }).map((sac) => [
      sac,
      walksOver(survey, [sac.mouth], sac.inside, () => limit),
    ]);

  const failed = new Set<Walker>();
  for (const [sac, walks] of tooLong(onAisles, waysThrough(survey))) {
    for (const { walker } of walks) failed.add(walker);
    yield* tooDeep(survey, sac, walks, (sides) => `the open end of the dead-end aisle by ${sides}`);
  }

  const squeeze = survey.pack.rows?.widestGap ?? survey.limit("side-aisle");
  const atWorst = ({ width }: Gate): 0 | 1 | 2 => (!meets(width, squeeze) ? 0 : width < limit ? 1 : 2);
  for (const [sac, walks] of tooLong(onAisles, atWorst)) {
    if (walks.some(({ walker }) => failed.has(walker)) || !walks.some((walk) => runsDeep(sac, walk))) continue;
    for (const evidence of tooDeep(survey, sac, walks, (sides) => `the open end of the aisle by ${sides}`)) {
      const message = `${evidence.message} The aisle is wide, or has a tight way on, so it may not count as a dead end.`;
      yield { ...evidence, level: "review", message };
    }
  }
}
