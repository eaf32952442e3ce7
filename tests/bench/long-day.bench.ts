import { expect, type Page, test } from "@playwright/test";
import { itemsOf } from "../../src/plan/plan.ts";
import { callTool, stage } from "../browser/agent.ts";
import { button, expectSaved, openPlan } from "../browser/plans.ts";
import { ballroom, withFullHouse } from "../support/ballroom.ts";
import { pixelAt } from "../support/canvas.ts";
import { printFigures } from "./measure.ts";

const plan = withFullHouse(ballroom(1, 20, 10), 1);
const tables = itemsOf(plan, "table");

/** A busy minute: twenty moves of a table, an undo and a redo, two questions from an agent, and a proposal applied. */
async function workAMinute(page: Page, minute: number): Promise<void> {
  for (let i = 0; i < 2; i++) {
    const { x, y } = tables[(2 * minute + i) % tables.length];
    await page.mouse.click(...(await pixelAt(page, [x, y])));
    for (let nudge = 0; nudge < 10; nudge++) await page.keyboard.press(nudge % 2 ? "ArrowLeft" : "ArrowRight");
  }
  await page.keyboard.press("ControlOrMeta+z");
  await page.keyboard.press("ControlOrMeta+Shift+z");
  await callTool(page, "run_route_audit");
  await callTool(page, "find_guests");
  const { proposalHash } = await stage(page, [{ type: "move", ids: [tables.at(-1 - minute).id], by: [10, 0] }]);
  await button(page, "Approve").click();
  await expect(button(page, "Apply")).toBeVisible();
  expect(await callTool(page, "apply_layout_patch", { proposalHash })).toMatchObject({ ok: true });
}

/** Of the page, after collecting its garbage, and of all that it has stored, as JSON in which, as in storage, a shared record stands once. */
async function megabytes(page: Page): Promise<{ heap: number; stored: number }> {
  await expectSaved(page);
  await page.requestGC();
  const { usedSize } = await (await page.context().newCDPSession(page)).send("Runtime.getHeapUsage");
  const stored = await page.evaluate(async () => {
    const result = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const database = await result(indexedDB.open("floorproof"));
    const stores = [...database.objectStoreNames].map((name) => database.transaction(name).objectStore(name));
    const records = await Promise.all(stores.map((store) => result(store.getAll())));
    database.close();
    const seen = new Set();
    const once = (_key, value) => (typeof value !== "object" ? value : seen.has(value) ? 0 : seen.add(value) && value);
    return JSON.stringify(records, once).length;
  });
  return { heap: usedSize / 1e6, stored: stored / 1e6 };
}

test("memory and stored size over an hour's work on 200 tables and 2,000 guests", async ({ page }) => {
  await openPlan(page, plan);
  const figures: Record<string, number> = {};
  for (let minute = 1; minute <= Number(process.env.MINUTES ?? 60); minute++) {
    await workAMinute(page, minute);
    if (minute > 1 && minute % 20 > 0) continue;
    const { heap, stored } = await megabytes(page);
    figures[`minute ${minute}, the page's heap (MB)`] = heap;
    figures[`minute ${minute}, stored (MB)`] = stored;
  }
  printFigures("An hour's work", figures);
});
