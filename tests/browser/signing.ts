// Steps that the tests of signing off share.
import type { Locator, Page } from "@playwright/test";
import { expect } from "./fixtures.ts";
import { button } from "./plans.ts";

export const signOffDialog = (page: Page) => page.getByRole("dialog", { name: /^Sign off/ });
export const faults = (page: Page) => page.getByRole("list", { name: "Findings to fix or accept" }).locator("> li");

export async function acceptFault(fault: Locator, reason: string): Promise<void> {
  await button(fault, "Accept…").click();
  await fault.getByLabel("Accepted by").fill("Lee Park");
  await fault.getByLabel("Reason").fill(reason);
  await fault.getByLabel("Reason").press("Enter");
  await expect(fault).toContainText("Accepted by Lee Park");
}

/** In the sign-off dialog: accepts whatever is still open in a part, and signs it. */
export async function sign(page: Page, part = "layout", reason = "Agreed with the fire officer"): Promise<void> {
  const dialog = signOffDialog(page);
  await dialog.getByRole("tab", { name: new RegExp(`^${part}`, "i") }).click();
  await expect(dialog.getByRole("region", { name: "Checks" })).toContainText(`The ${part}`);
  for (const fault of await faults(page).all()) {
    if (await button(fault, "Accept…").count()) await acceptFault(fault, reason);
  }
  await dialog.getByLabel("Name", { exact: true }).fill("Ana Ruiz");
  await dialog.getByLabel("Role").fill("Duty manager");
  await dialog.getByRole("button", { name: `Sign the ${part}` }).click();
  await expect(dialog.getByText(/^By Ana Ruiz, Duty manager/)).toBeVisible();
}

/** The path of the file that a click on the control downloads. */
export async function saved(control: Locator): Promise<string> {
  const [download] = await Promise.all([control.page().waitForEvent("download"), control.click()]);
  return download.path();
}

/** From the sign-off dialog, with a signed part showing. */
export async function savedPack(page: Page): Promise<string> {
  await button(page, "Open the receipt").click();
  await button(page, "Share…").click();
  const path = await saved(button(page, "Download pack"));
  await button(page.getByRole("dialog", { name: "Share this receipt" }), "Close").click();
  return path;
}

export async function expectChecks(page: Page, headline: string, answers: string[]): Promise<void> {
  const result = page.getByRole("region", { name: "Result" });
  await expect(result.getByRole("status").getByText(headline, { exact: true })).toBeVisible();
  const icons = result.getByRole("list", { name: "Checks" }).getByRole("img");
  expect(await icons.evaluateAll((all) => all.map((icon) => icon.ariaLabel))).toEqual(answers);
}

export const ALL_YES = ["Yes", "Yes", "Yes", "Yes", "Yes"];
