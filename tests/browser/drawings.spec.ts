import { importHall, traceBallroom } from "./drawings.ts";
import { expect, test } from "./fixtures.ts";
import { shownPlan } from "./plans.ts";

test("a DXF becomes a room that passes", async ({ page }) => {
  await page.goto("./");
  await importHall(page);
  await expect(page.getByText("Passed these checks").first()).toBeVisible();
});

test("a PDF is traced", async ({ page }) => {
  await page.goto("./");
  await traceBallroom(page);
  expect((await shownPlan(page)).room.outline).toEqual([
    [5000, 5000],
    [35000, 5000],
    [35000, 25000],
    [5000, 25000],
  ]);
});
