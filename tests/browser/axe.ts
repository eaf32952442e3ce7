import { AxeBuilder } from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { expect } from "./fixtures.ts";

/** Runs every rule that axe has on by default, once `landmark` is on screen and the audit has settled. */
export async function expectAccessible(page: Page, landmark: string | RegExp): Promise<void> {
  await expect(page.getByText(landmark).filter({ visible: true }).first()).toBeVisible();
  await expect(page.getByText("Checking…")).toHaveCount(0);
  // The app has no frames, and without them axe needs no second page to finish in.
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
  );
  expect.soft(found, `with "${landmark}" on screen`).toEqual([]);
}
