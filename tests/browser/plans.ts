// Steps that the tests of storage, the home screen and versions share.
import { readFileSync } from "node:fs";
import type { Locator, Page } from "@playwright/test";
import { choosePlanFile, expect } from "./fixtures.ts";

export const button = (within: Page | Locator, name: string) => within.getByRole("button", { name, exact: true });
export const planName = (page: Page) => page.getByRole("textbox", { name: "Plan name" });
export const expectSaved = (page: Page) => expect(page.getByText("Saved", { exact: true })).toBeVisible();
export const toast = (page: Page, text: string | RegExp) => page.locator(".toast", { hasText: text });
export const cards = (page: Page) => page.getByRole("region", { name: "Your plans" }).locator(".plan-card");

export const jsonFile = (content: unknown) => ({
  name: "file.json",
  mimeType: "application/json",
  buffer: Buffer.from(JSON.stringify(content)),
});

export async function openPlan(page: Page, plan: { name: string }): Promise<void> {
  await page.goto("./");
  await choosePlanFile(page, plan);
  await expect(planName(page)).toHaveValue(plan.name);
  await expectSaved(page);
}

/** The simplest edit there is. */
export async function rename(page: Page, name: string): Promise<void> {
  await planName(page).fill(name);
  await planName(page).press("Enter");
}

/** The JSON that a click on the control downloads. */
export async function downloaded(control: Locator) {
  const [download] = await Promise.all([control.page().waitForEvent("download"), control.click()]);
  return JSON.parse(readFileSync(await download.path(), "utf8"));
}

/** Opens the top bar's menu, and gives one of its items. */
export async function menuItem(page: Page, name: string): Promise<Locator> {
  await button(page, "More").click();
  return page.getByRole("menuitem", { name });
}

export const openVersions = async (page: Page) => (await menuItem(page, "Versions")).click();

export const shownPlan = async (page: Page) => downloaded(await menuItem(page, "Download plan"));

export async function expectPlans(page: Page, names: string[]): Promise<void> {
  const shown = () => cards(page).evaluateAll((all) => all.map((card) => card.ariaLabel).sort());
  await expect.poll(shown).toEqual(names.toSorted());
}

export async function chooseFromCard(page: Page, name: string, action: string): Promise<void> {
  await button(page, `More for ${name}`).click();
  await page.getByRole("menuitem", { name: action }).click();
}

export async function showUnsignedReceipt(page: Page): Promise<void> {
  await button(page, "Sign off").click();
  await button(page, "Get a receipt without signing").click();
  await expect(button(page, "Download receipt")).toBeVisible();
}

export async function saveVersion(page: Page, name: string): Promise<void> {
  await openVersions(page);
  await page.getByLabel("Name this version").fill(name);
  await button(page, "Save version").click();
  await expect(page.getByRole("listitem", { name })).toBeVisible();
  await button(page, "Close").click();
}
