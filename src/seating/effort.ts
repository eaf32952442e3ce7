/** Progress is reported after about this much work, a few hundredths of a second's worth. */
const REPORT_EVERY = 3_000_000;

interface Meter {
  done: number;
  reportAt: number;
  report: (done: number) => void;
}

/** An allowance of work, in steps of an inner loop. Searches stop on this and never on a clock, so results repeat. */
export class Effort {
  readonly #meter: Meter;
  readonly #end: number;

  private constructor(meter: Meter, end: number) {
    this.#meter = meter;
    this.#end = end;
  }

  /** `onProgress` hears the share of the work that is used up, from 0 to 1. */
  static of(work: number, onProgress?: (share: number) => void): Effort {
    const report = (done: number): void => onProgress?.(Math.min(1, done / work));
    return new Effort({ done: 0, reportAt: REPORT_EVERY, report }, work);
  }

  /** At most this much of what is left. What it spends is spent here too. */
  portion(work: number): Effort {
    return new Effort(this.#meter, Math.min(this.#end, this.#meter.done + work));
  }

  get left(): number {
    return Math.max(0, this.#end - this.#meter.done);
  }

  spend(work: number): void {
    const meter = this.#meter;
    meter.done += work;
    if (meter.done < meter.reportAt) return;
    meter.reportAt = meter.done + REPORT_EVERY;
    meter.report(meter.done);
  }
}
