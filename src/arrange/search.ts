import type { Fault } from "./fault.ts";
import { mend } from "./mend.ts";
import { sweep } from "./sweep.ts";
import type { Trial } from "./trial.ts";

/** Audits for one fault: at first, and once the easy faults are out of the way. */
const QUICK = 16;
const THOROUGH = 70;

/** Faults with this in common are the same problem: several seats behind one gap, say. */
const problemOf = ({ finding, named }: Fault): string =>
  named.length > 0 ? JSON.stringify([finding.rule, named.toSorted()]) : finding.id;

/** The best trial that easy steps lead to, taking up the faults that `faultsOf` gives. It is never worse than `start`. */
export function quickSearch(start: Trial, faultsOf = (trial: Trial): Fault[] => trial.failures): Trial {
  let trial = start;
  const stubborn = new Set<string>();
  while (!trial.quest.isSpent) {
    const target = nextOf(faultsOf(trial), stubborn);
    if (!target) break;
    const { step } = mend(trial, target, QUICK);
    if (step) trial.quest.reached(step.failures.length);
    else stubborn.add(problemOf(target));
    trial = step ?? trial;
  }
  return trial;
}

/** The best trial found with every means. It is never worse than `start`. */
export function search(start: Trial): Trial {
  start.quest.reached(start.failures.length);
  let trial = quickSearch(sweep(start));
  for (const audits of [QUICK, THOROUGH]) {
    const hopeless = new Set<string>();
    while (!trial.quest.isSpent) {
      const target = nextOf(trial.failures, hopeless);
      if (!target) break;
      const step = persevere(trial, target, audits);
      if (step) trial.quest.reached(step.failures.length);
      else hopeless.add(problemOf(target));
      trial = step ?? trial;
    }
  }
  return trial;
}

/** Failing a plain step, takes one that causes new faults, and keeps it if those can be cleared in their turn. */
function persevere(safe: Trial, target: Fault, audits: number): Trial | undefined {
  const caused = (trial: Trial): Fault[] => trial.worseThan(safe);
  const firstToPay = (gambles: Trial[], mayDouble: boolean): Trial | undefined => {
    for (const gamble of gambles) {
      const settled = quickSearch(gamble, caused);
      if (settled.improvesOn(safe)) return settled;
      const [fault] = mayDouble ? caused(settled) : [];
      const doubled = fault && firstToPay(mend(settled, fault, QUICK).gambles.slice(0, 1), false);
      if (doubled) return doubled;
    }
    return undefined;
  };
  const { step, gambles } = mend(safe, target, audits);
  return step ?? firstToPay(gambles, audits === THOROUGH);
}

/** Things that stand in the wrong place come first: moving them often opens the ways as well. */
function nextOf(faults: Fault[], skipped: Set<string>): Fault | undefined {
  const rank = ({ finding: { rule, affects } }: Fault): number =>
    rule === "overlap" ? 0 : affects.length === 0 ? 1 : 2;
  return faults.filter((fault) => !skipped.has(problemOf(fault))).sort((a, b) => rank(a) - rank(b))[0];
}
