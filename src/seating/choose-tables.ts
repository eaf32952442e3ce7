import type { Board } from "./board.ts";
import { Dice } from "./dice.ts";
import type { Effort } from "./effort.ts";
import { raiseBound, trimMoves } from "./fewest-moves.ts";
import { failsCounting, seatAlone } from "./refute.ts";
import { byDifficulty, fill, Settler } from "./settle.ts";
import { NOWHERE } from "./unit.ts";

/** The exact search takes on units that had no table only if they are this few. Local search is better at many. */
const FEW_NEWCOMERS = 24;
/** The first allowance of work for a quick attempt, and for each unit in it. */
const QUICK = { work: 100_000, perUnit: 500 };

/** With `least`, the board holds a sound seating of everyone, and none has fewer moves than that. */
export type Tabling = { least: number } | "impossible" | "unknown";

/** Gives everyone a table, with as few moves as it can. */
export function chooseTables(board: Board, effort: Effort): Tabling {
  const quick = QUICK.work + QUICK.perUnit * board.units.length;
  const fussy = board.units.filter(({ choices }) => choices < board.tables.length).sort(byDifficulty(board));
  const fewFussy = fussy.filter(({ choices }) => choices > 1).slice(0, FEW_NEWCOMERS);
  if (failsCounting(board) || seatAlone(board, fewFussy, effort.portion(quick)) === "none") return "impossible";

  const seated = board.units.filter((unit) => unit.seated > 0 || unit.choices === 1);
  const takesAll = board.units.length - seated.length <= FEW_NEWCOMERS;
  const first = raiseBound(board, takesAll ? board.units : seated, 0, Infinity, effort.portion(effort.left / 3));
  let { least } = first;
  if (least === Infinity) return "impossible";
  board.arrange((unit) => first.placement?.[unit.index] ?? unit.home);
  fill(board, effort);

  const dice = new Dice();
  const settler = new Settler(board, dice);
  if (!settler.settle(effort.portion(10 * quick), (unit) => unit.seated === 0)) {
    const outcome = settleOrRefute(board, settler, quick, effort);
    if (outcome !== "found") return outcome === "none" ? "impossible" : "unknown";
  }

  if (!takesAll && board.moves > least) {
    trimMoves(board, least, dice, effort.portion(effort.left / 8));
    const sound = board.at.slice();
    const exact = raiseBound(board, board.units, least, board.moves, effort.portion(effort.left / 4));
    board.restore(exact.placement ?? sound);
    least = exact.least;
  }
  trimMoves(board, least, dice, effort.portion(effort.left * 0.7));
  return { least };
}

/** Takes turns, each longer than the last, at finding a seating and at proving that the most troubled units have none. */
function settleOrRefute(board: Board, settler: Settler, quick: number, effort: Effort): "found" | "none" | "unknown" {
  for (let work = quick; effort.left > 0; work *= 3) {
    if (settler.settle(effort.portion(work), () => true)) return "found";
    const reached = board.at.slice();
    const suspects = board.units.toSorted((a, b) => settler.blame[b.index] - settler.blame[a.index]);
    const proving = effort.portion(work / 3);
    for (let count = 8; proving.left > 0; count *= 2) {
      const outcome = seatAlone(board, suspects.slice(0, count), proving);
      if (outcome === "none" || (outcome === "found" && !board.at.includes(NOWHERE))) return outcome;
      if (outcome === "unknown") break;
    }
    board.restore(reached);
  }
  return "unknown";
}
