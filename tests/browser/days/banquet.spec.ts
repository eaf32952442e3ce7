import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { FOOT } from "../../../src/geometry/length.ts";
import type { Point } from "../../../src/geometry/point.ts";
import { audit, verifyReceipt } from "../../../src/index.ts";
import { readPdf } from "../../support/paper.ts";
import { expectAccessible } from "../axe.ts";
import { traceBallroom } from "../drawings.ts";
import { expect, test } from "../fixtures.ts";
import { mouseOf } from "../hands.ts";
import { button, downloaded, shownPlan } from "../plans.ts";
import { saved, sign, signOffDialog } from "../signing.ts";

test.use({ locale: "en-US" });

const WIDTH = 100 * FOOT;
const SOLVING = { timeout: 90_000 };

/** Picks a thing from the catalogue, and puts it so many feet from the ballroom's top left corner. */
async function put(page: Page, name: string, [across, down]: Point): Promise<void> {
  await page
    .getByRole("tabpanel", { name: "Add" })
    .getByRole("button", { name: new RegExp(`^${name}`) })
    .click();
  await mouseOf(page).click([WIDTH / 6 + across * FOOT, WIDTH / 6 + down * FOOT]);
}

async function approve(page: Page): Promise<void> {
  await button(page, "Approve").click(SOLVING);
  await expect(page.getByText("Passed these checks")).toBeVisible(SOLVING);
}

/** Signs the layout, and gives its receipt. */
async function signOff(page: Page) {
  await button(page, "Sign off").click();
  await sign(page);
  await button(page, "Open the receipt").click();
  const receipt = await downloaded(button(page, "Download receipt"));
  await page.keyboard.press("Escape");
  await button(signOffDialog(page), "Close").click();
  return receipt;
}

async function printed(page: Page, sheet: string): Promise<string> {
  await button(page, "Print and export").click();
  await page.getByRole("radio", { name: sheet }).check();
  const pages = await readPdf(new Uint8Array(readFileSync(await saved(button(page, "Download PDF")))));
  await button(page, "Close").click();
  return pages.map(({ text }) => text).join(" ");
}

const seatsIn = ({ items }) => items.flatMap(({ seats }) => seats ?? []);

test("a ballroom is traced, laid out for 220, signed and printed, and then takes 14 more", async ({ page }) => {
  test.setTimeout(300_000);
  await page.goto("./");
  await traceBallroom(page, WIDTH, "us");

  await test.step("the findings lead to the doors, and then to the room's use", async () => {
    await expect(button(page, "Add doors")).toBeVisible();
    await expect(button(page, "Fix")).toBeHidden();
    await button(page, "Add doors").click();
    await expect(page.getByRole("button", { name: /^Entrance/ })).toBeInViewport();
    await put(page, "Entrance", [50, 66]);
    await put(page, "Fire exit", [0, 13]);
    await put(page, "Fire exit", [100, 13]);
    await expectAccessible(page, "How will the room be used?");
    await button(page, "Tables and chairs").click();
    await expect(page.getByText("Passed these checks")).toBeVisible();
  });

  await test.step("220 at rounds", async () => {
    await button(page, "Lay out the room").click();
    await page.getByRole("textbox", { name: "Guests" }).fill("220");
    await page.keyboard.press("Enter");
    await approve(page);
  });

  await test.step("a stage, a dance floor and a buffet, for which the tables make way", async () => {
    await put(page, "Stage", [50, 4]);
    await put(page, "Dance floor", [50, 18]);
    await put(page, "Buffet", [13, 64.5]);
    await button(page, "Fix").click();
    await approve(page);
  });

  const dinner = await shownPlan(page);
  const having = (role: string) => dinner.items.filter((item) => item.role === role);
  expect(seatsIn(dinner)).toEqual(Array(22).fill(10));
  expect([having("stage"), having("dance-floor"), having("buffet")]).toMatchObject([[{}], [{}], [{ rotation: 180 }]]);
  expect([dinner.pack, audit(dinner).verdict]).toEqual(["us", "pass"]);
  const first = await signOff(page);
  const setUp = await printed(page, "Set-up sheet");
  expect(setUp).toMatch(/22 Table 72 in round.*Table 22.*Dance floor 15 ft × 15 ft.*Layout signed off/);
  expect(setUp).not.toContain("DRAFT");

  await test.step("14 more guests, and nobody moves", async () => {
    await button(page, "Lay out the room").click();
    await page.getByRole("tab", { name: "Add seats" }).click();
    await page.getByLabel("More seats").fill("14");
    await page.keyboard.press("Enter");
    await approve(page);
    await expect(page.getByRole("button", { name: "Layout Out of date" })).toBeVisible();
  });

  const fuller = await shownPlan(page);
  expect(fuller.items).toEqual(expect.arrayContaining(dinner.items));
  expect(seatsIn(fuller).slice(22)).toEqual([7, 7]);
  const draft = await printed(page, "Changes since sign-off");
  expect(draft).toContain("DRAFT");
  const second = await signOff(page);
  const final = await printed(page, "Changes since sign-off");
  expect(final).not.toContain("DRAFT");
  for (const sheet of [draft, final]) {
    expect(sheet).toContain(`Since version ${first.body.planHash.slice(0, 8)}`);
    expect(sheet.match(/Table \d+ \w+ \w+/g)).toEqual(["Table 23 Is added", "Table 24 Is added"]);
  }
  expect((await verifyReceipt(second, fuller)).result).not.toBe("failed");
  expect((await verifyReceipt(first, fuller)).result).toBe("failed");
});
