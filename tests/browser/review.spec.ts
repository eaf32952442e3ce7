import type { Page } from "@playwright/test";
import { emptied, gala } from "../support/gala.ts";
import { clinic, dinner, nudge } from "../support/workspace.ts";
import { callTool, stage } from "./agent.ts";
import { expectAccessible } from "./axe.ts";
import { expect, test } from "./fixtures.ts";
import { button, downloaded, expectSaved, jsonFile, openPlan, openVersions, rename, shownPlan } from "./plans.ts";

const line = (page: Page, name: RegExp) => page.getByRole("checkbox", { name });
const effect = (page: Page) => page.getByRole("region", { name: "Effect of the ticked changes" });
const feed = (page: Page) => page.getByRole("list", { name: "Activity" });
const showActivity = (page: Page) => page.getByRole("tab", { name: "Activity" }).click();
const itemIn = (plan, id) => plan.items.find((item) => item.id === id);

/** The pixels of the still layer, or of the live one over it. */
const painting = (page: Page, layer: 0 | 1) => () =>
  page
    .locator(".canvas-surface canvas")
    .nth(layer)
    .evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());

async function bringBack(page: Page, copy: object): Promise<void> {
  await openVersions(page);
  await page.getByLabel("Bring back a file").setInputFiles(jsonFile(copy));
}

test("approval binds the ticked lines, whose effect follows the ticks", async ({ page }) => {
  await page.goto("./");
  const { proposalHash } = await stage(page);
  await expect(effect(page)).toContainText(/Problems0 was \d/);
  await expect(line(page, /Reception desk moves/)).toHaveAccessibleDescription(/Consultation/);
  await button(page, "Approve").click();
  await line(page, /Reception desk moves/).uncheck();
  await expect(effect(page)).toContainText(/Problems[1-9] /);
  const { proposal } = await callTool(page, "get_layout_state");
  expect(proposal.approved).toBe(false);
  expect(await callTool(page, "apply_layout_patch", { proposalHash })).toMatchObject({ code: "STATE_CHANGED" });

  await button(page, "Approve").click();
  await button(page, "Undo").click();
  const applying = () => callTool(page, "apply_layout_patch", { proposalHash: proposal.hash });
  expect(await applying()).toMatchObject({ code: "NOT_APPROVED" });
  await button(page, "Approve").click();
  expect(await applying()).toMatchObject({ ok: true, verdict: "fail" });
  const plan = await shownPlan(page);
  expect(itemIn(plan, "reception")).toEqual(itemIn(clinic, "reception"));
  expect(plan).not.toEqual(clinic);
  await button(page, "Undo").click();
  expect(await shownPlan(page)).toEqual(clinic);
});

test("Plan again keeps what was asked for and what was unticked, through a reload", async ({ page }) => {
  await page.goto("./");
  await stage(page, [{ type: "update", ids: ["trolley"], set: { label: "Tea trolley" } }]);
  await stage(page);
  await line(page, /Reception desk moves/).uncheck();
  await expect(effect(page)).toHaveAttribute("aria-busy", "false");
  await expectSaved(page);
  await page.reload();
  await expect(line(page, /Reception desk moves/)).not.toBeChecked();
  await rename(page, "Monday clinic");
  await page.getByRole("tab", { name: "Findings" }).click();
  await button(page, "Fix").click();
  await expectAccessible(page, "A proposal is already open");
  await button(page, "Keep it").click();
  await page.getByRole("tab", { name: /Proposal/ }).click();
  await button(page, "Plan again").click();
  await expect(effect(page)).toContainText("Problems0");
  await expect(line(page, /Tea trolley/)).toBeChecked();
  await expect(line(page, /Reception desk moves/)).not.toBeChecked();
});

test("a guest's move has a ghost that focus lights, and the plan shows before and after", async ({ page }) => {
  await openPlan(page, dinner);
  await bringBack(page, { ...dinner, guests: [dinner.guests[0], { ...dinner.guests[1], table: "t1" }] });
  await expect(effect(page)).toContainText("Guests moved1");
  await expect(page.getByRole("list", { name: "Breaks" })).toContainText("Tom Reyes");
  await page.mouse.move(0, 0);
  const [still, live] = [painting(page, 0), painting(page, 1)];
  const unlit = await live();
  await line(page, /Tom Reyes moves from Table 2 to Table 1/).focus();
  await expect.poll(live).not.toBe(unlit);
  const seen = [await still()];
  for (const name of ["Before", "After"]) {
    await page.getByRole("radio", { name }).check();
    await expect.poll(async () => seen.includes(await still())).toBe(false);
    seen.push(await still());
  }
  await expectAccessible(page, "As proposed.");
  await page.getByRole("application", { name: "Floor plan" }).click();
  await expect(page.getByRole("radio", { name: "Changes" })).toBeChecked();
});

