import type { Fault } from "./fault.ts";
import type { Origin } from "./origin.ts";

/** A search stops on a count of audits, never on time. Larger plans get fewer, since each costs more. */
const MOST_AUDITS = 1200;
const FEWEST_AUDITS = 200;
const AUDITED_ITEMS = 100_000;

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
    const audits = Math.max(FEWEST_AUDITS, Math.min(MOST_AUDITS, AUDITED_ITEMS / origin.plan.items.length));
    this.origin = origin;
    this.wants = wants;
    this.#auditsLeft = share * audits;
  }

  get isSpent(): boolean {
    return this.#auditsLeft <= 0;
  }

  spendAudit(): void {
    this.#auditsLeft--;
    this.onAudit?.(this.#failures);
  }

  /** A step to fewer failures than ever earns its audit back, so that many easy faults do not use up the search. */
  reached(failures: number): void {
    if (failures < this.#failures) this.#auditsLeft += 2;
    this.#failures = Math.min(this.#failures, failures);
  }
}
