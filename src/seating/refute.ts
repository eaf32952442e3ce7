import type { Board } from "./board.ts";
import type { Effort } from "./effort.ts";
import { Packing } from "./packing.ts";
import { Search } from "./search.ts";
import { Gather, Limit, type Tie } from "./ties.ts";
import { NOWHERE, type Unit } from "./unit.ts";

const sum = (values: number[]): number => values.reduce((a, b) => a + b, 0);

/** Whether counting alone proves that there is no seating. */
export function failsCounting(board: Board): boolean {
  const { units, seats, rules } = board;
  if (units.some(({ choices }) => choices === 0)) return true;
  // A table of 9 holds four pairs at most, and a party of 5 takes the place of two.
  const blocks = (counts: number[], block: number): number => sum(counts.map((count) => Math.floor(count / block)));
  const sizes = units.map(({ size }) => size);
  if ([...new Set([1, ...sizes])].some((block) => blocks(sizes, block) > blocks(seats, block))) return true;
  const largestFirst = seats.toSorted((a, b) => b - a);
  return rules.ties.some((tie) => asksTooMuch(tie, largestFirst));
}

function asksTooMuch(tie: Tie, largestFirst: number[]): boolean {
  const { stakes } = tie;
  if (tie instanceof Gather) return sum(stakes.map(({ unit }) => unit.size)) > sum(largestFirst.slice(0, tie.most));
  if (!(tie instanceof Limit)) return stakes.some(({ count, others }) => count > 0 && others > 0);
  const { most } = tie;
  const guests = sum(stakes.map(({ count }) => count));
  if (typeof most !== "number") return guests > sum(most);
  if (stakes.some(({ count }) => count > most)) return true;
  return guests > largestFirst.length && guests > sum(largestFirst.map((seats) => Math.min(seats, most)));
}

/**
 * Tries every way to seat the suspects and those with one table to go to, as if nobody else were coming.
 * If `none` works then there is no seating at all. With `found`, the board is left holding the way that does.
 */
export function seatAlone(board: Board, suspects: Unit[], effort: Effort): "found" | "none" | "unknown" {
  board.arrange((unit) => (unit.choices === 1 ? (unit.allowed?.indexOf(1) ?? 0) : NOWHERE));
  const waiting = suspects.filter(({ choices }) => choices > 1);
  const uniform = board.rules.ties.every((tie) => tie.uniform);
  const fussy = waiting.filter(({ allowed }) => allowed);
  const twins = board.tables.map((table) =>
    uniform ? `${board.seats[table]} ${fussy.map(({ allowed }) => allowed?.[table]).join("")}` : `${table}`,
  );
  effort.spend(board.units.length * 20 + twins.length * (10 + fussy.length));
  let found: Int32Array | undefined;
  const search = new Search(board, { tables: board.tables, waiting, movable: [], twins }, new Packing());
  const finished = search.run(0, effort, () => {
    found = board.at.slice();
    return true;
  });
  if (found) board.restore(found);
  return found ? "found" : finished ? "none" : "unknown";
}
