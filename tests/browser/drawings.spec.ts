import type { Page } from "@playwright/test";
import { readDxf } from "../../src/exchange/drawings/dxf/read.ts";
import { planOfRoom } from "../../src/exchange/drawings/plan.ts";
import { previewOf } from "../../src/exchange/drawings/preview.ts";
import { boxOf } from "../../src/geometry/box.ts";
import { pixelAt } from "../support/canvas.ts";
import { hallDxf } from "../support/dxf.ts";
import { expectAccessible } from "./axe.ts";
import {
  chooseDrawing,
  DXF_INPUT,
  openNewPlanDialog,
  PICTURE_INPUT,
  pick,
  roomPdf,
  TOP_CORNERS,
  traceOutline,
  viewerOf,
} from "./drawings.ts";
import { choosePlanFile, expect, test } from "./fixtures.ts";
import { button, downloaded, expectSaved, jsonFile, openPlan, planName, saveVersion, shownPlan } from "./plans.ts";

async function confirmLength(page: Page, length: string) {
  await page.getByLabel("Real length").fill(length);
  await page.getByLabel("Real length").press("Enter");
}

test("a DXF in the wrong unit becomes a room at its true size, with doors", async ({ page }) => {
  test.slow();
  await page.goto("./");
  await openNewPlanDialog(page);
  await chooseDrawing(page, DXF_INPUT, "Half.dxf", hallDxf().subarray(0, 500));
  await expect(page.getByRole("alert")).toContainText("Half.dxf cannot be used. The drawing is cut short");
  await page.keyboard.press("Escape");

  await chooseDrawing(page, DXF_INPUT, "Hall.dxf", hallDxf());
  await expect(page.getByText("The file says millimetres")).toBeVisible();
  await page.getByText("Skipped 1 thing").click();
  await expectAccessible(page, "1 TEXT (text or a dimension)");
  await page.getByLabel("FURNITURE").selectOption("Columns");
  await page.getByLabel("Drawn in").selectOption("feet");
  await expect(page.getByText(/^5486 mm by 3658 mm.* 3 columns/)).toBeVisible();
  await button(page, "Next").click();

  await page.getByRole("dialog", { name: "Import" }).getByLabel("Rule pack").selectOption("essentials");
  await page.getByLabel("Real length").fill("18");
  await page.getByLabel("Real length").blur();
  await expectAccessible(page, "It will be resized to 328%");
  await button(page, "Confirm this length").click();

  await expect(page.getByText("Mark the doors")).toBeVisible();
  await pick(page, [300, 6300]);
  await page.getByRole("group", { name: "Door 1" }).getByLabel("Step-free").check();
  await pick(page, [3000, 12_300]);
  await expectAccessible(page, "Door 2");
  await button(page, "Close").click();
  await button(page, "Keep going").click();
  await button(page, "Create plan").click();

  await expect(page.getByText("Passed these checks")).toBeVisible();
  const { room, scale, items } = await shownPlan(page);
  expect(Object.values(boxOf(room.outline)).map(Math.round)).toEqual([300, 300, 18_300, 12_300]);
  expect(scale).toMatchObject({ source: "dxf", confirmed: { length: 18_000 } });
  expect(items.filter(({ type }) => type === "door")).toMatchObject([{ width: 1800 }, { width: 900 }]);
});

test("a room from the command line has its scale confirmed by keyboard, in one undo step", async ({ page }) => {
  const { room } = previewOf(readDxf(hallDxf()));
  await openPlan(page, planOfRoom(room, { name: "Hall", pack: "essentials", units: "metric" }));
  await button(page, "Confirm a length").click();
  await expect(viewerOf(page)).not.toHaveAttribute("data-view", /"zoom":1,/);
  for (const key of ["Enter", "ArrowRight", "ArrowRight", "Enter"]) await viewerOf(page).press(key);
  await confirmLength(page, "1.5");
  await expect(button(page, "Confirm a length")).toBeHidden();
  const { scale, room: resized } = await shownPlan(page);
  expect(scale.confirmed.length).toBe(1500);
  expect(boxOf(resized.outline).maxX).toBeGreaterThan(20_000);
  await page.getByRole("button", { name: /^Undo/ }).click();
  await expect(button(page, "Confirm a length")).toBeVisible();
});

