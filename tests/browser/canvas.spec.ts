import AxeBuilder from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import type { Point } from "../../src/geometry/point.ts";
import { pixelAt, surfaceOf, viewOf } from "../support/canvas.ts";
import { block, box, itemIn, roomWith, round } from "../support/editing.ts";
import { stage } from "./agent.ts";
import { expect, test } from "./fixtures.ts";
import { fingersOf, mouseOf } from "./hands.ts";
import { button, openPlan, shownPlan, toast } from "./plans.ts";

const L_SHAPE: Point[] = [
  [0, 0],
  [16_000, 0],
  [16_000, 6000],
  [9000, 6000],
  [9000, 11_000],
  [0, 11_000],
];

const entry = (page: Page, name: string) => page.locator(".entry", { hasText: new RegExp(`^${name}`) }).first();
const ofType = (plan, type: string) => plan.items.filter((item) => item.type === type);
const twoTables = () =>
  roomWith([round("a", 5000, 5000), block("desk", 14_000, 5000, 2000, 800, { label: "Desk", locked: true })]);

/** How many pixels of the plan are painted in exactly a token's colour. */
const pixelsOf = (page: Page, token: string) =>
  page.locator(".canvas-still canvas").evaluate((canvas: HTMLCanvasElement, token) => {
    const swatch = new OffscreenCanvas(1, 1).getContext("2d");
    swatch.fillStyle = getComputedStyle(canvas).getPropertyValue(token);
    swatch.fillRect(0, 0, 1, 1);
    const pixels = (context, width, height) => new Uint32Array(context.getImageData(0, 0, width, height).data.buffer);
    const [colour] = pixels(swatch, 1, 1);
    return pixels(canvas.getContext("2d"), canvas.width, canvas.height).filter((pixel) => pixel === colour).length;
  }, token);

test("an L-shaped hall is drawn and furnished by mouse", async ({ page }) => {
  await openPlan(page, roomWith([]));
  const mouse = mouseOf(page);
  await button(page, "Draw a room outline").click();
  for (const [x, y] of [...L_SHAPE, L_SHAPE[0]]) await mouse.click([x + 40, y - 30]);

  await page.getByRole("tab", { name: "Add" }).click();
  const places = { Entrance: [300, 5500], "Round table, 6 ft": [4000, 3000], Bar: [12_000, 1500] };
  for (const [name, at] of Object.entries(places)) {
    await entry(page, name).click();
    await mouse.click(at as Point);
  }
  await entry(page, "Round table, 6 ft").click();
  await mouse.click([4500, 8500]);
  await mouse.drag([4500, 8500], [7790, 3040]);
  await button(page, "Draw a keep-clear zone").click();
  await mouse.drag([1000, 8000], [4000, 10_000]);

  const plan = await shownPlan(page);
  expect(plan.room.outline).toEqual(L_SHAPE);
  expect(ofType(plan, "door")).toMatchObject([{ x: 0, y: 5500, entrance: true }]);
  expect(ofType(plan, "zone")).toMatchObject([{ outline: box(1000, 8000, 4000, 10_000) }]);
  expect(ofType(plan, "station")).toHaveLength(1);
  const [first, second] = ofType(plan, "table");
  expect([first.number, second.number, second.y]).toEqual([1, 2, first.y]);
  expect(second.x - first.x - first.width - 2 * 500).toBeCloseTo(915, 0);
  await expect(button(page, "Verdict: Passed")).toBeVisible();
});

test("a wall is drawn by typed lengths, and a length that cannot be read is named", async ({ page }) => {
  await openPlan(page, roomWith([]));
  await button(page, "Draw a wall").focus();
  await page.keyboard.type("\nfar\n");
  await expect(page.getByRole("alert")).toContainText("Type a length");
  expect((await new AxeBuilder({ page }).include(".canvas").analyze()).violations).toEqual([]);
  for (const key of ["Backspace", "Backspace", "Backspace", "ArrowLeft", "3", "ArrowUp"])
    await page.keyboard.press(key);
  await page.keyboard.type("6'");
  await page.keyboard.press("Tab");
  await page.keyboard.type("180\n\n");
  const [wall] = ofType(await shownPlan(page), "wall");
  expect(wall.points).toEqual([
    [9500, 6000],
    [9500, 3000],
    [7671.2, 3000],
  ]);
});

