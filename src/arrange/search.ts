import type { Fault } from "./fault.ts";
import { mend } from "./mend.ts";
import { sweep } from "./sweep.ts";
import type { Trial } from "./trial.ts";

/** Audits for one fault: at first, and once the easy faults are out of the way. */
const QUICK = 16;
const THOROUGH = 70;

/** How many gambles may be riding at once. */
const DEEPEST_GAMBLE = 2;

/** The best trial that easy steps lead to. It is never worse than `start`. */
export function quickSearch(start: Trial): Trial {
  let trial = start;
  const stubborn = new Set<string>();
  let retriedAt = start;
  while (!trial.quest.isSpent) {
    const target = inOrder(trial).find(({ finding }) => !stubborn.has(finding.id));
    if (target) {
      const { step } = mend(trial, target, QUICK);
      if (step) step.quest.reached(step.failures.length);
      else stubborn.add(target.finding.id);
      trial = step ?? trial;
    } else if (stubborn.size > 0 && retriedAt !== trial) {
      // What has moved since may have made room.
      stubborn.clear();
      retriedAt = trial;
    } else break;
  }
  return trial;
}

/** The best trial found with every means. It is never worse than `start`. */
export function search(start: Trial): Trial {
  start.quest.reached(start.failures.length);
  let trial = quickSearch(sweep(start));
  const hopeless = new Set<string>();
  while (!trial.quest.isSpent) {
    const target = inOrder(trial).find(({ finding }) => !hopeless.has(finding.id));
    if (!target) break;
    const step = persevere(trial, trial, target, DEEPEST_GAMBLE);
    if (step) trial = quickSearch(step);
    else hopeless.add(target.finding.id);
  }
  return trial;
}

/** Failing a plain step, takes one that causes new faults, and keeps it if those can be cleared in their turn. */
function persevere(safe: Trial, from: Trial, target: Fault, depth: number): Trial | undefined {
  const { step, gambles } = mend(from, target, from === safe ? THOROUGH : QUICK);
  if (step?.improvesOn(safe)) return step;
  for (const gamble of depth > 0 ? gambles.slice(0, 2 * depth - 1) : []) {
    if (safe.quest.isSpent) break;
    const settled = quickSearch(gamble);
    if (settled.improvesOn(safe)) return settled;
    const [caused] = settled.worseThan(safe);
    const deeper = caused && depth > 1 && !safe.quest.isSpent && persevere(safe, settled, caused, depth - 1);
    if (deeper) return deeper;
  }
  return undefined;
}

/** Things that stand in the wrong place come first: moving them often opens the ways as well. */
function inOrder({ failures }: Trial): Fault[] {
  const rank = ({ finding: { rule, affects } }: Fault): number =>
    rule === "overlap" ? 0 : affects.length === 0 ? 1 : 2;
  return failures.toSorted((a, b) => rank(a) - rank(b));
}
