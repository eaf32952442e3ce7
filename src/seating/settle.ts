import type { Board } from "./board.ts";
import type { Dice } from "./dice.ts";
import type { Effort } from "./effort.ts";
import { mayUse, movesTo, NOWHERE, type Unit } from "./unit.ts";
import { Vacancies } from "./vacancies.ts";

/** How many units are weighed against each other for one step. */
const CANDIDATES = 24;
/** What moving a seated guest costs, where a rule broken for the first time costs 1. */
const MOVE_PRICE = 0.4;
/** Weights are halved after this many rises for each unit, so that old trouble is forgotten. */
const MEMORY = 20;

/** Hardest to place first. */
export const byDifficulty =
  ({ rules }: Board) =>
  (a: Unit, b: Unit): number =>
    a.choices - b.choices || b.size - a.size || rules.work[b.index] - rules.work[a.index] || a.index - b.index;

/** Gives each unit that has no table the one that breaks least, then moves fewest, pleases most and is emptiest. */
export function fill(board: Board, effort: Effort): void {
  const { room, tables } = board;
  const vacancies = new Vacancies(board);
  const [broken, regret] = [new Float64Array(tables.length), new Float64Array(tables.length)];
  for (const unit of board.units.filter(({ index }) => board.at[index] === NOWHERE).sort(byDifficulty(board))) {
    board.rules.price(unit, broken);
    board.wishes.price(unit, regret);
    let best = NOWHERE;
    for (const table of vacancies.tables) {
      if (!mayUse(unit, table)) continue;
      broken[table] += addedOverflow(room[table], unit.size);
      const worse =
        best === NOWHERE
          ? -1
          : broken[table] - broken[best] || movesTo(unit, table) - movesTo(unit, best) || regret[table] - regret[best];
      if (worse < 0) best = table;
      if (broken[best] === 0 && regret[best] === 0 && unit.homes.length === 0) break;
      effort.spend(1);
    }
    board.move(unit, best);
    vacancies.update(best);
    effort.spend(tables.length / 8 + 2 * board.work(unit));
  }
}

const addedOverflow = (room: number, size: number): number => Math.min(size, Math.max(0, size - room));

/**
 * Local search for a sound seating, from one in which everyone has a table. Each step moves one unit out of trouble.
 * Where no step gains, whatever is still broken grows in weight, until breaking something else is the cheaper course.
 */
export class Settler {
  /** By unit: how often it was among those stuck. A contradiction is likeliest among the highest. */
  readonly blame: number[];
  readonly #board: Board;
  readonly #dice: Dice;
  readonly #row: Float64Array;
  #tableWeights: number[];
  /** By unit: the table it last left, and the step until which it may not go back. */
  readonly #left: number[];
  readonly #barredUntil: number[];
  #step = 0;
  #rises = 0;

  constructor(board: Board, dice: Dice) {
    this.#board = board;
    this.#dice = dice;
    this.#row = new Float64Array(board.tables.length);
    this.#tableWeights = board.tables.map(() => 1);
    this.blame = board.units.map(() => 0);
    this.#left = board.units.map(() => NOWHERE);
    this.#barredUntil = board.units.map(() => 0);
  }

  /** Whether it made the board sound, moving only the units that `mayMove`. */
  settle(effort: Effort, mayMove: (unit: Unit) => boolean): boolean {
    while (!this.#board.sound && effort.left > 0) {
      const candidates = this.#inTrouble(effort).filter((unit) => unit.choices > 1 && mayMove(unit));
      if (candidates.length === 0) return false;
      this.#takeStep(candidates, effort);
    }
    return this.#board.sound;
  }

  #inTrouble(effort: Effort): Unit[] {
    const board = this.#board;
    const units = new Set<Unit>();
    const offer = (offenders: Unit[]): void => {
      const start = this.#dice.below(offenders.length);
      for (let i = 0; i < Math.min(offenders.length, CANDIDATES); i++)
        units.add(offenders[(start + i) % offenders.length]);
    };
    for (const tie of board.rules.broken) {
      if (units.size >= CANDIDATES) break;
      offer(tie.offenders(board.at));
      effort.spend(tie.stakes.length);
    }
    for (const table of board.overfull) {
      if (units.size >= 2 * CANDIDATES) break;
      offer(board.sitting[table]);
    }
    return [...units];
  }

  #takeStep(candidates: Unit[], effort: Effort): void {
    const board = this.#board;
    const best = { change: Infinity, unit: candidates[0], table: NOWHERE, equals: 0 };
    this.#step++;
    for (const unit of candidates) {
      const from = board.at[unit.index];
      const barred = this.#barredUntil[unit.index] > this.#step ? this.#left[unit.index] : NOWHERE;
      const row = this.#pricesFor(unit);
      for (let table = 0; table < row.length; table++) {
        const change = row[table] - row[from];
        if (change > best.change || table === from || table === barred || !mayUse(unit, table)) continue;
        best.equals = change < best.change ? 1 : best.equals + 1;
        if (this.#dice.below(best.equals) > 0) continue;
        best.change = change;
        best.unit = unit;
        best.table = table;
      }
      effort.spend(2 * row.length + 3 * board.work(unit));
    }
    if (best.change >= 0) this.#raiseWeights(candidates, effort);
    if (best.change > 0) return;
    this.#left[best.unit.index] = board.at[best.unit.index];
    this.#barredUntil[best.unit.index] = this.#step + 2 + this.#dice.below(8);
    board.move(best.unit, best.table);
  }

  /** What the unit would cost at each table, its own included. */
  #pricesFor(unit: Unit): Float64Array {
    const [board, row] = [this.#board, this.#row];
    const from = board.at[unit.index];
    board.move(unit, NOWHERE);
    board.rules.price(unit, row);
    for (let table = 0; table < row.length; table++) {
      row[table] += this.#tableWeights[table] * addedOverflow(board.room[table], unit.size);
    }
    for (const home of unit.homes) row[home] -= MOVE_PRICE;
    board.move(unit, from);
    return row;
  }

  #raiseWeights(stuck: Unit[], effort: Effort): void {
    const { rules, overfull, units } = this.#board;
    for (const { index } of stuck) this.blame[index]++;
    for (const tie of rules.broken) tie.weight++;
    for (const table of overfull) this.#tableWeights[table]++;
    effort.spend(rules.broken.size + overfull.size);
    if (++this.#rises % (MEMORY * units.length) > 0) return;
    for (const tie of rules.ties) tie.weight = Math.ceil(tie.weight / 2);
    this.#tableWeights = this.#tableWeights.map((weight) => Math.ceil(weight / 2));
  }
}