test("Escape discards a drag, a locked thing says why it stays, and a drag is one undo step", async ({ page }) => {
  await openPlan(page, twoTables());
  const mouse = mouseOf(page);
  await mouse.carry([5000, 5000], [8000, 8000]);
  await page.keyboard.press("Escape");
  await page.mouse.up();
  await mouse.carry([14_000, 5000], [14_000, 8000]);
  await expect(page.locator(".canvas-hint")).toContainText("Desk is locked");
  await page.mouse.up();
  await expect(toast(page, "Desk is locked")).toBeVisible();
  await expect(button(page, "Undo")).toBeDisabled();

  await mouse.drag([5000, 5000], [8000, 8000]);
  expect(itemIn(await shownPlan(page), "a")).toMatchObject({ x: 8000, y: 8000 });
  await button(page, "Undo").click();
  expect(await shownPlan(page)).toEqual(twoTables());
});

test("the wheel zooms about the pointer, and Fit brings the plan back", async ({ page }) => {
  await openPlan(page, twoTables());
  const [fit, pixel] = [await viewOf(page), await pixelAt(page, [5000, 5000])];
  await page.mouse.move(...pixel);
  await page.mouse.wheel(0, -120);
  await expect.poll(async () => (await viewOf(page)).zoom).toBeGreaterThan(fit.zoom);
  expect((await pixelAt(page, [5000, 5000]))[0]).toBeCloseTo(pixel[0], 0);
  await button(page, "Fit the whole plan").click();
  expect(await viewOf(page)).toEqual(fit);
});

test("failures are red, and a proposal is violet only until it is stale", async ({ page }) => {
  await page.goto("./");
  await expect(surfaceOf(page)).toBeVisible();
  await expect.poll(() => pixelsOf(page, "--fail")).toBeGreaterThan(1000);
  expect(await pixelsOf(page, "--proposed")).toBe(0);
  await stage(page);
  await expect.poll(() => pixelsOf(page, "--proposed")).toBeGreaterThan(20);
  await button(page, "Lock Reception desk").click();
  await expect.poll(() => pixelsOf(page, "--proposed")).toBe(0);
});

test.describe("on a tablet", () => {
  test.use({ viewport: { width: 1366, height: 1024 }, hasTouch: true, isMobile: true });

  test("an L-shaped hall is drawn and furnished by touch", async ({ page }) => {
    await openPlan(page, roomWith([]));
    const fingers = await fingersOf(page);
    await button(page, "Draw a room outline").tap();
    for (const [x, y] of L_SHAPE) await fingers.tap([x + 60, y - 60]);
    await button(page, "Finish").tap();

    await page.getByRole("tab", { name: "Add" }).tap();
    await entry(page, "Entrance").tap();
    await fingers.tap([300, 5500]);
    await entry(page, "Round table, 6 ft").tap();
    await page.getByLabel("Keep placing").tap();
    await fingers.tap([4500, 3000]);
    await fingers.tap([4500, 8000]);
    await button(page, "Done").tap();
    await fingers.drag([4500, 8000], [12_000, 3100]);
    await button(page, "Edit the room's corners").tap();
    await fingers.drag([16_300, 300], [17_300, 300]);

    const plan = await shownPlan(page);
    expect(plan.room.outline).toEqual(L_SHAPE.with(1, [17_000, 0]));
    expect(ofType(plan, "door")).toMatchObject([{ x: 0, y: 5500 }]);
    expect(ofType(plan, "table")).toMatchObject([
      { x: 4500, y: 3000 },
      { x: 12_000, y: 3000 },
    ]);
    await expect(button(page, "Verdict: Passed")).toBeVisible();
  });

  test("a second finger cancels a drag, and pinches", async ({ page }) => {
    await openPlan(page, twoTables());
    const { send } = await fingersOf(page);
    const [{ zoom }, [x, y]] = [await viewOf(page), await pixelAt(page, [5000, 5000])];
    await send("touchStart", [x, y]);
    await send("touchMove", [x + 60, y]);
    await send("touchStart", [x + 60, y], [x + 160, y]);
    await send("touchMove", [x + 10, y], [x + 210, y]);
    await send("touchEnd");
    await expect.poll(async () => (await viewOf(page)).zoom / zoom).toBeCloseTo(2, 1);
    expect(await shownPlan(page)).toEqual(twoTables());
  });
});
