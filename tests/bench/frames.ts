/** Frames a second while dragging, panning and zooming the built app, in headless Chromium with no GPU. */
import { cpus } from "node:os";
import { chromium, type Page } from "@playwright/test";
import { build, preview } from "vite";
import type { Point } from "../../src/geometry/point.ts";
import { itemsOf } from "../../src/plan/plan.ts";
import { choosePlanFile } from "../browser/fixtures.ts";
import { ballroom } from "../support/ballroom.ts";
import { pixelAt, surfaceOf, viewOf } from "../support/canvas.ts";
import { launchOptions } from "../support/chromium.ts";

const HALLS = [
  { plan: ballroom(1, 20, 10), target: 55 },
  { plan: ballroom(1, 50, 40), target: 30 },
];
const SECONDS = 4;

type Motion = "drag" | "pan" | "zoom";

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

async function measure(page: Page, motion: Motion, table: Point): Promise<{ rate: number; longest: number }> {
  const from = await pixelAt(page, table);
  const before = JSON.stringify(await viewOf(page));
  const button = motion === "pan" ? "middle" : "left";
  await page.mouse.move(...from);
  if (motion !== "zoom") await page.mouse.down({ button });
  const frames = await perform(page, motion, from);
  if (motion === "drag") await page.keyboard.press("Escape");
  if (motion !== "zoom") await page.mouse.up({ button });
  const viewMoved = JSON.stringify(await viewOf(page)) !== before;
  if (viewMoved === (motion === "drag")) throw new Error(`The ${motion} did not happen.`);
  return { rate: (1000 * frames.length) / frames.reduce((a, b) => a + b), longest: Math.max(...frames) };
}

await build({ logLevel: "error" });
const port = Number(process.env.FLOORPROOF_TEST_PORT ?? 4792);
const server = await preview({ preview: { host: "127.0.0.1", port, strictPort: true } });
const options = launchOptions();
const browser = await chromium.launch({ ...options, args: [...(options.args ?? []), "--disable-gpu"] });
console.log(`Chromium ${browser.version()}, 1440 × 900, ${cpus().length} × ${cpus()[0].model}`);

try {
  const rows = [];
  for (const { plan, target } of HALLS) {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, serviceWorkers: "block" });
    await page.goto(`http://127.0.0.1:${port}/`);
    await choosePlanFile(page, plan);
    const tables = itemsOf(plan, "table");
    await page
      .getByRole("application")
      .and(page.locator(`[data-routes="${tables.length + 2}"]`))
      .waitFor();
    const middle = plan.room.outline[2].map((length) => length / 2);
    const away = ({ x, y }: { x: number; y: number }) => Math.hypot(x - middle[0], y - middle[1]);
    const { x, y } = tables.reduce((a, b) => (away(a) < away(b) ? a : b));
    for (const [view, zoomSteps] of [
      ["whole plan", 0],
      ["zoomed in", 3],
    ] as const) {
      for (const motion of ["drag", "pan", "zoom"] as const) {
        await page.getByRole("button", { name: "Fit the whole plan" }).click();
        await page.getByRole("button", { name: "Zoom in" }).click({ clickCount: zoomSteps, trial: zoomSteps === 0 });
        const { rate, longest } = await measure(page, motion, [x, y]);
        const figures = { "frames a second": Math.round(rate), "longest frame, ms": Math.round(longest) };
        rows.push({ tables: tables.length, view, motion, ...figures, target, met: rate >= target });
      }
    }
    await page.close();
  }
  console.table(rows);
  if (rows.some(({ met }) => !met)) process.exitCode = 1;
} finally {
  await browser.close();
  await server.close();
}
