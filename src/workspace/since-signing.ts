import { diff } from "../plan/patch.ts";
import type { Plan } from "../plan/plan.ts";
import { changesAffecting } from "../receipts/bearing.ts";
import type { Part } from "../receipts/receipt.ts";
import { keyOf } from "./changes.ts";
import { type Line, linesOf } from "./lines.ts";

/** In words, the changes since a part was signed that outdate it. */
export function linesSinceSigning(part: Part, signed: Plan, plan: Plan): Line[] {
  const affecting = new Set(changesAffecting(part, signed, plan).map(keyOf));
  return linesOf(signed, diff(signed, plan)).filter(({ covers }) => covers.some((key) => affecting.has(key)));
}
