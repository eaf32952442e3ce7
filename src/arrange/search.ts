import type { Fault } from "./fault.ts";
import { mend } from "./mend.ts";
import { regrid } from "./regrid.ts";
import { sweep } from "./sweep.ts";
import type { Trial } from "./trial.ts";

/** Audits for one fault: at first, and once the easy faults are out of the way. */
const QUICK = 16;
const THOROUGH = 70;

/** Faults with this in common are the same problem: several seats behind one gap, say. */
const problemOf = ({ finding, named }: Fault): string =>
  named.length > 0 ? JSON.stringify([finding.rule, named.toSorted()]) : finding.id;

interface Brief {
  /** The faults to take up, if not a trial's failures. */
  faultsOf?(trial: Trial): Fault[];
  /** The price of a repair that is already in hand. The search then gives up as soon as it is stuck, or as dear. */
  toBeat?: number;
}

/** The best trial that easy steps lead to. It is never worse than `start`. */
export function quickSearch(start: Trial, { faultsOf, toBeat = Infinity }: Brief = {}): Trial {
  let trial = start;
  const stubborn = new Set<string>();
  while (!trial.quest.isSpent && trial.price < toBeat) {
    const target = nextOf(trial, faultsOf?.(trial) ?? trial.failures, stubborn);
    if (!target) break;
    const { step } = mend(trial, target, QUICK);
    if (!step && toBeat < Infinity) break;
    if (step) trial.quest.reached(step.failures.length);
    else stubborn.add(problemOf(target));
    trial = step ?? trial;
  }
  return trial;
}

/** The best trial found with every means. It is never worse than `start`. */
export function search(start: Trial): Trial {
  if (isDone(start)) return start;
  start.quest.reached(start.failures.length);
  let trial = opening(start);
  for (const audits of [QUICK, THOROUGH]) {
    const hopeless = new Set<string>();
    while (!trial.quest.isSpent) {
      const target = nextOf(trial, trial.failures, hopeless);
      if (!target) break;
      const step = persevere(trial, target, audits);
      if (step) trial.quest.reached(step.failures.length);
      else hopeless.add(problemOf(target));
      trial = step ?? trial;
    }
  }
  return trial;
}

const isDone = ({ failures, origin }: Trial): boolean => !failures.some((fault) => fault.isWorthTrying(origin));

/** The better of two ways to begin: putting strays back in their grid, and nudging things from where they stand. */
function opening(start: Trial): Trial {
  const moves = regrid(start);
  const tidied = moves.size > 0 ? start.with(moves) : start;
  const regridded = 2 * tidied.harmCount <= start.harmCount ? quickSearch(tidied) : start;
  const rival = regridded.worseThan(start).length === 0 ? regridded : start;
  const nudged = quickSearch(sweep(start), { toBeat: isDone(rival) ? rival.price : undefined });
  return (nudged.harmCount - rival.harmCount || nudged.price - rival.price) > 0 ? rival : nudged;
}

/** Failing a plain step, takes one that causes new faults, and keeps it if those can be cleared in their turn. */
function persevere(safe: Trial, target: Fault, audits: number): Trial | undefined {
  const caused = (trial: Trial): Fault[] => trial.worseThan(safe);
  const firstToPay = (gambles: Trial[], mayDouble: boolean): Trial | undefined => {
    for (const gamble of gambles) {
      const settled = quickSearch(gamble, { faultsOf: caused });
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
function nextOf({ origin }: Trial, faults: Fault[], skipped: Set<string>): Fault | undefined {
  const rank = ({ finding: { rule, affects } }: Fault): number =>
    rule === "overlap" ? 0 : affects.length === 0 ? 1 : 2;
  return faults
    .filter((fault) => fault.isWorthTrying(origin) && !skipped.has(problemOf(fault)))
    .sort((a, b) => rank(a) - rank(b))[0];
}
