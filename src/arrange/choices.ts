import { distance } from "../geometry/point.ts";
import type { Plan } from "../plan/plan.ts";
import { type Aim, lengthOf } from "./moves.ts";
import { attempt, conclude, type Repair, type RepairOptions } from "./repair.ts";
import type { Trial } from "./trial.ts";

/** A repair, and the aim that finds it again. */
export interface RepairChoice extends Repair {
  aim: Aim;
}

const MOST_CHOICES = 3;

/** Two repairs that move the same items to within this of each other, in millimetres, are the same repair. */
const ALIKE = 100;

const longestMove = ({ moves }: Trial): number => Math.max(...[...moves.values()].map(({ by }) => lengthOf(by)));

const linesLost = ({ moves, origin }: Trial): number =>
  [...moves].reduce((sum, [id, { by }]) => sum + origin.linesLost(id, by), 0);

/** Each other aim is offered only if it beats the least moving at its own game. */
const BEATS: [Aim, (trial: Trial, least: Trial) => boolean][] = [
  ["neatest-rows", (trial, least) => linesLost(trial) < linesLost(least)],
  ["fewest-items", (trial, least) => trial.moves.size < least.moves.size],
  ["smallest-nudges", (trial, least) => longestMove(trial) < 0.8 * longestMove(least)],
];

function isAlike(one: Trial, other: Trial): boolean {
  if (one.moves.size !== other.moves.size) return false;
  return [...one.moves].every(([id, { by, turn }]) => {
    const twin = other.moves.get(id);
    return twin?.turn === turn && distance(by, twin.by) < ALIKE;
  });
}

/** Up to three really different repairs that clear as much as each other. The first is `repairLayout`'s. */
export function repairChoices(plan: Plan, options: Omit<RepairOptions, "aim"> = {}): RepairChoice[] {
  const first = { aim: "least-moving" as Aim, ...attempt(plan, options) };
  const chosen = [first];
  for (const [aim, beats] of first.end.moves.size > 0 ? BEATS : []) {
    if (chosen.length === MOST_CHOICES) break;
    const { start, end } = attempt(plan, { ...options, aim });
    const isBetter = end.harmCount <= first.end.harmCount && beats(end, first.end);
    if (isBetter && !chosen.some((choice) => isAlike(choice.end, end))) chosen.push({ aim, start, end });
  }
  return chosen.map(({ aim, start, end }) => ({ aim, ...conclude(start, end) }));
}
