import type { Stake, Tie } from "./ties.ts";
import type { Unit } from "./unit.ts";

/** A set of ties, and which of them are broken. */
export class Ledger {
  readonly ties: Tie[];
  readonly broken = new Set<Tie>();
  /** By unit. */
  readonly stakes: Stake[][];
  /** By unit: about how many steps it takes to move or price it. */
  readonly work: number[];

  constructor(ties: Tie[], units: Unit[], tableCount: number) {
    this.ties = ties;
    this.stakes = units.map(() => []);
    this.work = units.map(() => 0);
    for (const { stakes, uniform } of ties) {
      for (const stake of stakes) {
        this.stakes[stake.unit.index].push(stake);
        this.work[stake.unit.index] += 4 + (uniform ? Math.min(stakes.length, tableCount) / 2 : tableCount);
      }
    }
  }

  /** Returns the change in weighted excess. */
  shift(unit: Unit, table: number, sign: number): number {
    let change = 0;
    for (const stake of this.stakes[unit.index]) {
      const { tie } = stake;
      const before = tie.excess;
      tie.shift(stake, table, sign);
      if (tie.excess === before) continue;
      change += tie.weight * (tie.excess - before);
      if (before === 0) this.broken.add(tie);
      else if (tie.excess === 0) this.broken.delete(tie);
    }
    return change;
  }

  /** Fills `row` with the weighted excess that a unit with no table would add at each table. */
  price(unit: Unit, row: Float64Array): void {
    row.fill(0);
    let everywhere = 0;
    for (const stake of this.stakes[unit.index]) everywhere += stake.tie.price(stake, row, stake.tie.weight);
    if (everywhere > 0) for (let table = 0; table < row.length; table++) row[table] += everywhere;
  }
}
