import type { Board } from "./board.ts";
import type { Effort } from "./effort.ts";
import type { Packing } from "./packing.ts";
import { mayUse, movesTo, NOWHERE, type Unit } from "./unit.ts";

/** The search gives up here, well within any engine's call stack. */
const DEEPEST = 1000;

export interface Scope {
  /** The tables that units may be sent to, in the order to try among equals. */
  tables: number[];
  /** Units with no table, all of which must get one. */
  waiting: Unit[];
  /** Units at home that may be sent away. Everyone else on the board stays put. */
  movable: Unit[];
  /** Set when moves do not count. Empty tables with the same entry here are interchangeable. */
  twins?: string[];
}

/**
 * Tries every way to seat a scope within a number of moves, so finding none is a proof.
 *
 * A move is paid for when a unit leaves home, wherever it ends up. So the search first settles who leaves, one breach
 * at a time, and only then where they go, which may break something else. Most branches end before any table is tried.
 */
export class Search {
  /** The fewest moves that the waiting units need, whatever else happens. */
  readonly floor: number = 0;
  readonly #board: Board;
  readonly #scope: Scope;
  readonly #packing: Packing;
  /** Waiting units that could spare a guest a move by going to that guest's table. */
  readonly #torn: { unit: Unit; homes: number[]; least: number }[] = [];
  /** Units that have been paid for, and will go to none of their homes. */
  readonly #leaving: Unit[] = [];
  readonly #movable: Uint8Array;
  /** How many of the scope's tables have each number of empty seats. */
  readonly #gaps: number[];
  readonly #deadEnds: Int32Array;
  readonly #row: Float64Array;
  #effort!: Effort;
  #accept!: () => boolean;
  #depth = 0;
  #gaveUp = false;

  constructor(board: Board, scope: Scope, packing: Packing) {
    this.#board = board;
    this.#scope = scope;
    this.#packing = packing;
    this.#movable = new Uint8Array(board.units.length);
    this.#deadEnds = new Int32Array(board.units.length);
    this.#row = new Float64Array(board.tables.length);
    this.#gaps = Array(Math.max(0, ...board.seats) + 1).fill(0);
    for (const table of scope.tables) this.#gaps[Math.max(0, board.room[table])]++;
    for (const { index, choices } of scope.movable) this.#movable[index] = choices > 1 ? 1 : 0;
    for (const unit of scope.twins ? [] : scope.waiting) {
      const homes = [...new Set(unit.homes)].filter((table) => mayUse(unit, table) && scope.tables.includes(table));
      homes.sort((a, b) => movesTo(unit, a) - movesTo(unit, b));
      const least = homes.length > 0 ? movesTo(unit, homes[0]) : unit.seated;
      this.floor += least;
      if (homes.length > 0) this.#torn.push({ unit, homes, least });
      else this.#leaving.push(unit);
    }
    if (scope.twins) this.#leaving.push(...scope.waiting);
  }

