import type { Caveats } from "../audit/caveats.ts";
import { counted } from "../audit/words.ts";
import { TAPED_RULE } from "../receipts/taped.ts";
import { sentences } from "./budget.ts";

interface CaveatFields extends Partial<Pick<Caveats, "notCovered" | "looserThanPack">> {
  occupantLoad?: number;
}

/** What goes with every verdict that a tool gives. Fields with nothing to say are left out. */
export const caveatFields = ({ notCovered, looserThanPack, occupancy }: Caveats): CaveatFields => ({
  ...(notCovered.length > 0 && { notCovered }),
  ...(Object.keys(looserThanPack).length > 0 && { looserThanPack }),
  ...(occupancy && { occupantLoad: occupancy.load }),
});

/** Points a reader of the summary alone to those fields. */
export function caveatNote({ notCovered, looserThanPack }: Caveats): string {
  const { length } = Object.keys(looserThanPack);
  return sentences(
    length > 0 && `${counted(length, "limit is", "limits are")} looser than the pack's.`,
    notCovered.length > 0 && "See notCovered.",
  );
}

/** No proposal can clear a short tape, so an agent is told not to try. */
export function tapeNote({ findings }: { findings: { rule: string }[] }): string | false {
  const { length } = findings.filter(({ rule }) => rule === TAPED_RULE);
  return (
    length > 0 &&
    `In the real room, ${counted(length, "width was", "widths were")} taped too narrow, which only the person can clear.`
  );
}
