import { type Laying, layingsEverywhere } from "./lattice.ts";
import type { Cell } from "./pattern.ts";
import { type Found, settle, type Task } from "./search.ts";

/** In `Judge.work`. */
const MOST_WORK = 100_000;

/** Offsets tried each way: at any gap, and at those within `NEAR` of the pack's least, where most is to be gained. */
const STEPS = { coarse: 8, fine: 16 };
const NEAR = 100;

function hasHemmedIn(cells: Cell[]): boolean {
  const taken = new Set(cells.map(({ row, column }) => `${row} ${column}`));
  const around = [-1, 0, 1];
  return cells.some(({ row, column }) =>
    around.every((i) => around.every((j) => taken.has(`${row + i} ${column + j}`))),
  );
}

/**
 * A straight grid for more than `above`, if one is found. A tight grid passes only where the holes left by columns and
 * doors happen to form its aisles, which no count foretells, so each is tried at offset after offset.
 */
export function sweep(
  task: Task,
  layings: Laying[],
  leastGap: number,
  above: number,
  people: number,
): Found | undefined {
  const stop = task.judge.work + MOST_WORK;
  const grids = layings.filter(({ pattern, centred, hasLanes }) => centred && !hasLanes && !pattern.staggered);
  const remoteness = ({ pattern: { gap } }: Laying): number => (gap >= leastGap ? gap - leastGap : 10_000 - gap);
  const tried = new Set<string>();
  const goal = Math.min(people, task.cap);
  let best: Found | undefined;
  const passes = [
    ...grids.toSorted((a, b) => remoteness(a) - remoteness(b)).map((grid) => ({ grid, steps: STEPS.coarse })),
    ...grids.filter((grid) => remoteness(grid) <= NEAR).map((grid) => ({ grid, steps: STEPS.fine })),
  ];
  for (const [i, { grid, steps }] of passes.entries()) {
    const { pattern } = grid;
    task.progress?.(0.7 + 0.3 * Math.min(1, Math.max(i / passes.length, 1 - (stop - task.judge.work) / MOST_WORK)));
    for (const laying of layingsEverywhere(grid, task.ground, steps)) {
      const least = (best?.people ?? above) + 1;
      if (least > goal || task.judge.work > stop) return best;
      if (pattern.holds(laying.count) < least) break;
      const cells = laying.cells();
      const key = [pattern.gap, cells.length, cells[0].x, cells[0].y].join();
      if (tried.has(key) || (pattern.gap < leastGap && hasHemmedIn(cells))) continue;
      tried.add(key);
      best = settle(task, laying, cells, goal, least, 1) ?? best;
    }
  }
  return best;
}
