import type { Page } from "@playwright/test";
import { clinic, dinner, nudge } from "../support/workspace.ts";
import { stage } from "./agent.ts";
import { expectAccessible } from "./axe.ts";
import { choosePlanFile, expect, test } from "./fixtures.ts";
import {
  button,
  chooseFromCard,
  expectSaved,
  openVersions,
  rename,
  saveVersion,
  showUnsignedReceipt,
} from "./plans.ts";

async function expectAccessibleDialog(page: Page, landmark: string | RegExp): Promise<void> {
  await expect(page.getByRole("dialog")).toBeVisible();
  await expectAccessible(page, landmark);
  await button(page.getByRole("dialog"), "Close").click();
}

for (const colorScheme of ["light", "dark"] as const) {
  test.describe(`axe finds nothing, ${colorScheme},`, () => {
    test.use({ colorScheme });
    test.slow();
    test.beforeEach(({ page }) => page.goto("./"));

    test("in findings, proposals and receipts", async ({ page }) => {
      await page.getByRole("list", { name: "Findings" }).getByRole("button").first().click();
      await expectAccessible(page, "Source:");
      await stage(page, [{ type: "remove", ids: ["booth-2"] }, ...nudge("reception", -400)]);
      await page
        .getByRole("tabpanel", { name: /Proposal/ })
        .getByText("Details")
        .click();
      await expectAccessible(page, "Weakens the checks.");
      await button(page, "Lock Reception desk").click();
      await expectAccessible(page, "This proposal is out of date");
      await stage(page);
      await button(page, "Approve").click();
      await button(page, "Apply").click();
      await expectAccessible(page, "Passed these checks");
      await button(page, "Undo").click();
      await showUnsignedReceipt(page);
      await expectAccessibleDialog(page, "Receipts for this plan");
      await choosePlanFile(page, { ...dinner, items: dinner.items.slice(1) });
      await expect(page).toHaveTitle(/Dinner/);
      await button(page, "Fix").click();
      await expectAccessibleDialog(page, "No way was found");
      await choosePlanFile(page, { ...dinner, name: "Empty", items: dinner.items.slice(1), guests: [], rules: [] });
      await expect(page).toHaveTitle(/Empty/);
      await button(page, "Fix").click();
      await expectAccessible(page, "No fix was found");
    });

    test("in the editor and its dialogs", async ({ page }) => {
      await button(page, "Room and units").click();
      await button(page, "Draw a wall").click();
      await page.getByRole("tab", { name: "Proposal" }).click();
      await expectAccessible(page, "Nothing is proposed");
      await button(page, "Cancel").click();
      await button(page, "Measure").hover();
      await expectAccessible(page, /^Measure/);
      await button(page, "Keyboard shortcuts").click();
      await expectAccessibleDialog(page, "Keyboard shortcuts");
      await button(page, "Reception desk").click();
      await page.getByRole("tab", { name: "Add" }).click();
      await button(page, "More actions").click();
      await expectAccessible(page, "Repeat in a grid…");
      await page.getByRole("menuitem", { name: "Repeat in a grid" }).click();
      await expectAccessibleDialog(page, "Gap across");
      await button(page, "More actions").click();
      await page.getByRole("menuitem", { name: "Save as my item" }).click();
      await expectAccessibleDialog(page, "Item name");
    });

    test("among versions and on the home screen", async ({ page }) => {
      await saveVersion(page, "Rain plan");
      await openVersions(page);
      await expectAccessible(page, "Compare");
      await button(page, "Compare").click();
      await expectAccessible(page, "Rain plan");
      await button(page, "All plans").click();
      await button(page, "New plan").click();
      await expectAccessibleDialog(page, "Create plan");
      await chooseFromCard(page, clinic.name, "Rename");
      await expectAccessibleDialog(page, "Rename");
      await chooseFromCard(page, clinic.name, "Delete");
      await page.getByText("Recently deleted").click();
      await expectAccessible(page, "Delete for good…");
      await button(page, "Delete for good…").click();
      await expectAccessibleDialog(page, "Delete for good");
    });

    test("on a phone, with a failing store, and after a crash", async ({ page }) => {
      await page.setViewportSize({ width: 375, height: 667 });
      await expectSaved(page);
      await expectAccessible(page, "Wheelchair route");
      await page.evaluate(() => {
        IDBObjectStore.prototype.put = () => {
          throw new DOMException("Full", "QuotaExceededError");
        };
      });
      await rename(page, "No room");
      await expectAccessible(page, "Your changes are not being saved");
      await page.route("**/VersionsDialog-*.js", (route) => route.abort());
      await openVersions(page);
      await expectAccessible(page, "Something went wrong");
    });
  });
}
