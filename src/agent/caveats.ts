import type { Caveats } from "../audit/caveats.ts";
import { counted } from "../audit/words.ts";
import { shortTapes } from "../receipts/taped.ts";
import type { WorkspaceState } from "../workspace/state.ts";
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

/** A tool's verdict is on the drawing, and the real room may be known to fall short of it. */
export function tapeNote({ plan, signing }: WorkspaceState): string | false {
  const { length } = shortTapes(signing.taped, plan);
  return (
    length > 0 &&
    `In the real room, ${counted(length, "width was", "widths were")} taped too narrow, which only the person can clear.`
  );
}
