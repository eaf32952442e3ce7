import type { Page } from "@playwright/test";
import { hall, stageAt } from "../support/venues.ts";
import { expectAccessible } from "./axe.ts";
import { expect, test } from "./fixtures.ts";
import { button, openPlan, shownPlan } from "./plans.ts";

test.slow();

async function openDialog(page: Page, tab: string) {
  await button(page, "Lay out the room").click();
  await page.getByRole("tab", { name: tab }).click();
  return page.getByRole("dialog");
}

const tableNumbers = async (page: Page) => (await shownPlan(page)).items.flatMap(({ number }) => number ?? []);

test.beforeEach(async ({ page }) => {
  await page.goto("./");
  await openPlan(page, hall(20_000, 17_000, "uk", [stageAt(10_000)]));
});

test("a banquet is proposed and approved, and more seats join it", async ({ page }) => {
  const dialog = await openDialog(page, "Fill");
  await expectAccessible(page, "Unlocked tables and chairs are replaced.");
  await dialog.getByLabel("Guests").fill("80");
  await page.keyboard.press("Enter");
  await expect(page.getByText("Banquet for 80").first()).toBeVisible({ timeout: 30_000 });
  expect(await tableNumbers(page)).toEqual([]);
  await button(page, "Approve").click();
  await expect(page.getByText("Passed these checks").first()).toBeVisible();

  await openDialog(page, "Add seats");
  await dialog.getByLabel("More seats").fill("14");
  await button(dialog, "Fit them in").click();
  await expect(page.getByText("14 more seats").first()).toBeVisible({ timeout: 30_000 });
  await button(page, "Approve").click();
  await expect.poll(() => tableNumbers(page)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
});

test("a shortfall in stock is told before anything is proposed", async ({ page }) => {
  const dialog = await openDialog(page, "Stock");
  await dialog.getByLabel("Add a size of table").selectOption("Rounds of 1829 mm");
  await dialog.getByRole("textbox", { name: "Rounds of 1829 mm" }).fill("5");
  await expectAccessible(page, "Layouts use no more than the venue has.");
  await dialog.getByRole("tab", { name: "Fill" }).click();
  await dialog.getByLabel("Guests").fill("80");
  await button(dialog, "Lay out").click();
  await expect(dialog.getByText("Only 50 of the 80 fit.")).toBeVisible({ timeout: 30_000 });
  await button(dialog, "Propose banquet for 50").click();
  await expect(button(page, "Approve")).toBeVisible();
});

test("the capacity chart can be cancelled, and proposes any of its layouts", async ({ page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  const dialog = await openDialog(page, "How many fit?");
  await button(dialog, "Cancel").click();
  await expect(dialog.getByRole("progressbar")).toHaveCount(0);
  await button(dialog, "Count").click();
  await expect(dialog.getByRole("listitem")).toHaveCount(7, { timeout: 60_000 });
  await expectAccessible(page, "Passes these checks");
  await dialog.getByRole("button", { name: /Propose Theatre/ }).click();
  await expect(page.getByText(/Theatre for \d+/).first()).toBeVisible();
});
