import clinic from "../../layouts/clinic.json" with { type: "json" };
import { smallHall } from "../support/small-hall.ts";
import { choosePlanFile, expect, test } from "./fixtures.ts";
import {
  button,
  cards,
  chooseFromCard,
  downloaded,
  expectPlans,
  jsonFile,
  openPlan,
  openVersions,
  planName,
  rename,
  saveVersion,
  shownPlan,
  showUnsignedReceipt,
  toast,
} from "./plans.ts";

const goHome = (page) => button(page, "All plans").click();

async function giveName(page, name) {
  await page.getByRole("dialog").getByLabel("Name").fill(name);
  await page.keyboard.press("Enter");
}

test("opening a file always makes a new plan, and a bad file changes nothing", async ({ page }) => {
  await openPlan(page, smallHall());
  await rename(page, "Edited hall");
  await choosePlanFile(page, "{ not JSON");
  await expect(toast(page, "not valid JSON")).toBeVisible();
  await choosePlanFile(page, smallHall());
  await expect(planName(page)).toHaveValue("Small hall");
  await goHome(page);
  await expectPlans(page, [clinic.name, "Edited hall", "Small hall"]);
});

test("a plan starts from measurements or from a template", async ({ page }) => {
  await page.goto("./");
  await goHome(page);
  await button(page, "New plan").click();
  await page.getByLabel("Plan name").fill("Borrowed hall");
  await button(page, "Create plan").click();
  expect(await shownPlan(page)).toMatchObject({ name: "Borrowed hall", items: [] });

  await goHome(page);
  await button(page.getByRole("region", { name: "Start from a template" }), clinic.name).click();
  expect(await shownPlan(page)).toEqual(clinic);
  await goHome(page);
  await expectPlans(page, [clinic.name, clinic.name, "Borrowed hall"]);
});

test("plans are duplicated, renamed, deleted and brought back", async ({ page }) => {
  await openPlan(page, smallHall());
  await goHome(page);
  await chooseFromCard(page, "Small hall", "Duplicate");
  await chooseFromCard(page, "Small hall (copy)", "Rename");
  await giveName(page, "Annexe");
  await expectPlans(page, [clinic.name, "Small hall", "Annexe"]);

  await chooseFromCard(page, "Annexe", "Delete");
  await expectPlans(page, [clinic.name, "Small hall"]);
  await button(toast(page, "Deleted"), "Undo").click();
  await expectPlans(page, [clinic.name, "Small hall", "Annexe"]);

  await chooseFromCard(page, "Small hall", "Delete");
  await page.getByText("Recently deleted (1)").click();
  await button(page, "Delete for good…").click();
  await button(page, "Delete for good").click();
  await expect(page.getByText("Recently deleted")).toBeHidden();
  await page.reload();
  expect(await shownPlan(page)).toEqual(smallHall({ name: "Annexe" }));
});

test("a room is reused with none of its people", async ({ page }) => {
  const guests = [{ id: "g1", name: "Ada", table: "t1", wheelchair: true }];
  await openPlan(page, smallHall({ guests, rules: [{ id: "r1", type: "at-table", guests: ["g1"], tables: ["t1"] }] }));
  await goHome(page);
  await chooseFromCard(page, "Small hall", "Reuse the room");
  await giveName(page, "Next year");
  expect(await shownPlan(page)).toEqual(smallHall({ name: "Next year" }));
});

test("one file backs up and restores everything, and replaces nothing", async ({ page, context, baseURL }) => {
  await openPlan(page, smallHall());
  await saveVersion(page, "Rain plan");
  await showUnsignedReceipt(page);
  await button(page, "Close").click();
  await goHome(page);
  await expect(page.getByText("Never backed up")).toBeVisible();
  const backup = await downloaded(button(page, "Back up everything"));
  await expect(page.getByText("Last backed up today")).toBeVisible();
  backup.ownItems.push({ id: "own", name: "Our round", items: [smallHall().items[2]] });
  const restore = () => page.getByLabel("Restore a backup").setInputFiles(jsonFile(backup));

  await button(page, "Small hall").click();
  await rename(page, "Later work");
  await goHome(page);
  await restore();
  await expectPlans(page, [clinic.name, "Later work", "Small hall"]);
  await restore();
  await expect(toast(page, "here already")).toBeVisible();
  await expect(cards(page)).toHaveCount(3);

  await page.goto("icon.svg");
  const devtools = await context.newCDPSession(page);
  await devtools.send("Storage.clearDataForOrigin", { origin: new URL(baseURL).origin, storageTypes: "all" });
  await page.goto("./");
  await goHome(page);
  await restore();
  await expect(toast(page, "Restored 2 plans")).toBeVisible();
  const again = await downloaded(button(page, "Back up everything"));
  expect(again.plans).toEqual(expect.arrayContaining(backup.plans));
  expect(again.ownItems).toEqual(backup.ownItems);
  await button(page, "Small hall").click();
  await expect(page.getByRole("button", { name: /^Receipt/ })).toBeVisible();
  await openVersions(page);
  await expect(page.getByRole("listitem", { name: "Rain plan" })).toBeVisible();
});

test("a file that is no backup restores nothing", async ({ page }) => {
  await page.goto("./");
  await goHome(page);
  const backup = await downloaded(button(page, "Back up everything"));
  const plans = [{ ...backup.plans[0], id: "sound" }, { id: "unsound" }];
  for (const [content, cause] of [
    [smallHall(), "single plan"],
    [{ ...backup, version: 2 }, "newer Floorproof"],
    [{ ...backup, plans }, "name is missing"],
  ]) {
    await page.getByLabel("Restore a backup").setInputFiles(jsonFile(content));
    await expect(toast(page, cause)).toBeVisible();
  }
  await expectPlans(page, [clinic.name]);
});

test("a backup with a damaged receipt is restored, and its plan can still be downloaded", async ({ page }) => {
  await page.goto("./");
  await goHome(page);
  const backup = await downloaded(button(page, "Back up everything"));
  const snapshot = { plan: smallHall(), receipts: [{ receipt: null }] };
  const plans = [{ ...backup.plans[0], id: "damaged", name: "Damaged", snapshot }];
  await page.getByLabel("Restore a backup").setInputFiles(jsonFile({ ...backup, plans }));
  expect(await downloaded(button(page, "Download Damaged"))).toEqual(smallHall());
});
