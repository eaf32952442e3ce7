import { egress } from "../../audit/measures/egress.ts";
import type { RuleName } from "../../audit/packs/pack.ts";
import type { Finding } from "../../audit/report.ts";
import type { Survey } from "../../audit/survey.ts";
import { leastPassing } from "../../geometry/length.ts";
import { distance, type Point, rotate } from "../../geometry/point.ts";
import type { Gate } from "../../routes/gates.ts";
import { openingsTo } from "../../routes/openings.ts";
import { highest } from "./frame.ts";
import { EXIT_RULES } from "./judge.ts";
import type { Cell, Piece } from "./pattern.ts";

/** A fault under these rules is one of distance, and concerns everything that it affects. */
const TOO_FAR = new Set(["travel-distance", "common-path", "dead-end"]);

/** Things of which one must go, near a point of the plan. With an `excess`, all that are nearly as far go too. */
interface Charge {
  ids: string[];
  at?: Point;
  excess?: number;
}

/** An exit counts only if an aisle leads to it, so the fewest gaps that would join the exits are what is wrong. */
function gapsBetweenExits(survey: Survey, isNew: (id: string) => boolean): Charge[] {
  const { router, exits } = survey.take(egress);
  const width = leastPassing(survey.limit("side-aisle"));
  const owners = ({ between }: Gate): string[] => between.map(({ owner }) => owner);
  const price = (gate: Gate): number => (owners(gate).some(isNew) ? 1 : Infinity);
  const reach = router.reach(exits.slice(0, 1).map(({ place }) => place));
  return exits
    .filter(({ place }, i) => i > 0 && !reach.admits(place, width))
    .flatMap(({ place }) => openingsTo(reach, place, width, price, 1).flat())
    .map((gate) => ({ ids: owners(gate), at: gate.middle }));
}

function chargeOf(
  { rule, items, affects, at, measured = 0, required = 0 }: Finding,
  isNew: (id: string) => boolean,
): Charge {
  if (TOO_FAR.has(rule)) return { ids: [...affects, ...items], at, excess: measured - required };
  return { ids: items.some(isNew) ? items : affects, at };
}

/** The cells to give up for some faults under one rule: for each, one table or one row of a block. */
export function blame(survey: Survey, faults: Finding[], pieces: Piece[], turn: number): Cell[] {
  const cellsOf = new Map(pieces.map(({ item, cells }) => [item.id, cells]));
  const isNew = (id: string): boolean => cellsOf.has(id);
  const charges = EXIT_RULES.includes(faults[0].rule as RuleName)
    ? gapsBetweenExits(survey, isNew)
    : faults.map((fault) => chargeOf(fault, isNew));
  const going = new Set<string>();
  return charges.flatMap(({ ids, at = [0, 0], excess }) => {
    const suspects = ids.filter(isNew);
    if (suspects.length === 0 || suspects.some((id) => going.has(id))) return [];
    const point = rotate(at, -turn);
    const away = ({ x, y }: Cell): number => distance([x, y], point);
    const nearness = (id: string): number => Math.min(...(cellsOf.get(id) ?? []).map(away));
    // One that has a part in several faults may clear them all.
    const culprit = highest(
      suspects,
      (id) => 1e6 * charges.filter((other) => other.ids.includes(id)).length - nearness(id),
    );
    going.add(culprit);
    const reach = nearness(culprit) + (excess ?? 0) / 2;
    return (excess ? suspects : [culprit]).flatMap((id) => {
      const cells = cellsOf.get(id) ?? [];
      const rows = new Set(cells.filter((cell) => away(cell) <= reach).map(({ row }) => row));
      return cells.filter(({ row }) => rows.has(row));
    });
  });
}
