import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { strFromU8, unzipSync } from "fflate";
import { auditRota } from "../../src/crew/audit.ts";
import { verifyReceipt } from "../../src/receipts/verify.ts";
import { clinic, dinner } from "../support/workspace.ts";
import { callTool } from "./agent.ts";
import { expectAccessible } from "./axe.ts";
import { expect, test } from "./fixtures.ts";
import { button, expectSaved, openPlan, shownPlan } from "./plans.ts";

const toolNames = async (page: Page) => (await page.webmcp.tools()).map(({ name }) => name);

test("an agent mends and fills the clinic's rota, and a person approves all but two lines and publishes", async ({
  page,
}) => {
  test.slow();
  await page.goto("./");
  const { revision: baseRevision, findings } = await callTool(page, "get_rota");
  const [breach] = findings;
  expect(breach).toMatchObject({ level: "fail", rule: "rest", message: expect.stringContaining("9 hours") });

  await callTool(page, "solve_rota", { baseRevision, task: "mend", finding: breach.id });
  const filled = await callTool(page, "solve_rota", { baseRevision, task: "fill" });
  expect(filled.summary).toContain("It fills 12 of 13 open places.");
  const proposed = await callTool(page, "get_rota", { of: "proposal" });
  expect(proposed).toMatchObject({ verdict: "review", open: 1 });
  const cover = await callTool(page, "find_cover", { of: "proposal", date: "Saturday" });
  expect(cover).toMatchObject({
    shift: proposed.findings[0].shifts[0],
    summary: expect.stringContaining("Nobody can"),
  });
  expect(cover.people).toContainEqual(expect.objectContaining({ name: "Amara Nwosu", rule: "time-off" }));
  expect(cover.people).toContainEqual(
    expect.objectContaining({ name: "Bethan Pryce", why: expect.stringContaining("no current certificate") }),
  );

  const lines = page
    .getByRole("list", { name: "Changes" })
    .getByRole("checkbox", { name: / works (Vaccinator|Nurse)/, checked: true });
  for (const _twice of [1, 2]) await lines.first().click();
  await expect(page.getByRole("list", { name: "Changes" }).getByRole("checkbox", { checked: false })).toHaveCount(2);
  expect(await callTool(page, "apply_layout_patch", { proposalHash: filled.proposalHash })).toMatchObject({
    code: "STATE_CHANGED",
  });
  await page.getByRole("button", { name: /^Approve/ }).click();
  await expect(button(page, "Apply")).toBeVisible();
  expect(await shownPlan(page)).toEqual(clinic);
  const { proposal } = await callTool(page, "get_layout_state");
  expect(await callTool(page, "apply_layout_patch", { proposalHash: proposal.hash })).toMatchObject({
    ok: true,
    rotaVerdict: "review",
  });
  const plan = await shownPlan(page);
  expect(auditRota(plan).open).toBe(3);

  expect(await toolNames(page)).not.toContain("cover_selected_shift");
  await page.locator(".shift-card").first().click();
  expect(await callTool(page, "cover_selected_shift")).toMatchObject({ ok: true });

  await button(page, "Publish").click();
  await expect(page.getByRole("dialog")).toContainText("48 of 51 places filled");
  let answer: object | undefined;
  const call = callTool(page, "fill_publish_form", {
    note: "Park behind the hall.",
    to: "amara, hugh, gosia",
    confirmed: true,
  });
  call.then((result) => (answer = result));
  await expect(page.getByText("An agent filled this in")).toBeVisible();
  await expect(page.getByLabel("Note to staff")).toHaveValue("Park behind the hall.");
  await expect(page.getByText("Who gets it · 3 of 14")).toBeVisible();
  expect(JSON.stringify(await page.webmcp.tools())).not.toMatch(/amara/i);
  await page.getByRole("dialog").getByLabel("Małgorzata Zielińska").uncheck();
  await expectAccessible(page, "Note to staff");
  expect(answer).toBeUndefined();
  expect((await callTool(page, "get_rota")).summary).toContain("It is not published");

  await button(page.getByRole("dialog"), "Publish").click();
  const published = await call;
  expect(published).toMatchObject({ ok: true, verdict: "review" });
  await expect(page.getByText("Floorproof has sent nothing itself")).toBeVisible();
  await expectAccessible(page, "Hello Amara Nwosu");
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download everything").click()]);
  const files = unzipSync(readFileSync(await download.path()));
  expect(Object.keys(files)).toEqual([
    "Rota.pdf",
    "receipt.json",
    ...["Amara Nwosu", "Hugh Tennant"].flatMap((name) => [`Shifts for ${name}.txt`, `Shifts for ${name}.ics`]),
  ]);
  const hughs = plan.assignments.filter(({ worker }) => worker === "hugh");
  expect(strFromU8(files["Shifts for Hugh Tennant.ics"]).match(/BEGIN:VEVENT/g)).toHaveLength(hughs.length);
  const receipt = JSON.parse(strFromU8(files["receipt.json"]));
  expect(receipt.hash).toBe(published.receiptHash);
  expect((await verifyReceipt(receipt, plan)).ok).toBe(true);

  await expectSaved(page);
  await page.reload();
  await button(page, "Crew").click();
  await button(page, "Publish").click();
  await button(page, "Show its messages").click();
  await expect(page.getByRole("dialog")).toContainText("Park behind the hall.");
});

test("a staff list is read, corrected and approved, and the crew's tools come with the crew", async ({ page }) => {
  await openPlan(page, dinner);
  await callTool(page, "get_layout_state");
  await expect.poll(() => toolNames(page)).not.toContain("get_rota");
  await button(page, "Add a crew").click();
  await button(page, "Import staff").first().click();
  const list =
    "Staff, spring\nName;Job;Rate;Availability;Holiday;Shoe size\nZoë Müller;Server;12,50;Mon-Fri 9-5;03/04/2027;5\nNoor Haddad;Chef;18;weekends;;7";
  await page
    .getByLabel("Choose a file")
    .setInputFiles({ name: "staff.csv", mimeType: "text/csv", buffer: Buffer.from(list) });
  await expect(page.getByRole("list", { name: "Not understood" })).toContainText("3 April or 4 March");
  await expect(button(page, "Review changes")).toBeDisabled();
  await page.getByLabel("Dates such as").selectOption("day-first");
  await expectAccessible(page, "2 new people.");
  await button(page, "Review changes").click();
  await expect(page.getByRole("list", { name: "Changes" })).toContainText("Zoë Müller joins the crew");
  expect((await shownPlan(page)).workers).toBeUndefined();
  await page.getByRole("button", { name: /^Approve/ }).click();
  await expect
    .poll(async () => (await shownPlan(page)).workers)
    .toMatchObject([
      { name: "Zoë Müller", payRate: 12.5, timeOff: [{ date: "2027-04-03" }] },
      { name: "Noor Haddad", roles: ["Chef"] },
    ]);
  expect((await callTool(page, "get_rota", { show: "people" })).people).toHaveLength(2);
});
