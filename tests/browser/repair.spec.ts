import type { Page } from "@playwright/test";
import { ballroom } from "../support/ballroom.ts";
import { nudgedBanquet } from "../support/knocked.ts";
import { expectAccessible } from "./axe.ts";
import { choosePlanFile, expect, test } from "./fixtures.ts";
import { button } from "./plans.ts";

const verdict = (page: Page) => page.getByRole("button", { name: /^Verdict/ });
const proposal = (page: Page) => page.getByRole("tabpanel", { name: /Proposal/ });

test.beforeEach(({ page }) => page.goto("./"));

test("one finding is fixed by itself, with its figures, and then the rest", async ({ page }) => {
  await page.getByRole("button", { name: /650.mm/ }).click();
  await expectAccessible(page, "Fix only this");
  await button(page, "Fix only this").click();
  await expect(proposal(page)).toContainText(/Opens the route to Consultation from 650.mm to 9\d\d.mm/);
  await expect(proposal(page)).toContainText("Changes · 1");
  await button(page, "Fix the rest").click();
  await expect(proposal(page)).toContainText("The plan would pass");
});

test("a fix within the selection moves nothing else", async ({ page }) => {
  await page.getByText("Supply trolley", { exact: true }).first().click();
  await button(page, "Fix within the selection").click();
  await expect(proposal(page)).toContainText("Widens the turning space at Booth 2");
  await expect(proposal(page)).toContainText("Changes · 1");
});

test("another way to fix it takes the proposal's place", async ({ page }) => {
  await choosePlanFile(page, nudgedBanquet("essentials"));
  await expect(verdict(page)).toHaveText("1 problem");
  await button(page, "Fix").click();
  await expect(page.getByRole("radio", { name: /Least moving/ })).toBeChecked();
  await page.getByRole("radio", { name: /Neatest rows/ }).click();
  await expect(page.getByRole("radio", { name: /Neatest rows/ })).toBeChecked();
  await expect(proposal(page)).toContainText(/moves 900.mm left and 500.mm up/);
  await expectAccessible(page, "Ways to fix it");
  await button(page, "Approve").click();
  await expect(verdict(page)).toHaveText("Passed");
});

test("a lock that was tried can be lifted from the advice", async ({ page }) => {
  await button(page, "Lock Delivery pallet").click();
  await button(page, "Fix").click();
  await expectAccessible(page, "Unlock Delivery pallet, and the problem left can be fixed.");
  await page.getByRole("button", { name: "Unlock and fix" }).click();
  await expect(proposal(page)).toContainText("The plan would pass");
});

test("a long search shows its progress, and can be stopped", async ({ page }) => {
  await choosePlanFile(page, { ...ballroom(1, 10, 6), pack: "uk" });
  await expect(verdict(page)).toHaveText(/\d\d problems/);
  await button(page, "Fix").click();
  await expect(page.getByRole("progressbar", { name: "Searching for a fix" })).toBeVisible();
  await button(page, "Stop searching").click();
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  await expect(button(page, "Fix")).toBeVisible();
});
