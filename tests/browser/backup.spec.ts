import { smallHall } from "../support/small-hall.ts";
import { expect, test } from "./fixtures.ts";
import { button, downloaded, expectSaved, jsonFile, openPlan, openVersions, saveVersion, shownPlan } from "./plans.ts";
import { ALL_YES, expectChecks, savedPack, sign, signOffDialog } from "./signing.ts";

test("a backup brings a signed plan and its picture to an empty browser", async ({ page, context, baseURL }) => {
  test.slow();
  await page.goto("./");
  const jpeg = (await page.screenshot({ type: "jpeg", quality: 10 })).toString("base64");
  const plan = smallHall({ underlay: { x: 7000, y: 4500, width: 14000, depth: 9000, picture: { jpeg } } });
  await openPlan(page, plan);
  await saveVersion(page, "Rain plan");
  await button(page, "Sign off").click();
  await sign(page);
  await button(signOffDialog(page), "Close").click();
  await expectSaved(page);
  await button(page, "All plans").click();
  const backup = await downloaded(button(page, "Back up everything"));

  await page.goto("icon.svg");
  const devtools = await context.newCDPSession(page);
  await devtools.send("Storage.clearDataForOrigin", { origin: new URL(baseURL).origin, storageTypes: "all" });
  await page.goto("./");
  await button(page, "All plans").click();
  await page.getByLabel("Restore a backup").setInputFiles(jsonFile(backup));
  await button(page, plan.name).click();
  expect(await shownPlan(page)).toEqual(plan);
  await openVersions(page);
  await button(page, "Compare").click();
  await expect(page.getByRole("region", { name: "Comparison" })).toContainText("No differences");

  await button(page, "Sign off").click();
  await expect(signOffDialog(page).getByText(/^By Ana Ruiz/)).toBeVisible();
  await expect(signOffDialog(page)).not.toContainText("Out of date");
  const pack = await savedPack(page);
  await page.goto("./#verify");
  await page.locator("input[type=file]").first().setInputFiles(pack);
  await expectChecks(page, "Verified", ALL_YES);
});
