import { direction, dot, pathLength, pointAlong } from "../../geometry/point.ts";
import { type CulDeSac, culDeSacs, groupByCulDeSac } from "../measures/cul-de-sacs.ts";
import { egress } from "../measures/egress.ts";
import { occupancy } from "../measures/occupancy.ts";
import { type Sitter, sitters } from "../measures/sitters.ts";
import { tooFar, type Walk, walksOver } from "../measures/walks.ts";
import type { Evidence } from "../rule.ts";
import type { Survey } from "../survey.ts";
import { listed } from "../words.ts";

/** Nobody walks far before they have two ways out. */
export function* commonPath(survey: Survey): Generator<Evidence> {
  const { inRows = {}, escape: exitRules, choiceAngle } = survey.pack;
  const usual = survey.limit("common-path");
  const other = inRows["common-path"] ?? usual;
  const forRows = survey.isStrict("common-path") ? Math.min(usual, other) : other;
  const oneExitIsEnough =
    inRows.servingUnder !== undefined && survey.take(occupancy).load <= (exitRules?.mostPeople?.[0] ?? 0);
  const limitFor = (sitter: Sitter, sharing: number): number =>
    oneExitIsEnough || (sitter.inRow && sharing < (inRows.servingUnder ?? Infinity)) ? forRows : usual;

  const sacOfSpot = culDeSacs(survey, "exits");
  const sacOf = ({ spots }: Sitter): CulDeSac | undefined => {
    const sacs = spots.filter(({ stretch }) => stretch).map(sacOfSpot);
    return sacs.every((sac) => sac === sacs[0]) ? sacs[0] : undefined;
  };
  const everyone = survey.take(sitters);
  const failed = new Set<Sitter>();
  for (const [{ mouth, owners }, inside] of groupByCulDeSac(everyone, sacOf)) {
    const sharing = inside.reduce((sum, { people }) => sum + people, 0);
    const walks = walksOver(survey, new Map([[mouth, 0]]), inside, (sitter) => limitFor(sitter, sharing));
    for (const { sitter } of walks) failed.add(sitter);
    for (const evidence of tooFar(
      survey,
      walks,
      `a choice of ways out, all of it past ${listed(owners.map((id) => survey.name(id)))}`,
    )) {
      yield { ...evidence, items: [...new Set([...evidence.items, ...owners])], key: owners.join("+") };
    }
  }
  // A row with one open end is a cul-de-sac of its own.
  const longRows = everyone.filter(
    (sitter) => sitter.inRow && !failed.has(sitter) && sitter.spots.filter(({ stretch }) => stretch).length === 1,
  );
  const alongRows = longRows.map((sitter) => ({ sitter, length: sitter.lead, limit: limitFor(sitter, sitter.people) }));
  yield* tooFar(
    survey,
    alongRows.filter(({ length, limit }) => length > limit),
    "the only open end of its row",
  ).map((evidence) => ({ ...evidence, key: "rows" }));

  const { exits } = survey.take(egress);
  if (!choiceAngle || exits.length < 2) return;
  const far = walksOver(
    survey,
    new Map(exits.map(({ place }) => [place, 0])),
    everyone.filter((sitter) => !failed.has(sitter)),
    (sitter) => limitFor(sitter, 0),
  );
  const oneWay = far.filter((walk) => !seesTwoExits(survey, walk, choiceAngle));
  yield* tooFar(survey, oneWay, `an exit, with no second exit ${choiceAngle}° from it on the way`).map((evidence) => ({
    ...evidence,
    key: "angle",
  }));
}

/** Whether, somewhere within the walk's limit, its exit and another lie far enough apart in direction. */
function seesTwoExits(survey: Survey, { sitter, limit, trip }: Walk, degrees: number): boolean {
  const points = trip.points().reverse();
  const reach = Math.min(pathLength(points), Math.max(0, limit - (sitter.inRow ? sitter.lead / 2 : sitter.lead)));
  const { exits } = survey.take(egress);
  return [1, 0.75, 0.5, 0.25, 0].some((share) => {
    const at = pointAlong(points, share * reach);
    const nearest = direction(at, points[points.length - 1]);
    return exits.some(
      ({ doorway }) => dot(nearest, direction(at, doorway.centre)) <= Math.cos((degrees * Math.PI) / 180),
    );
  });
}
