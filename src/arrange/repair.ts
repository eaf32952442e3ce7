import { compareText, type Plan } from "../plan/plan.ts";
import { mend } from "./mend.ts";
import { Origin, priceOf } from "./moves.ts";
import { relocate } from "./relocate.ts";
import { Trial } from "./trial.ts";

export interface Repair {
  /** `partial` clears some failures and `stuck` none. No result brings a new failure or makes one worse. */
  status: "clean" | "repaired" | "partial" | "stuck";
  plan: Plan;
  /** The locked items in the way of what remains. */
  blockedBy: string[];
}

/** The search stops on this count of faults taken up, never on time. */
const MOST_STEPS = 200;

/** The cheapest moves found that clear a plan's failures. Only unlocked furniture moves, with its stations. */
export function repairLayout(plan: Plan): Repair {
  const start = new Trial(new Origin(plan));
  if (start.failures.length === 0) return { status: "clean", plan, blockedBy: [] };
  const end = tidy(search(start));
  if (end.failures.length === 0) return { status: "repaired", plan: end.plan, blockedBy: [] };
  const helped = end.harms.size < start.harms.size;
  return { status: helped ? "partial" : "stuck", plan: helped ? end.plan : plan, blockedBy: locksInTheWay(end) };
}

/** Things that stand in the wrong place come first: moving them often opens the ways as well. */
function search(start: Trial): Trial {
  let trial = start;
  const hopeless = new Set<string>();
  let retried = start;
  for (let steps = 0; steps < MOST_STEPS; steps++) {
    const open = trial.failures.filter(({ finding }) => !hopeless.has(finding.id) && finding.rule !== "seating");
    const target = open.find((fault) => fault.ways(trial.origin).length === 0) ?? open[0];
    if (!target) {
      if (hopeless.size === 0 || retried === trial) break;
      hopeless.clear();
      retried = trial;
      continue;
    }
    const next = mend(trial, target);
    if (next) trial = next;
    else hopeless.add(target.finding.id);
  }
  return trial;
}

/** Later moves may have made an earlier one needless, or left it a nearer spot. */
function tidy(found: Trial): Trial {
  let trial = found;
  for (const [id, move] of found.moves.size > 1 || found.failures.length > 0 ? found.moves : []) {
    for (const separations of [[], trial.separations]) {
      const nearer = relocate(trial.origin, trial.scene, id, separations);
      if (!nearer || priceOf(nearer) > priceOf(move) - 1) continue;
      const tried = new Trial(trial.origin, new Map([...trial.moves, [id, nearer]]), trial.separations);
      if (tried.worseThan(trial).length > 0) continue;
      trial = tried;
      break;
    }
  }
  return trial;
}

function locksInTheWay({ origin, failures }: Trial): string[] {
  const unlocked = new Origin(origin.plan, { lifted: [...origin.locks.values()].flat() });
  const culprits = failures
    .filter(({ finding }) => finding.rule !== "seating")
    .flatMap((fault) => [...fault.named, ...fault.needs(unlocked).flat()]);
  return [...new Set(culprits.flatMap((id) => origin.locks.get(id) ?? []))].sort(compareText);
}
