import { expect, type Page, test } from "@playwright/test";
import type { Point } from "../../src/geometry/point.ts";
import { itemsOf } from "../../src/plan/plan.ts";
import { button, openPlan } from "../browser/plans.ts";
import { ballroom, withFullHouse } from "../support/ballroom.ts";
import { pixelAt, surfaceOf, viewOf } from "../support/canvas.ts";
import { launchOptions } from "../support/chromium.ts";
import { printFigures } from "./measure.ts";

const options = launchOptions();
test.use({ launchOptions: { ...options, args: [...(options.args ?? []), "--disable-gpu"] } });

const HALLS = [
  { plan: withFullHouse(ballroom(1, 20, 10), 1), target: 55 },
  { plan: ballroom(1, 20, 10), target: 55 },
  { plan: ballroom(1, 50, 40), target: 30 },
];
const SECONDS = 4;
/** How far above a table's centre its first seat is. */
const SEAT_ONE = 1165;

type Motion = "drag" | "guest drag" | "pan" | "zoom";

/** Sends one event on every frame, so that no frame that is counted is an idle one. Returns each frame's milliseconds. */
function perform(page: Page, motion: Motion, from: Point): Promise<number[]> {
  return surfaceOf(page).evaluate(
    async (surface, [motion, [x, y], seconds]) => {
      const frames: number[] = [];
      const start = await new Promise(requestAnimationFrame);
      for (let last = start; last - start < seconds * 1000; ) {
        // Once every two seconds: round a loop 600 pixels wide, or in about eightfold and out again.
        const phase = ((last - start) / 1000) * Math.PI;
        const pinch = { clientX: x, clientY: y, ctrlKey: true, deltaY: -0.33 * (frames.at(-1) ?? 0) * Math.sin(phase) };
        const move = { pointerId: 1, clientX: x + 300 * Math.sin(phase), clientY: y + 150 * Math.sin(2 * phase) };
        surface.dispatchEvent(
          motion === "zoom" ? new WheelEvent("wheel", pinch) : new PointerEvent("pointermove", move),
        );
        const now = await new Promise(requestAnimationFrame);
        frames.push(now - last);
        last = now;
      }
      return frames;
    },
    [motion, from, SECONDS] as const,
  );
}

async function measure(page: Page, motion: Motion, table: Point): Promise<number[]> {
  const [from, before] = [await pixelAt(page, table), await viewOf(page)];
  const button = motion === "pan" ? "middle" : "left";
  await page.mouse.move(...from);
  if (motion !== "zoom") await page.mouse.down({ button });
  const frames = await perform(page, motion, from);
  if (motion === "guest drag") {
    await expect(page.locator(".drag-card")).toBeVisible();
    await page.keyboard.press("Escape");
  }
  if (motion !== "zoom") await page.mouse.up({ button });
  if (motion === "drag") await page.getByRole("button", { name: "Undo", disabled: false }).click({ timeout: 15_000 });
  else if (motion !== "guest drag") expect(await viewOf(page)).not.toEqual(before);
  return frames;
}

for (const { plan, target } of HALLS) {
  const tables = itemsOf(plan, "table");
  const [middleX, middleY] = plan.room.outline[2].map((length) => length / 2);
  const away = ({ x, y }: { x: number; y: number }) => Math.hypot(x - middleX, y - middleY);
  const { x, y } = tables.reduce((a, b) => (away(a) < away(b) ? a : b));

  const chairs = `${10 * tables.length} ${plan.guests ? "seated guests" : "chairs"}`;

  test(`frames a second with ${tables.length} tables, ${chairs}, and a route to each table`, async ({ page }) => {
    await openPlan(page, plan);
    if (plan.guests) {
      await page.getByRole("tab", { name: "Guests" }).click();
      await button(page, "Colour guests by").click();
      await page.getByRole("menuitem", { name: "Meal" }).click();
    }
    const figures: Record<string, number> = {};
    for (const [view, zoomSteps] of Object.entries({
      "whole plan": 0,
      "zoomed in": 3,
      ...(plan.guests && { "with names": 7 }),
    })) {
      const motions: Motion[] = ["drag", "pan", "zoom", ...(view === "with names" ? ["guest drag" as const] : [])];
      for (const motion of motions) {
        await expect(page.getByRole("button", { name: /^Verdict: (Passed|\d)/ })).toBeVisible({ timeout: 120_000 });
        await button(page, "Fit the whole plan").click();
        for (let step = 0; step < zoomSteps; step++) await button(page, "Zoom in").click();
        const frames = await measure(page, motion, [x, motion === "guest drag" ? y - SEAT_ONE : y]);
        figures[`${motion}, ${view} (target: ${target} or more)`] =
          (1000 * frames.length) / frames.reduce((a, b) => a + b);
        figures[`  longest frame of that ${motion}, ${view} (ms)`] = Math.max(...frames);
      }
    }
    printFigures(`Frames a second, ${tables.length} tables and ${chairs}, no GPU`, figures);
  });
}
