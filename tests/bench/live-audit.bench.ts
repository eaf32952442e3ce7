import { expect, type Page, test } from "@playwright/test";
import { audit } from "floorproof";
import type { Point } from "../../src/geometry/point.ts";
import { itemsOf } from "../../src/plan/plan.ts";
import { openPlan } from "../browser/plans.ts";
import { licensedBallroom } from "../support/ballroom.ts";
import { pixelAt, surfaceOf } from "../support/canvas.ts";
import { median, printFigures, timed } from "./measure.ts";

const MOVES = 21;

const hall = licensedBallroom("us", Number(process.env.SEED ?? 1));
const tables = itemsOf(hall, "table");
const guests = tables.flatMap(({ id }) =>
  Array.from({ length: 10 }, (_, i) => ({ id: `${id}-${i}`, name: `Guest ${i}`, table: id })),
);
const plan = { ...hall, guests };

/**
 * Sends one event, and gives the milliseconds until two frames: the first in which the list does or does not show an
 * overlap, and the first in which every rule has answered too. The pause lets the last move's work end.
 */
function timeUntilShown(page: Page, type: "pointermove" | "pointerup", pixel: Point, overlaps: boolean) {
  return surfaceOf(page).evaluate(
    async (surface, [type, [clientX, clientY], overlaps]) => {
      await new Promise((resolve) => setTimeout(resolve, 250));
      const panel = document.querySelector(".review");
      const start = performance.now();
      surface.dispatchEvent(new PointerEvent(type, { pointerId: 1, clientX, clientY }));
      do await new Promise(requestAnimationFrame);
      while (panel.textContent.includes("Overlap") !== overlaps);
      const first = performance.now() - start;
      while (panel.querySelector("[aria-busy=true]")) await new Promise(requestAnimationFrame);
      return { first, all: performance.now() - start };
    },
    [type, pixel, overlaps] as const,
  );
}

test("from a move to its findings on screen, under the us pack", async ({ page }) => {
  await openPlan(page, plan);
  await expect(page.getByRole("button", { name: /^Verdict: (Passed|\d|Needs)/ })).toBeVisible({ timeout: 120_000 });
  const { x, y } = tables[110];
  // Its own place, and half way into its neighbour.
  const places = [await pixelAt(page, [x, y]), await pixelAt(page, [x + 2200, y])];
  const [firsts, moves, drops]: number[][] = [[], [], []];
  for (let i = 1; i <= MOVES; i++) {
    const [from, to, overlaps] = [places[1 - (i % 2)], places[i % 2], i % 2 === 1];
    await page.mouse.move(...from);
    await page.mouse.down();
    const { first, all } = await timeUntilShown(page, "pointermove", to, overlaps);
    firsts.push(first);
    moves.push(all);
    drops.push((await timeUntilShown(page, "pointerup", to, overlaps)).all);
    await page.mouse.up();
  }
  const alone = median(Array.from({ length: MOVES }, () => timed(() => audit(plan)).ms));
  printFigures(`Live audit, ${tables.length} tables and ${guests.length} seated guests`, {
    "move to pinches and overlaps, median (ms; target: 100 or less)": median(firsts),
    "move to every finding, median (ms; target: 100 or less)": median(moves),
    "  slowest (ms)": Math.max(...moves),
    "drop to the plan's own findings, median (ms)": median(drops),
    "the audit alone in Node, median (ms)": alone,
    "  a move takes this many times that": median(moves) / alone,
  });
});
