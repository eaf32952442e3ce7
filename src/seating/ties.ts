import { Tally } from "./tally.ts";
import { NOWHERE, type Unit } from "./unit.ts";

/** A unit's part in a tie: how many of its guests are among the demand's `guests`, and among its `others`. */
export interface Stake {
  tie: Tie;
  unit: Unit;
  count: number;
  others: number;
}

/** A demand between units, which keeps count of how far it is from being met as they come and go. */
export abstract class Tie {
  readonly stakes: Stake[] = [];
  excess = 0;
  /** A preference's own. For a hard rule, how much trouble it has given the search. */
  weight = 1;
  /** Whether it treats all tables alike. */
  abstract readonly uniform: boolean;

  /** A unit arrives at a table (`sign` 1) or leaves it (-1). */
  abstract shift(stake: Stake, table: number, sign: number): void;

  /** The excess that a unit with no table would add at each, times `weight`: the result, plus what it adds to `row`. */
  abstract price(stake: Stake, row: Float64Array, weight: number): number;

  /** Of a tie with excess, some units of which at least one has to move. `at` is each unit's table. */
  abstract offenders(at: Int32Array): Unit[];

  protected unitsWhere(test: (stake: Stake) => boolean): Unit[] {
    const units = [];
    for (const stake of this.stakes) if (test(stake)) units.push(stake.unit);
    return units;
  }
}

/** At most so many guests at a table: one figure for all tables, or one for each. */
export class Limit extends Tie {
  readonly most: number | number[];
  readonly uniform: boolean;
  readonly #tally = new Tally();

  constructor(most: number | number[]) {
    super();
    this.most = most;
    this.uniform = typeof most === "number";
  }

  shift({ count }: Stake, table: number, sign: number): void {
    const before = this.#tally.add(table, sign * count);
    this.excess += this.#over(table, before + sign * count) - this.#over(table, before);
  }

  price({ count }: Stake, row: Float64Array, weight: number): number {
    const { tables, counts } = this.#tally;
    for (let i = 0; i < tables.length; i++) {
      const table = tables[i];
      const added = this.#over(table, counts[i] + count) - this.#over(table, counts[i]);
      row[table] += weight * (added - this.#over(table, count));
    }
    if (this.uniform) return weight * this.#over(0, count);
    for (let table = 0; table < row.length; table++) row[table] += weight * this.#over(table, count);
    return 0;
  }

  offenders(at: Int32Array): Unit[] {
    const { tables, counts } = this.#tally;
    const crowded = tables.find((table, i) => this.#over(table, counts[i]) > 0);
    return this.unitsWhere(({ unit }) => at[unit.index] === crowded);
  }

  #over(table: number, count: number): number {
    return Math.max(0, count - (typeof this.most === "number" ? this.most : this.most[table]));
  }
}

/** The guests use at most so many tables. */
export class Gather extends Tie {
  readonly most: number;
  readonly uniform = true;
  readonly tally = new Tally();

  constructor(most: number) {
    super();
    this.most = most;
  }

  shift({ count }: Stake, table: number, sign: number): void {
    this.tally.add(table, sign * count);
    this.excess = Math.max(0, this.tally.tables.length - this.most);
  }

  price(_stake: Stake, row: Float64Array, weight: number): number {
    if (this.tally.tables.length < this.most) return 0;
    for (const table of this.tally.tables) row[table] -= weight;
    return weight;
  }

  offenders(at: Int32Array): Unit[] {
    return this.unitsWhere(({ unit }) => at[unit.index] !== NOWHERE);
  }
}

/** No guest at a table too close to one of the others. */
export class Divide extends Tie {
  readonly uniform: boolean;
  readonly #closeTo: (table: number) => number[];
  readonly #guests = new Tally();
  readonly #others = new Tally();

  /** Without `closeTo`, a table is too close only to itself. */
  constructor(closeTo?: (table: number) => number[]) {
    super();
    this.uniform = !closeTo;
    this.#closeTo = closeTo ?? ((table): number[] => [table]);
  }

  shift({ count, others }: Stake, table: number, sign: number): void {
    if (count > 0) {
      this.#guests.add(table, sign * count);
      this.excess += sign * count * this.#around(this.#others, table);
    }
    if (others > 0) {
      this.#others.add(table, sign * others);
      this.excess += sign * others * this.#around(this.#guests, table);
    }
  }

  price({ count, others }: Stake, row: Float64Array, weight: number): number {
    if (count > 0) this.#charge(this.#others, row, weight * count);
    if (others > 0) this.#charge(this.#guests, row, weight * others);
    return weight * count * others;
  }

  offenders(at: Int32Array): Unit[] {
    const table = this.#guests.tables.find((table) => this.#around(this.#others, table) > 0) as number;
    const close = this.#closeTo(table);
    const [one] = this.unitsWhere(({ unit, count }) => count > 0 && at[unit.index] === table);
    const [other] = this.unitsWhere(({ unit, others }) => others > 0 && close.includes(at[unit.index]));
    return [one, other];
  }

  #around(side: Tally, table: number): number {
    return this.#closeTo(table).reduce((sum, close) => sum + side.at(close), 0);
  }

  #charge({ tables, counts }: Tally, row: Float64Array, weight: number): void {
    for (const [i, table] of tables.entries())
      for (const close of this.#closeTo(table)) row[close] += weight * counts[i];
  }
}
