import { meets } from "../../geometry/length.ts";
import { culDeSacs, groupByCulDeSac } from "../measures/cul-de-sacs.ts";
import { sitters } from "../measures/sitters.ts";
import { tooFar, walksOver } from "../measures/walks.ts";
import type { Evidence } from "../rule.ts";
import type { Survey } from "../survey.ts";
import { listed } from "../words.ts";

/** An aisle with no way on is short. It is measured from its mouth to the last seat or row that it serves. */
export function deadEnd(survey: Survey): Evidence[] {
  const limit = survey.limit("dead-end");
  const sacOf = culDeSacs(survey, "doors");
  const onAisles = survey
    .take(sitters)
    .flatMap((sitter) =>
      sitter.spots.filter((spot) => spot.onAisle && sacOf(spot)).map((spot) => ({ ...sitter, spots: [spot], lead: 0 })),
    );
  return [...groupByCulDeSac(onAisles, ({ spots }) => sacOf(spots[0]))].flatMap(([{ mouth, gate, owners }, inside]) => {
    if (!gate || !meets(gate.width, survey.limit("side-aisle"))) return [];
    const walks = walksOver(survey, new Map([[mouth, 0]]), inside, () => limit);
    const between = listed(owners.map((id) => survey.name(id)));
    return tooFar(survey, walks, `the open end of the dead-end aisle by ${between}`).map((evidence) => ({
      ...evidence,
      items: [...new Set([...owners, ...evidence.items])],
      key: owners.join("+"),
    }));
  });
}
