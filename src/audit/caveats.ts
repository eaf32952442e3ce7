import { formatLength, type Units } from "../geometry/length.ts";
import { LIMITS, type LimitName } from "../plan/limits.ts";
import type { Occupancy, Report } from "./report.ts";
import { counted } from "./words.ts";

/** What must be read beside a verdict. A report has it, and so does a receipt's body. */
export type Caveats = Pick<Report, "notCovered" | "looserThanPack" | "occupancy">;

export const REHEARSAL = "This is a rehearsal, not a certificate.";

/** One sentence for each limit that is easier to meet than the pack's. `own` holds the figures in force. */
export const describeLooser = (
  { looserThanPack }: Caveats,
  own: Record<string, number> = {},
  units?: Units,
): string[] =>
  Object.entries(looserThanPack).map(
    ([name, usual]) =>
      `${LIMITS[name as LimitName]?.label ?? name} is set to ${formatLength(own[name], units)}; the pack asks ${formatLength(usual, units)}.`,
  );

export const describeLoad = ({ load, byArea, planned }: Occupancy): string =>
  `Occupant load: ${counted(load, "person", "people")} (${Math.ceil(byArea)} by floor area, ${planned} planned).`;
