import { counted } from "../audit/words.ts";
import { roughLength } from "../geometry/length.ts";
import { type Aim, lengthOf } from "./moves.ts";
import type { Repair } from "./repair.ts";

export const AIM_TITLES: Record<Aim, string> = {
  "least-moving": "Least moving",
  "neatest-rows": "Neatest rows",
  "fewest-items": "Fewest items",
  "smallest-nudges": "Smallest nudges",
};

/** What tells one choice from another: "3 items move a total of 1200 mm, none over 600 mm." */
export function describeEffort({ moves, plan: { units } }: Repair): string {
  const lengths = moves.map(({ by }) => lengthOf(by));
  const total = roughLength(Math.round(lengths.reduce((sum, length) => sum + length, 0)), units);
  if (moves.length === 1) return `1 item moves ${total}.`;
  return `${counted(moves.length, "item")} move a total of ${total}, none over ${roughLength(Math.ceil(Math.max(...lengths)), units)}.`;
}
