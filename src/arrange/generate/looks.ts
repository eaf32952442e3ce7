import { groupsOf } from "../../plan/groups.ts";
import { rowsOf } from "./compose.ts";
import type { Ground } from "./ground.ts";
import type { Cell, Pattern } from "./pattern.ts";

/** What each flaw costs in a pattern's `ease`, if every cell has it. */
const COSTS = { lopsided: 300, holes: 1200, brokenRuns: 500, behindWall: 4000 };

/** The share of cells that are not in a whole run of `every` along a line. */
function brokenShare(lines: number[][], every = 1): number {
  const whole = lines.reduce((sum, line) => {
    const places = new Set(line);
    const isWhole = (first: number): boolean =>
      Array.from({ length: every }, (_, i) => first + i).every((place) => places.has(place));
    return sum + every * line.filter(isWhole).length;
  }, 0);
  return 1 - whole / lines.flat().length;
}

/** How far a block of cells is from what a planner would draw: symmetrical, without holes or stubs, and in one room. */
export function untidiness(cells: Cell[], { across, down, staggered }: Pattern, ground: Ground): number {
  const rows = rowsOf(cells);
  const columns = [...groupsOf(cells, ({ column }) => column).values()].map((line) => line.map(({ row }) => row));
  const spot = (x: number, row: number): string => `${Math.round((x - ground.frame.axis) / 10)} ${row}`;
  const taken = new Set(cells.map(({ x, row }) => spot(x, row)));
  const share = (isFlawed: (cell: Cell) => boolean): number => cells.filter(isFlawed).length / cells.length;
  const widest = Math.max(...rows.map((row) => row.length)) - (staggered ? 0.5 : 0);
  const broken = down.every
    ? brokenShare(columns, down.every)
    : brokenShare(
        rows.map((row) => row.map(({ column }) => column)),
        across.every,
      );
  return (
    COSTS.lopsided * share(({ x, row }) => !taken.has(spot(2 * ground.frame.axis - x, row))) +
    COSTS.holes * Math.max(0, 1 - cells.length / (widest * rows.length)) +
    COSTS.brokenRuns * broken +
    COSTS.behindWall * share(({ x, y }) => !ground.seesFocus([x, y], "partitions"))
  );
}
