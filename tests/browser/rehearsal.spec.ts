import type { Page } from "@playwright/test";
import { hashOf } from "../../src/receipts/hash.ts";
import { clinic, dinner, nudge } from "../support/workspace.ts";
import { callTool, stage } from "./agent.ts";
import { choosePlanFile, expect, test } from "./fixtures.ts";
import { button, downloaded, expectSaved, shownPlan, showUnsignedReceipt } from "./plans.ts";

const verdict = (page: Page) => page.getByRole("button", { name: /^Verdict/ });
const announcements = (page: Page) => page.getByRole("log", { name: "Announcements" });

const itemIn = (plan, id) => plan.items.find((item) => item.id === id);

test.beforeEach(({ page }) => page.goto("./"));

test("an agent repairs the clinic round a lock, and a person approves", async ({ page }) => {
  const { revision } = await callTool(page, "get_layout_state");
  const audit = await callTool(page, "run_route_audit");
  expect(audit.verdict).toBe("fail");
  const first = await callTool(page, "stage_layout_patch", { baseRevision: revision });
  const changes = page.getByRole("list", { name: "Changes" });
  await expect(changes).toContainText("Reception desk moves");
  await expect(announcements(page)).toContainText("A proposal is ready to review");
  expect(await shownPlan(page)).toEqual(clinic);

  await button(page, "Lock Reception desk").click();
  await expect(page.getByText("This proposal is out of date")).toBeVisible();
  await expect(button(page, "Approve")).toHaveCount(0);
  const locked = await shownPlan(page);
  const stale = await callTool(page, "apply_layout_patch", { proposalHash: first.proposalHash });
  expect(stale).toMatchObject({ ok: false, isError: true, code: "STATE_CHANGED" });
  expect(await callTool(page, "stage_layout_patch", { baseRevision: revision })).toMatchObject({
    code: "STATE_CHANGED",
  });

  const { proposalHash } = await stage(page);
  await expect(changes).not.toContainText("Reception desk moves");
  await button(page, "Approve").evaluate((approve: HTMLElement) => approve.click());
  expect(await callTool(page, "apply_layout_patch", { proposalHash })).toMatchObject({ code: "NOT_APPROVED" });
  await button(page, "Approve").click();
  await expect(button(page, "Apply")).toBeVisible();
  expect(await shownPlan(page)).toEqual(locked);

  const results = await Promise.all([1, 2, 3].map(() => callTool(page, "apply_layout_patch", { proposalHash })));
  const applied = results.filter(({ ok }) => ok);
  expect(applied).toMatchObject([{ verdict: "pass" }]);
  await expect(verdict(page)).toHaveText("Passed");

  await page.getByRole("button", { name: /^Receipt/ }).click();
  const receipt = await downloaded(button(page, "Download receipt"));
  await button(page, "Share…").click();
  await page.getByLabel("Include the people").check();
  const plan = await downloaded(button(page, "Download its plan alone"));
  await page.keyboard.press("Escape");
  expect(receipt).toMatchObject({ hash: applied[0].receiptHash, body: { proposalHash, planHash: await hashOf(plan) } });
  expect(itemIn(plan, "reception")).toEqual(itemIn(locked, "reception"));
  expect(await callTool(page, "verify_layout")).toMatchObject({ verdict: "pass", receiptHash: receipt.hash });
});

test("a person with no agent fixes the clinic, plans again round a lock, and signs off", async ({ page }) => {
  await button(page, "Fix").click();
  await expect(page.getByRole("list", { name: "Changes" })).toContainText("Reception desk moves");
  await expect(page.getByRole("tabpanel", { name: /Proposal/ })).toBeFocused();
  await button(page, "Lock Reception desk").click();
  await button(page, "Plan again").click();
  await button(page, "Approve").click();
  await expect(verdict(page)).toHaveText("Passed");
  await expect(announcements(page)).toContainText("The plan passes these checks.");

  await button(page, "Undo").click();
  await expect(verdict(page)).toHaveText(/problems/);
  await expect(page.getByRole("button", { name: /^Receipt/ })).toContainText("Out of date");
  await showUnsignedReceipt(page);
  await expect(page.getByRole("dialog")).toContainText(/The plan has \d problems/);
  await expect(page.getByLabel("Receipts for this plan").getByRole("option")).toHaveCount(2);
});

test("a reload keeps the proposal but not its approval, and Apply commits it", async ({ page }) => {
  const old = await stage(page, nudge("trolley"));
  await button(page, "Approve").click();
  await expectSaved(page);
  await page.reload();
  expect((await callTool(page, "get_layout_state")).proposal).toMatchObject({ approved: false, stale: false });
  expect(await callTool(page, "apply_layout_patch", { proposalHash: old.proposalHash })).toMatchObject({
    code: "STATE_CHANGED",
  });
  await button(page, "Approve").click();
  await button(page, "Apply").click();
  await expect(page.getByRole("button", { name: /^Receipt/ })).toBeVisible();
  expect(itemIn(await shownPlan(page), "trolley").x).toBe(itemIn(clinic, "trolley").x + 100);
});

test("a change that weakens the checks is marked for the reviewer", async ({ page }) => {
  await stage(page, [{ type: "update", ids: ["fire-exit"], set: { stepFree: true } }]);
  await expect(page.getByRole("list", { name: "Changes" })).toContainText("step-free.Weakens the checks");
  await button(page, "Dismiss").click();
  expect((await callTool(page, "get_layout_state")).proposal).toBeNull();
});

test("a stuck repair names the lock in its way", async ({ page }) => {
  const items = dinner.items.map((item) => (item.id === "piano" ? { ...item, x: 1000, y: 600 } : item));
  await choosePlanFile(page, { ...dinner, items });
  await expect(verdict(page)).toHaveText("1 problem");
  await button(page, "Fix").click();
  const findings = page.getByRole("tabpanel", { name: "Findings" });
  await expect(findings).toContainText("No fix was found");
  await expect(findings.getByRole("button", { name: "Piano", exact: true })).toBeVisible();
});

test("a partial repair says what it leaves, and which lock is why", async ({ page }) => {
  await button(page, "Lock Delivery pallet").click();
  await button(page, "Fix").click();
  const proposal = page.getByRole("tabpanel", { name: /Proposal/ });
  await expect(proposal).toContainText("Only a partial fix");
  await expect(page.getByRole("list", { name: "Leaves" })).toContainText("Delivery pallet blocks");
  await button(proposal, "Delivery pallet").click();
  await expect(page.getByRole("heading", { name: "Delivery pallet" })).toBeVisible();
});

test("a plan that cannot be checked is never shown as passed", async ({ page, context }) => {
  await choosePlanFile(page, dinner);
  await expect(verdict(page)).toHaveText("Passed");
  await expectSaved(page);
  await context.route("**/engine.worker*", (route) => route.abort());
  await page.reload();
  await expect(verdict(page)).toHaveText("Not checked");
  await context.unrouteAll();
  await button(page, "Try again").click();
  await expect(verdict(page)).toHaveText("Passed");
});

test("on a phone the plan and its findings can be read", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  const finding = page.getByRole("list", { name: "Findings" }).getByRole("button").first();
  await finding.click();
  await expect(finding).toHaveAttribute("aria-current", "true");
  for (const part of [page.getByRole("main"), finding, verdict(page), button(page, "Sign off")]) {
    await expect(part).toBeInViewport({ ratio: 0.99 });
  }
  expect((await page.getByRole("main").boundingBox())?.height).toBeGreaterThan(220);
});
