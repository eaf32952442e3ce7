import type { Board, Placement } from "./board.ts";
import type { Dice } from "./dice.ts";
import type { Effort } from "./effort.ts";
import { Packing } from "./packing.ts";
import { Search } from "./search.ts";
import { NOWHERE, type Unit } from "./unit.ts";

/** Work spent on other seatings with as few moves, for one that serves the preferences better. */
const COMPARING = 1_000_000;
/** How many tables are reseated at a time when trimming, and the work allowed for it. */
const NEIGHBOURHOOD = { least: 4, most: 12, work: 150_000 };

export interface Bound {
  /** No seating has fewer moves. Infinite if there is no seating. */
  least: number;
  /** A seating of those units with that many, if one was found. */
  placement?: Placement;
}

/**
 * Seats some units, as if nobody else were coming, under a bound on moves that rises from `least` until it can be met.
 * It stops short of `enough`, a number of moves that is known to do.
 */
export function raiseBound(board: Board, units: Unit[], least: number, enough: number, effort: Effort): Bound {
  board.arrange(() => NOWHERE);
  for (const unit of units) board.move(unit, unit.choices === 1 ? (unit.allowed?.indexOf(1) ?? 0) : unit.home);
  const waiting = units.filter(({ index }) => board.at[index] === NOWHERE);
  const movable = units.filter(({ home }) => home !== NOWHERE);
  const search = new Search(board, { tables: board.tables, waiting, movable }, new Packing());
  const everyone = units.reduce((sum, { seated }) => sum + seated, 0);
  const forced = board.moves;

  const best: { placement?: Placement; regret: number; until: number } = { regret: Infinity, until: 0 };
  const accept = (): boolean => {
    if (!best.placement) best.until = effort.left - COMPARING;
    if (board.regret < best.regret || !best.placement)
      Object.assign(best, { placement: board.at.slice(), regret: board.regret });
    return board.wishes.broken.size === 0 || effort.left < best.until;
  };
  for (let moves = Math.max(least, forced + search.floor); moves <= everyone; moves++) {
    if (moves >= enough) return { least: enough };
    const finished = search.run(moves - forced, effort, accept);
    if (best.placement || !finished) return { least: moves, placement: best.placement };
  }
  return { least: Infinity };
}

/** Takes moves out of a sound seating by reseating a few tables at a time, exactly, until `least` or out of effort. */
export function trimMoves(board: Board, least: number, dice: Dice, effort: Effort): void {
  const packing = new Packing();
  while (board.moves > least && effort.left > 0) {
    const tables = neighbourhood(board, dice);
    const units = tables.flatMap((table) => board.sitting[table]).filter(({ choices }) => choices > 1);
    const moves = board.moves;
    let best = units.map(({ index }) => board.at[index]);
    for (const unit of units) board.move(unit, tables.includes(unit.home) ? unit.home : NOWHERE);
    const waiting = units.filter(({ index }) => board.at[index] === NOWHERE);
    const movable = units.filter(({ index }) => board.at[index] !== NOWHERE);
    const search = new Search(board, { tables, waiting, movable }, packing);
    effort.spend(4 * board.units.length + 100 * units.length);

    // Failing a gain, another seating with as many moves gives later rounds something new to work on.
    const allowance = moves - board.moves;
    let found = false;
    for (const bound of [allowance - 1, allowance]) {
      if (found) break;
      search.run(bound, effort.portion(NEIGHBOURHOOD.work), () => {
        best = units.map(({ index }) => board.at[index]);
        found = true;
        return true;
      });
    }
    for (const [i, unit] of units.entries()) board.move(unit, best[i]);
  }
}

/** Tables that guests have moved between, and a few others that might take them instead. */
function neighbourhood(board: Board, dice: Dice): number[] {
  const moved = board.units.filter((unit) => unit.seated > 0 && board.at[unit.index] !== unit.home);
  const roomy = board.tables.filter((table) => board.room[table] > 0);
  const size = NEIGHBOURHOOD.least + dice.below(NEIGHBOURHOOD.most - NEIGHBOURHOOD.least + 1);
  const tables = new Set<number>();
  const touches = (unit: Unit): number[] => [board.at[unit.index], ...unit.homes];
  for (let tries = 0; tables.size < size && tries < 3 * size; tries++) {
    const roll = tries === 0 ? 0 : dice.share();
    if (roll < 0.7) {
      const linked = roll < 0.2 ? [] : moved.filter((unit) => touches(unit).some((table) => tables.has(table)));
      for (const table of touches(dice.pick(linked.length > 0 ? linked : moved))) tables.add(table);
    } else {
      tables.add(dice.pick(roll < 0.85 && roomy.length > 0 ? roomy : board.tables));
    }
  }
  const order = new Map([...tables].map((table) => [table, dice.share()]));
  return [...tables].sort((a, b) => (order.get(a) as number) - (order.get(b) as number));
}
