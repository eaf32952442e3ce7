import { PACKS, seatCounts } from "../audit/packs.ts";
import type { Plan } from "../plan/plan.ts";
import type { Fault } from "./fault.ts";
import type { Origin } from "./origin.ts";

/** A search stops on a count of audits, never on time. Larger plans get fewer, since each costs more. */
const MOST_AUDITS = 1200;
const FEWEST_AUDITS = 40;
const AUDITED_THINGS = 150_000;

/** The audits that each cleared failure earns, so that many easy faults do not use up a search. */
const EARNED = 4;

function auditsFor(plan: Plan): number {
  const followsSeats = PACKS[plan.pack].rules.accessway;
  const things = plan.items.length + (followsSeats ? seatCounts(plan).atTables : 0);
  return Math.max(FEWEST_AUDITS, Math.min(MOST_AUDITS, AUDITED_THINGS / things));
}

/** One search: where it starts, what it is to clear, and how much work it has left. */
export class Quest {
  readonly origin: Origin;
  /** Whether a fault is one to clear. The others must only get no worse. */
  readonly wants: (fault: Fault) => boolean;
  /** Called at each audit, with the fewest failures that any step has left. */
  onAudit: ((failures: number) => void) | undefined;
  #auditsLeft: number;
  #failures = Infinity;

  /** `share` is the part of a whole search's work that this one may do. */
  constructor(origin: Origin, wants: Quest["wants"], share = 1) {
    this.origin = origin;
    this.wants = wants;
    this.#auditsLeft = Math.max(EARNED, share * auditsFor(origin.plan));
  }

  get isSpent(): boolean {
    return this.#auditsLeft <= 0;
  }

  spendAudit(): void {
    this.#auditsLeft--;
    this.onAudit?.(this.#failures);
  }

  /** Told how many failures each step leaves. */
  reached(failures: number): void {
    if (this.#failures < Infinity) this.#auditsLeft += EARNED * Math.max(0, this.#failures - failures);
    this.#failures = Math.min(this.#failures, failures);
  }
}