/** How many characters each of the database's stores holds. */
const storedSizes = (page: Page) =>
  page.evaluate(async () => {
    const settled = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const database = await settled(indexedDB.open("floorproof"));
    const sizes = {};
    for (const name of database.objectStoreNames) {
      sizes[name] = JSON.stringify(await settled(database.transaction(name).objectStore(name).getAll())).length;
    }
    database.close();
    return sizes;
  });

/** Whether the word in the middle of `roomPdf`'s room is on the canvas. */
async function showsPicture(page: Page): Promise<boolean> {
  const [x, y] = await pixelAt(page, [20_000, 15_000]);
  return page.evaluate(
    ([x, y]) => {
      const canvas = document.querySelector(".canvas-still canvas");
      const { left, top } = canvas.getBoundingClientRect();
      return canvas
        .getContext("2d")
        .getImageData(x - left - 30, y - top - 10, 60, 20)
        .data.some((level) => level < 170);
    },
    [x, y],
  );
}

test("a PDF page is traced, and its picture is stored once and travels in files", async ({ page, browser }) => {
  test.slow();
  await page.goto("./");
  await openNewPlanDialog(page);
  await chooseDrawing(page, PICTURE_INPUT, "Ballroom.pdf", await roomPdf(2));
  await page.getByLabel("Page", { exact: true }).selectOption("2");
  for (const corner of TOP_CORNERS) await pick(page, corner);
  await expectAccessible(page, "To use another length");
  await confirmLength(page, "30");
  await traceOutline(page, 30_000);
  await expect.poll(() => showsPicture(page)).toBe(true);
  await saveVersion(page, "Traced");

  await button(page, "Room and units").click();
  await button(page, "Remove the picture").click();
  await expect.poll(() => showsPicture(page)).toBe(false);
  await page.reload();
  await page.getByRole("button", { name: /^Undo/ }).click();
  await expect.poll(() => showsPicture(page)).toBe(true);
  await expectSaved(page);

  const plan = await shownPlan(page);
  const { length } = plan.underlay.picture.jpeg;
  expect(boxOf(plan.room.outline)).toEqual({ minX: 5000, minY: 5000, maxX: 35_000, maxY: 25_000 });
  expect(plan.underlay.width / 40_000).toBeCloseTo(1, 2);
  const { pictures, snapshots, versions } = await storedSizes(page);
  expect(pictures / length).toBeCloseTo(1);
  expect(snapshots + versions).toBeLessThan(length / 4);

  await button(page, "All plans").click();
  const backup = await downloaded(button(page, "Back up everything"));
  const elsewhere = await browser.newPage();
  await elsewhere.goto("./");
  await choosePlanFile(elsewhere, { ...plan, name: "From the file" });
  await expect(planName(elsewhere)).toHaveValue("From the file");
  await expect.poll(() => showsPicture(elsewhere)).toBe(true);
  await button(elsewhere, "All plans").click();
  await elsewhere.getByLabel("Restore a backup").setInputFiles(jsonFile(backup));
  await button(elsewhere, "Ballroom").click();
  expect(await shownPlan(elsewhere)).toEqual(plan);
  await elsewhere.close();
});

test("a photo goes under an open plan, and files that cannot be used are refused", async ({ page }) => {
  await page.goto("./");
  const photo = await page.screenshot();
  await button(page, "Room and units").click();
  const input = "Lay a PDF or photo under the plan";
  for (const [bytes, cause] of [
    [photo.subarray(0, 30), "not a picture that this browser can read"],
    [(await roomPdf()).subarray(0, 200), "The PDF is damaged"],
    [Buffer.alloc(0), "The file is empty"],
  ]) {
    await chooseDrawing(page, input, "Plan", bytes);
    await expect(page.getByRole("alert")).toContainText(cause);
    await button(page, "Close").click();
  }
  await chooseDrawing(page, input, "Plan.png", photo);
  for (const x of [-3600, 3600]) await pick(page, [x, 0]);
  await confirmLength(page, "10 m");
  await page.getByLabel("Picture turned by").fill("90");
  await page.getByLabel("Picture turned by").press("Enter");
  await expectAccessible(page, "A person confirmed a length of 10 m");
  const { underlay } = await shownPlan(page);
  expect(underlay.rotation).toBe(90);
  expect(underlay.width / 20_000).toBeCloseTo(1, 2);
});