  /**
   * Shows each seating that adds at most `moves` to `accept`, on the board, until it says that one will do. The board
   * is left as it was. Returns whether the search ran to its end, rather than being stopped or out of effort.
   */
  run(moves: number, effort: Effort, accept: () => boolean): boolean {
    this.#effort = effort;
    this.#accept = accept;
    this.#gaveUp = false;
    return moves < this.floor || !(this.#visit(moves - this.floor) || this.#gaveUp);
  }

  /** Like each of the branchings, returns true to stop the search. `slack` is the moves not yet spent. */
  #visit(slack: number): boolean {
    this.#gaveUp ||= this.#effort.left === 0 || this.#depth > DEEPEST;
    if (this.#gaveUp) return true;
    const { offenders, least } = this.#assess();
    if (least > slack) return false;
    this.#depth++;
    const bound = this.#leaving.find(({ choices }) => choices === 1);
    let stop: boolean;
    if (bound) stop = this.#sendAnywhere([bound], slack);
    else if (this.#torn.length > 0) stop = this.#chooseHome(slack);
    else if (offenders) stop = this.#evictOne(offenders, slack);
    else stop = this.#leaving.length > 0 ? this.#sendAnywhere(this.#leaving, slack) : this.#accept();
    this.#depth--;
    return stop;
  }

  /** The breach with the fewest ways to mend it, and a least number of further moves. */
  #assess(): { offenders?: Unit[]; least: number } {
    const { overfull, sitting, room, rules, at } = this.#board;
    let narrowest: Unit[] | undefined;
    const owed = new Map<number, number>();
    const note = (suspects: Unit[], guests: number): boolean => {
      const offenders = suspects.filter(({ index }) => this.#movable[index]);
      const least = leastToFree(offenders, guests);
      if (least === Infinity) return false;
      if (!narrowest || offenders.length < narrowest.length) narrowest = offenders;
      const table = at[offenders[0].index];
      if (offenders.every(({ index }) => at[index] === table)) owed.set(table, Math.max(least, owed.get(table) ?? 0));
      return true;
    };
    this.#effort.spend(40 + 4 * this.#leaving.length + 30 * overfull.size);
    for (const table of overfull) if (!note(sitting[table], -room[table])) return { least: Infinity };
    for (const tie of rules.broken) {
      this.#effort.spend(30 + tie.stakes.length);
      if (!note(tie.offenders(at), 1)) return { least: Infinity };
    }

    // What each table owes is paid by its own guests, so the debts add up, and the seats that they free can be used.
    const gaps = [...this.#gaps];
    let least = 0;
    for (const [table, debt] of owed) {
      least += debt;
      gaps[Math.max(0, room[table])]--;
      gaps[room[table] + debt]++;
    }
    least += this.#packing.leastDisplaced(
      this.#leaving.map(({ size }) => size),
      gaps,
    );
    this.#effort.spend(this.#packing.work);
    this.#packing.work = 0;
    return { offenders: narrowest, least };
  }

  #chooseHome(slack: number): boolean {
    const torn = this.#torn.pop() as { unit: Unit; homes: number[]; least: number };
    const { unit, homes, least } = torn;
    const stop =
      homes.some((table) => this.#tryAt(unit, table, slack + least - movesTo(unit, table))) ||
      (homes.length < unit.choices && this.#tryLeaving(unit, slack + least - unit.seated));
    this.#torn.push(torn);
    return stop;
  }

  /** Each offender in turn leaves, while those before it stay. */
  #evictOne(offenders: Unit[], slack: number): boolean {
    const stop = offenders
      .sort((a, b) => a.size - b.size)
      .some((unit) => {
        if (unit.size > slack) return false;
        this.#movable[unit.index] = 0;
        this.#move(unit, NOWHERE);
        const stop = this.#tryLeaving(unit, slack - unit.size);
        this.#move(unit, unit.home);
        return stop;
      });
    for (const { index } of offenders) this.#movable[index] = 1;
    return stop;
  }

  /** Sends whichever of these units has the fewest cheap tables to each of its tables. */
  #sendAnywhere(units: Unit[], slack: number): boolean {
    let hardest = { unit: units[0], options: [] as Option[], ease: Infinity };
    for (const unit of units) {
      const options = this.#optionsFor(unit, slack);
      const ways = options.reduce((sum, { cost }) => sum + 1 / (1 + 3 * cost * cost), 0);
      const ease = ways / (unit.size + this.#deadEnds[unit.index]);
      if (ease < hardest.ease) hardest = { unit, options, ease };
      if (options.length > 0) continue;
      this.#deadEnds[unit.index]++;
      return false;
    }
    const { unit, options } = hardest;
    const { room } = this.#board;
    const slot = this.#leaving.indexOf(unit);
    this.#leaving.splice(slot, 1);
    const stop = options
      .sort((a, b) => a.cost - b.cost || Math.abs(room[a.table] - unit.size) - Math.abs(room[b.table] - unit.size))
      .some(({ table }) => this.#tryAt(unit, table, slack));
    this.#leaving.splice(slot, 0, unit);
    return stop;
  }

  #optionsFor(unit: Unit, slack: number): Option[] {
    const { room, rules, sitting } = this.#board;
    const { tables, twins } = this.#scope;
    const tried = twins && new Set<string>();
    const options = [];
    rules.price(unit, this.#row);
    for (const table of tables) {
      const cost = Math.max(unit.size - Math.max(0, room[table]), this.#row[table] > 0 ? 1 : 0);
      if (cost > slack || !mayUse(unit, table)) continue;
      if (!tried) {
        if (unit.homes.includes(table)) continue;
      } else if (sitting[table].length === 0) {
        if (tried.has(twins[table])) continue;
        tried.add(twins[table]);
      }
      options.push({ table, cost });
    }
    this.#effort.spend(tables.length + 2 * options.length + this.#board.work(unit));
    return options;
  }

  #tryAt(unit: Unit, table: number, slack: number): boolean {
    if (slack < 0) return false;
    this.#move(unit, table);
    const stop = this.#visit(slack);
    this.#move(unit, NOWHERE);
    return stop;
  }

  #tryLeaving(unit: Unit, slack: number): boolean {
    if (slack < 0) return false;
    this.#leaving.push(unit);
    const stop = this.#visit(slack);
    this.#leaving.pop();
    return stop;
  }

  /** Puts a unit on the board or takes it off. */
  #move(unit: Unit, table: number): void {
    const { room, at } = this.#board;
    const changed = table === NOWHERE ? at[unit.index] : table;
    this.#gaps[Math.max(0, room[changed])]--;
    this.#board.move(unit, table);
    this.#gaps[Math.max(0, room[changed])]++;
    this.#effort.spend(this.#board.work(unit));
  }
}

/** A table for a unit, and a least number of guests who would have to make way. */
interface Option {
  table: number;
  cost: number;
}

/** The fewest guests who must leave, in whole units, to free this many seats. */
function leastToFree(units: Unit[], seats: number): number {
  const total = units.reduce((sum, { size }) => sum + size, 0);
  if (total < seats) return Infinity;
  if (total > 30) return seats;
  // Bit n is set if some of the units come to n guests.
  const sums = units.reduce((bits, { size }) => bits | (bits << size), 1);
  let least = seats;
  while (!(sums & (1 << least))) least++;
  return least;
}
