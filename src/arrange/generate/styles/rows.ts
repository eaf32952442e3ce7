import { inches } from "../../../geometry/length.ts";
import type { Chairs } from "../../../plan/items/chairs.ts";
import { rowsOf } from "../compose.ts";
import type { Cell, Piece } from "../pattern.ts";

type Chair = Pick<Chairs, "seatWidth" | "seatDepth" | "rowGap">;

/** A wheelchair space takes the place of two chairs, and stands out in front of them. */
export const SPACE = { depth: inches(48) };

/** Chairs beside a space are set in groups of up to this many, which are reached from the front. */
const GROUP = 4;

/** The most rows in one block under any pack. */
const MOST_ROWS = 30;

/** The unbroken runs of a row. */
function runsOf(row: Cell[]): Cell[][] {
  const starts = row.flatMap((cell, i) => (row[i - 1]?.column === cell.column - 1 ? [] : i));
  return starts.map((start, i) => row.slice(start, starts[i + 1]));
}

function piece(rows: Cell[][], chair: Chair): Piece {
  const cells = rows.flat();
  const [first, last] = [cells[0], cells[cells.length - 1]];
  const at = { x: (first.x + last.x) / 2, y: (first.y + last.y) / 2 };
  return { item: { id: "chairs", type: "chairs", ...at, rows: rows.length, perRow: rows[0].length, ...chair }, cells };
}

/** Runs that stand squarely behind one another make one block. */
function blocksOf(runs: Cell[][], chair: Chair): Piece[] {
  const blocks: Cell[][][] = [];
  const open = new Map<string, Cell[][]>();
  for (const run of runs) {
    const key = (row: number): string => `${row} ${run[0].column} ${run.length}`;
    const ahead = open.get(key(run[0].row - 1));
    const block = ahead && ahead.length < MOST_ROWS ? ahead : [];
    if (block.push(run) === 1) blocks.push(block);
    open.set(key(run[0].row), block);
  }
  return blocks.map((block) => piece(block, chair));
}

/** Where spaces may start in a run, its ends first, so that each has a chair of its own beside it. */
function spaceStarts({ length }: Cell[]): number[] {
  const inner = Array.from({ length: Math.max(0, Math.floor((length - 6) / 3)) }, (_, i) => 4 + 3 * i);
  return length < 3 ? [] : length < 6 ? [0] : [0, length - 2, ...inner];
}

function withSpaces(run: Cell[], starts: number[], chair: Chair): Piece[] {
  const spaces = starts.map((start): Piece => {
    const cells = run.slice(start, start + 2);
    const at = { x: (cells[0].x + cells[1].x) / 2, y: cells[0].y + (chair.seatDepth - SPACE.depth) / 2 };
    const size = { shape: "rect", width: 2 * chair.seatWidth, ...SPACE } as const;
    return { item: { id: "wheelchair-space", type: "fixture", role: "wheelchair-space", ...at, ...size }, cells };
  });
  const groups = runsOf(run.filter((cell) => !spaces.some(({ cells }) => cells.includes(cell)))).flatMap((chairs) =>
    Array.from({ length: Math.ceil(chairs.length / GROUP) }, (_, i) => chairs.slice(i * GROUP, (i + 1) * GROUP)),
  );
  return [...spaces, ...groups.map((group) => piece([group], chair))];
}

/** One chair to a cell, in blocks, but for up to `spaces` wheelchair spaces shared among the front row's runs. */
export function seatInRows(cells: Cell[], chair: Chair, spaces: number): Piece[] {
  const [front = [], ...behind] = rowsOf(cells).map(runsOf);
  const chosen = front
    .flatMap((run, i) => {
      // On the right of the house, the outer end is the last.
      const mirrored = (start: number): number => (2 * i >= front.length ? run.length - 2 - start : start);
      return spaceStarts(run).map((start, rank) => ({ run, start: mirrored(start), rank }));
    })
    .sort((a, b) => a.rank - b.rank)
    .slice(0, spaces);
  const startsIn = (run: Cell[]): number[] => chosen.filter((space) => space.run === run).map(({ start }) => start);
  return [
    ...front.flatMap((run) => (startsIn(run).length > 0 ? withSpaces(run, startsIn(run), chair) : [])),
    ...blocksOf([...front.filter((run) => startsIn(run).length === 0), ...behind.flat()], chair),
  ];
}