test("what weakens the checks starts unticked, and the agent reads why it was dismissed", async ({ page }) => {
  await openPlan(page, dinner);
  await stage(page, [{ type: "remove", ids: ["bar"] }, ...nudge("t2")]);
  await expect(page.locator(".agent-marker")).toHaveText("Agent · Propose a change");
  await expect(line(page, /Bar is taken out/)).not.toBeChecked();
  await line(page, /Table 2/).uncheck();
  await button(page, "Tick the safe ones").click();
  await expect(page.getByRole("checkbox", { checked: true })).toHaveAccessibleName(/Table 2/);
  await line(page, /Bar is taken out/).check();
  await expect(line(page, /bar-front is taken out/)).toBeChecked();
  await button(page, "Tell the agent why not").click();
  await page.getByLabel("Reason", { exact: true }).fill("We need the bar");
  await expectAccessible(page, "The agent can read this");
  await page.keyboard.press("Enter");
  expect((await callTool(page, "get_layout_state")).summary).toContain("We need the bar");
});

test("a proposal of 2,000 lines keeps few in the page, and each can be reached", async ({ page }) => {
  const seated = gala(1, 2_000);
  await openPlan(page, emptied(seated));
  await bringBack(page, seated);
  const rows = page.getByRole("list", { name: "Changes" }).getByRole("listitem");
  const size = Number(await rows.first().getAttribute("aria-setsize"));
  expect(size).toBeGreaterThan(1_900);
  expect(await rows.count()).toBeLessThan(60);
  const last = page.locator(`[aria-posinset="${size}"]`).getByRole("checkbox");
  await expect(async () => {
    await page.locator(".proposal").evaluate((panel) => panel.scrollTo(0, panel.scrollHeight));
    await last.uncheck({ timeout: 2_000 });
  }).toPass();
  await expect(effect(page)).toHaveAttribute("aria-busy", "false");
  await expect(effect(page)).not.toContainText(`${size} seated`);
});

test("the feed says who did what, and is kept through a reload and in a backup", async ({ page }) => {
  await page.goto("./");
  const { revision } = await callTool(page, "get_layout_state");
  await button(page, "Lock Reception desk").click();
  const refusal = await callTool(page, "stage_layout_patch", { baseRevision: revision });
  expect(refusal.summary).toContain("By the person: Reception desk is locked.");
  await expectSaved(page);
  await page.reload();
  await showActivity(page);
  await expect(feed(page).getByRole("listitem")).toHaveText([/^Agent.*refused/, /^You.*is locked/, /^Agent.*Read/]);
  await expect(feed(page)).not.toContainText("stage_layout_patch");
  await page.getByLabel("Advanced").check();
  await feed(page)
    .getByText(/stage_layout_patch · \d+ ms/)
    .click();
  await expectAccessible(page, "STATE_CHANGED");
  const { entries } = await downloaded(button(page, "Export activity"));
  expect(entries.map(({ by }) => by)).toEqual(["agent", "person", "agent"]);
  await button(page, "All plans").click();
  const backup = await downloaded(page.getByRole("button", { name: /^Back up/ }));
  expect(backup.plans[0].snapshot.activity).toHaveLength(3);
});

for (const native of [true, false]) {
  test(`the console and a task run the tools ${native ? "through" : "without"} WebMCP`, async ({ page }) => {
    if (!native) await page.addInitScript(() => Object.defineProperty(document, "modelContext", { value: undefined }));
    await page.emulateMedia({ colorScheme: native ? "light" : "dark" });
    await page.goto("./");
    await showActivity(page);
    await button(page, "Connect an agent").click();
    await expectAccessible(page, native ? "WebMCP is on" : "WebMCP is off");
    const config = JSON.parse(await page.getByRole("dialog").locator("pre").innerText());
    expect(config.mcpServers.floorproof.args).toContain("--no-category-input");
    await button(page, "Close").click();

    await expect(button(page, "Console")).toHaveCount(0);
    await page.getByLabel("Advanced").check();
    await button(page, "Console").click();
    await page.getByLabel("Tool", { exact: true }).selectOption("run_route_audit");
    await page.getByLabel("Arguments, as JSON").fill("{ of:");
    await button(page, "Run").click();
    await expect(page.getByRole("dialog").getByRole("alert")).toContainText("cannot be sent");
    await page.getByLabel("Arguments, as JSON").fill('{ "of": "plan" }');
    await button(page, "Run").click();
    await expectAccessible(page, '"verdict": "fail"');
    await button(page, "Close").click();

    await button(page, "Audit and fix").click();
    await button(page, "Approve").click();
    await expect(page.getByRole("button", { name: /^Verdict/ })).toHaveText("Passed");
    await showActivity(page);
    await expect(feed(page)).toContainText("You, in the console");
    await expect(feed(page)).toContainText("You, with a task");
    await expect(feed(page)).not.toContainText("Agent");
  });
}
