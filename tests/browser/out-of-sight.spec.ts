// Nothing acts on a plan that is covered or no longer open, and nothing of such a plan stays on screen.

import type { Page, Route } from "@playwright/test";
import { plantedHall } from "../support/signing.ts";
import { smallHall } from "../support/small-hall.ts";
import { callTool, stage } from "./agent.ts";
import { expect, test } from "./fixtures.ts";
import {
  button,
  cards,
  chooseFromCard,
  expectSaved,
  jsonFile,
  openPlan,
  openVersions,
  saveVersion,
  shownPlan,
} from "./plans.ts";

const dialog = (page: Page) => page.getByRole("dialog");

/** Keeps the next write's transaction open, as a slow disk would. Resolves to what lets it finish. */
async function slowNextWrite(page: Page) {
  await page.evaluate(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...request) {
      const begun = transaction.apply(this, request);
      if (begun.mode !== "readwrite") return begun;
      IDBDatabase.prototype.transaction = transaction;
      const spin = () => {
        if (window.isWriting) begun.objectStore("facts").count().onsuccess = spin;
      };
      window.isWriting = true;
      spin();
      return begun;
    };
  });
  return () => page.evaluate(() => delete window.isWriting);
}

test("no key acts behind a dialog, and Escape drops a half-typed limit", async ({ page }) => {
  await openPlan(page, smallHall());
  await page.keyboard.press("Control+a");

  const loading = new Promise<Route>((resolve) => page.route("**/VersionsDialog-*.js", resolve));
  await openVersions(page);
  await page.keyboard.press("l");
  await (await loading).continue();
  await button(dialog(page), "Close").click();

  await page.keyboard.press("g");
  await page.getByLabel("Columns").fill("4");
  await page.mouse.click(5, 500);
  await page.keyboard.press("l");
  await button(dialog(page), "Close").click();

  await page.getByRole("button", { name: /^Rules:/ }).click();
  const limit = page.getByRole("group", { name: "The venue's own limits" }).getByRole("textbox").first();
  await limit.fill("300");
  await page.keyboard.press("Escape");
  await expect(limit).toHaveValue("");
  await page.keyboard.press("Escape");
  expect(await shownPlan(page)).toEqual(smallHall());
});

test("the rota keeps its keys from a drawing, and its forms from an agent's proposal", async ({ page }) => {
  await openPlan(page, smallHall());
  await button(page, "Draw a wall").click();
  await button(page, "Add a crew").click();
  await button(page, "Import staff").click();
  await dialog(page).getByRole("textbox").fill("Rose Menon");
  expect(await stage(page, [{ type: "move", ids: ["t2"], by: [100, 0] }])).toMatchObject({ ok: true });
  await expect(dialog(page).getByRole("textbox")).toHaveValue("Rose Menon");
  await page.keyboard.press("Escape");
  await expect(dialog(page)).toBeHidden();
  await page.keyboard.press("Control+z");
  await expect(button(page, "Add a crew")).toBeVisible();
  await expect(page.getByLabel("Length of the next side")).toBeVisible();

  await button(page, "All plans").click();
  await page.getByLabel("Open plan").setInputFiles(jsonFile({ ...smallHall(), name: "Another hall" }));
  await expect(button(page, "Select")).toHaveAttribute("aria-pressed", "true");
});

test("a closed event leaves nobody on its card, or in another tab's comparison or dialog", async ({
  page,
  context,
}) => {
  const plan = plantedHall();
  await openPlan(page, plan);
  await saveVersion(page, "First");
  await expectSaved(page);
  const other = await context.newPage();
  await other.goto("./");
  await openVersions(other);
  await button(other, "Compare").click();
  await other.getByRole("tab", { name: "Seating" }).click();
  await button(other, "New rule").click();
  await expect(dialog(other)).toContainText("Imogen");

  await button(page, "All plans").click();
  await expect(cards(page).first()).toContainText("guests");
  await chooseFromCard(page, plan.name, "Close event");
  const release = await slowNextWrite(page);
  await button(page, "Erase its people").click();
  await page.waitForFunction(() => window.isWriting);
  await callTool(page, "get_layout_state");
  // Long enough for the call to be due for saving.
  await page.waitForTimeout(500);
  await release();
  await expect(cards(page).first()).toContainText("Closed event");
  await expect(cards(page).first()).not.toContainText("guests");
  await expect(cards(page)).toHaveCount(2);
  await expect(dialog(other)).toBeHidden();
  await expect(other.getByRole("region", { name: "Comparison" })).toBeHidden();
});

test("a deleted plan is out of an agent's reach, and its calls do not bring it back", async ({ page }) => {
  await openPlan(page, smallHall({ name: "Gone" }));
  await button(page, "All plans").click();
  await chooseFromCard(page, "Gone", "Delete");
  await expect(page.getByText("Recently deleted (1)")).toBeVisible();
  expect((await callTool(page, "get_layout_state")).name).not.toBe("Gone");
  await page.reload();
  await button(page, "All plans").click();
  await expect(page.getByText("Recently deleted (1)")).toBeVisible();
});
