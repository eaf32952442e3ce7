import { Ledger } from "./ledger.ts";
import type { Tie } from "./ties.ts";
import { movesTo, NOWHERE, type Unit } from "./unit.ts";

/** Each unit's table, by the unit's index. */
export type Placement = Int32Array;

/** Units at tables, with a running account of what that breaks and costs. Every search works on one of these. */
export class Board {
  readonly units: Unit[];
  /** Every table's number. */
  readonly tables: number[];
  readonly seats: number[];
  readonly rules: Ledger;
  readonly wishes: Ledger;
  readonly at: Placement;
  readonly sitting: Unit[][];
  /** Empty seats at each table; negative if it is over capacity. */
  readonly room: number[];
  readonly overfull = new Set<number>();
  /** Guests placed away from the table that they had. */
  moves = 0;
  /** The weighted excess of the preferences. */
  regret = 0;

  constructor(seats: number[], units: Unit[], rules: Tie[], wishes: Tie[]) {
    this.units = units;
    this.tables = seats.map((_, table) => table);
    this.seats = seats;
    this.rules = new Ledger(rules, units, seats.length);
    this.wishes = new Ledger(wishes, units, seats.length);
    this.at = new Int32Array(units.length).fill(NOWHERE);
    this.sitting = seats.map(() => []);
    this.room = [...seats];
  }

  /** Whether those who are placed break no hard rule and fill no table past its seats. */
  get sound(): boolean {
    return this.overfull.size === 0 && this.rules.broken.size === 0;
  }

  /** About how many steps it takes to move a unit, or to price it. */
  work(unit: Unit): number {
    return 10 + this.rules.work[unit.index] + this.wishes.work[unit.index];
  }

  /** Puts a unit at a table, or `NOWHERE`. */
  move(unit: Unit, table: number): void {
    const from = this.at[unit.index];
    if (from === table) return;
    if (from !== NOWHERE) {
      const sitting = this.sitting[from];
      sitting[sitting.indexOf(unit)] = sitting[sitting.length - 1];
      sitting.pop();
      this.#account(unit, from, -1);
    }
    this.at[unit.index] = table;
    if (table !== NOWHERE) {
      this.sitting[table].push(unit);
      this.#account(unit, table, 1);
    }
  }

  arrange(tableOf: (unit: Unit) => number): void {
    for (const unit of this.units) this.move(unit, tableOf(unit));
  }

  restore(placement: Placement): void {
    this.arrange(({ index }) => placement[index]);
  }

  #account(unit: Unit, table: number, sign: number): void {
    const wasOver = this.room[table] < 0;
    this.room[table] -= sign * unit.size;
    if (this.room[table] < 0) this.overfull.add(table);
    else if (wasOver) this.overfull.delete(table);
    this.moves += sign * movesTo(unit, table);
    this.rules.shift(unit, table, sign);
    this.regret += this.wishes.shift(unit, table, sign);
  }
}
