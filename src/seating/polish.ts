import type { Board } from "./board.ts";
import { Dice } from "./dice.ts";
import type { Effort } from "./effort.ts";
import { Gather } from "./ties.ts";
import { mayUse, movesTo, NOWHERE, type Unit } from "./unit.ts";
import { Vacancies } from "./vacancies.ts";

/** The annealing is run this many times from hot to cold, with so many trials in each for each unit that can move. */
const ROUNDS = 4;
const TRIALS_PER_UNIT = 300;
/** Sums of weights that differ by less than this share of the smallest weight are equal. */
const ROUNDING = 1e-6;

/** Serves the preferences of a sound seating, then evens out its tables. It stays sound, and gains no moves. */
export function polish(board: Board, effort: Effort): void {
  if (board.wishes.broken.size > 0) anneal(board, effort.portion(effort.left * 0.8));
  evenOut(board, effort);
}

function anneal(board: Board, effort: Effort): void {
  const dice = new Dice();
  const weights = board.wishes.ties.map(({ weight }) => weight).sort((a, b) => a - b);
  const [lightest, heaviest] = [weights[0], weights[weights.length - 1]];
  // Moving anyone else would add a move, unless one of these makes it up by going home.
  const loose = new Set(board.units.filter((unit) => unit.choices > 1 && board.at[unit.index] !== unit.home));
  const movers = [...loose];
  const trials = TRIALS_PER_UNIT * movers.length;
  let best = { placement: board.at.slice(), regret: board.regret };

  for (let round = 0; round < ROUNDS; round++) {
    const allowance = effort.portion(effort.left / (ROUNDS - round));
    const work = allowance.left;
    // Later rounds start cooler, and refine what earlier ones found.
    const hottest = heaviest * (lightest / heaviest) ** (round / ROUNDS) * 0.5;
    for (let trial = 0; trial < trials && allowance.left > 0 && board.wishes.broken.size > 0; trial++) {
      const cooled = Math.max(trial / trials, 1 - allowance.left / work);
      const heat = hottest * ((0.05 * lightest) / hottest) ** cooled;
      const { moves, regret } = board;
      const left = exchange(board, dice.pick(movers), heat, dice);
      allowance.spend(30);
      for (const unit of left.keys()) allowance.spend(4 * board.work(unit));
      if (!board.sound || board.moves > moves || board.regret > regret - heat * Math.log(dice.share())) {
        for (const [unit, table] of left) board.move(unit, table);
        continue;
      }
      for (const unit of left.keys()) if (loose.size < loose.add(unit).size) movers.push(unit);
      if (board.regret < best.regret - lightest * ROUNDING) {
        best = { placement: board.at.slice(), regret: board.regret };
        allowance.spend(board.units.length / 16);
      }
    }
    board.restore(best.placement);
  }
}

/** Sends a unit to another table and some of that table's back, each with friends. Returns where they all were. */
function exchange(board: Board, unit: Unit, heat: number, dice: Dice): Map<Unit, number> {
  const left = new Map<Unit, number>();
  const from = board.at[unit.index];
  const to = destination(board, unit, dice);
  if (to === from || !mayUse(unit, to)) return left;
  const send = (mover: Unit, table: number): void => {
    if (left.has(mover) || !mayUse(mover, table)) return;
    const origin = board.at[mover.index];
    left.set(mover, origin);
    board.move(mover, table);
    // Parting friends for a moment costs too much to be accepted, so a strong enough wish takes them along.
    for (const { tie } of board.wishes.stakes[mover.index]) {
      if (!(tie instanceof Gather) || tie.most > 1 || dice.share() * (tie.weight + 20 * heat) > 0.9 * tie.weight)
        continue;
      for (const { unit: friend } of tie.stakes)
        if (board.at[friend.index] === origin && left.size < most) send(friend, table);
    }
  };
  let most = 1 + dice.below(4);
  send(unit, to);
  const swapsAnyway = dice.share() < 0.3;
  for (let tries = 0; tries < 8 && (board.room[to] < 0 || (swapsAnyway && tries < 2 && left.size < 2)); tries++) {
    most = left.size + 1 + dice.below(4);
    send(dice.pick(board.sitting[to]), from);
  }
  return left;
}

/** Often the table of someone whom a preference links them with, sometimes their own, and otherwise any. */
function destination(board: Board, unit: Unit, dice: Dice): number {
  const stakes = board.wishes.stakes[unit.index];
  const roll = dice.share();
  if (roll < 0.2 && unit.homes.length > 0) return dice.pick(unit.homes);
  const tie = roll < 0.6 && stakes.length > 0 ? dice.pick(stakes).tie : undefined;
  return tie instanceof Gather ? board.at[dice.pick(tie.stakes).unit.index] : dice.pick(board.tables);
}

/** Moves units to emptier tables wherever that costs nothing else. */
function evenOut(board: Board, effort: Effort): void {
  const { room, seats, tables } = board;
  const [broken, regret] = [new Float64Array(tables.length), new Float64Array(tables.length)];
  const vacancies = new Vacancies(board);
  const mostSeats = seats.reduce((a, b) => Math.max(a, b), 1);
  let changed = room.some((empty) => empty > 0);
  while (changed) {
    changed = false;
    for (const unit of board.units) {
      const from = board.at[unit.index];
      if (effort.left === 0) return;
      if (unit.choices === 1 || from === unit.home) continue;
      board.move(unit, NOWHERE);
      board.rules.price(unit, broken);
      board.wishes.price(unit, regret);
      // How full a table is with half of the unit there: the slope of the sum of squares that is being lowered.
      const fullness = (table: number): number => (seats[table] - room[table] + unit.size / 2) / seats[table];
      let best = from;
      const isContent = regret[from] === 0 && unit.homes.length === 0;
      for (const table of vacancies.tables) {
        // No table from here on could be less full, or has any room.
        const least = 1 - room[table] / seats[table] + unit.size / 2 / mostSeats;
        if (table !== from && (room[table] <= 0 || (isContent && least >= fullness(best)))) break;
        effort.spend(2);
        if (room[table] < unit.size || broken[table] > 0 || !mayUse(unit, table)) continue;
        const worse =
          movesTo(unit, table) - movesTo(unit, best) ||
          regret[table] - regret[best] ||
          fullness(table) - fullness(best);
        if (worse < 0) best = table;
      }
      board.move(unit, best);
      if (best !== from) vacancies.update(from, best);
      changed ||= best !== from;
      effort.spend(tables.length / 8 + 3 * board.work(unit));
    }
  }
}
