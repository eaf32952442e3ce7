import type { Page } from "@playwright/test";
import { auditRota } from "../../../src/crew/audit.ts";
import type { Point } from "../../../src/geometry/point.ts";
import { callTool, stage } from "../agent.ts";
import { expectAccessible } from "../axe.ts";
import { expect, test } from "../fixtures.ts";
import { mouseOf } from "../hands.ts";
import { button, downloaded, expectSaved, shownPlan } from "../plans.ts";
import { ALL_YES, expectChecks, sign, signOffDialog } from "../signing.ts";

test.use({ serviceWorkers: "allow" });

const STAFF = `Name,Role,Hours,Rate,Status
Ann Lee,Registration,24,12.50,Active
Bo Park,Registration / Aftercare,24,13,Active
Cy Shah,Vaccination,24,21,Active
Di Cole,Vaccination / Aftercare,24,22,Active
Ed Ross,Aftercare,16,15,Active
Flo King,Vaccination,37.5,20,Left`;

const expectVerdict = (page: Page, words: string) => expect(button(page, `Verdict: ${words}`)).toBeVisible();
const changes = (page: Page) => page.getByRole("list", { name: "Changes" });

async function enter(page: Page, label: string, value: string): Promise<void> {
  const field = page.getByRole("textbox", { name: label, exact: true });
  await field.fill(value);
  await field.press("Tab");
}

async function place(page: Page, thing: string, at: Point, values: Record<string, string>): Promise<void> {
  await page.getByRole("tab", { name: "Add", exact: true }).click();
  await page
    .locator(".catalogue")
    .getByRole("button", { name: new RegExp(`^${thing}`) })
    .click();
  await mouseOf(page).click(at);
  for (const [label, value] of Object.entries(values)) await enter(page, label, value);
}

async function approve(page: Page): Promise<void> {
  await page.getByRole("button", { name: /^Approve/ }).click();
  await expect(changes(page)).toBeHidden();
}

test("a gym becomes a clinic, loses a door, and is taped and signed offline", async ({ page, context }) => {
  test.setTimeout(300_000);
  await page.goto("./");

  await test.step("draw the gym from a tape's figures", async () => {
    await button(page, "All plans").click();
    await button(page, "New plan").click();
    await page.getByRole("dialog").getByLabel("Plan name").fill("School gym clinic");
    await enter(page, "Width", "24.4");
    await enter(page, "Depth", "15,2 m");
    await button(page, "Create plan").click();
    await place(page, "Entrance", [0, 7600], {
      Name: "Main doors",
      "Clear width": "180 cm",
      "From the corner": "6.7 m",
    });
    await place(page, "Entrance", [24400, 7600], { Name: "Car park doors" });
    await place(page, "Fire exit", [20000, 0], { Name: "Field exit" });
    await place(page, "Fire exit", [4000, 15200], { Name: "Yard exit" });
    for (const [i, Name] of ["Registration", "Vaccination", "Aftercare"].entries()) {
      await place(page, "Desk", [5000 + 6000 * i, 3000], { Name });
    }
    await page.getByRole("button", { name: /^Rules:/ }).click();
    await page.getByRole("dialog").getByLabel("Use of the room").selectOption("Clinic");
    await button(page, "Done").click();
    await expectVerdict(page, "Passed");
    const { room, items } = await shownPlan(page);
    expect(room.outline).toContainEqual([24400, 15200]);
    expect(items[0]).toMatchObject({ label: "Main doors", x: 0, y: 7600, width: 1800 });
  });

  await test.step("set the journey through its stations", async () => {
    await mouseOf(page).click([12000, 12000]);
    await button(page, "Journeys").click();
    await button(page, "New journey").click();
    for (let stop = 0; stop < 5; stop++) await button(page, "Add stop").click();
    await enter(page, "Journey name", "Patients");
    const stops = page.getByRole("list", { name: "Stops" });
    await expect(stops.locator("strong")).toHaveText([
      "Main doors",
      "Registration station",
      "Vaccination station",
      "Aftercare station",
      "Car park doors",
    ]);
    await expect(stops.getByRole("img", { name: "Passes" })).toHaveCount(4);
    await button(page, "Journeys (1)").click();
  });

  await test.step("staff the week", async () => {
    await page.getByRole("button", { name: /^(Add a crew|Crew)$/ }).click();
    await button(page, "Import staff").click();
    await page.getByLabel(/^Or paste/).fill(STAFF);
    await button(page, "Continue").click();
    await button(page, "Review changes").click();
    await approve(page);
    await button(page, "Suggest shifts from the room").click();
    await page.getByLabel("Date", { exact: true }).fill("2047-03-04");
    await page.getByLabel("Repeat on other days").check();
    await button(page, "Propose").click();
    await approve(page);
    await expectVerdict(page, "21 open places");
    await button(page, "Fill open shifts").click();
    await approve(page);
    await expectVerdict(page, "Rota passed");
    const plan = await shownPlan(page);
    expect(auditRota(plan)).toMatchObject({ verdict: "pass", places: 21 });
    expect(plan.workers.map(({ name }) => name)).toEqual(["Ann Lee", "Bo Park", "Cy Shah", "Di Cole", "Ed Ross"]);

    await button(page, "Sign off").click();
    await expect(signOffDialog(page).getByRole("tab", { name: /^Rota/ })).toHaveAttribute("aria-selected", "true");
    await sign(page, "rota");
    await button(signOffDialog(page), "Close").click();
    await button(page, "Crew").click();
  });

  await test.step("close the locked door, and approve an agent's fix", async () => {
    await mouseOf(page).click([0, 7600]);
    await button(page, "What if this door is shut?").click();
    await button(page, "Close it for today").click();
    await expectVerdict(page, "1 problem");
    await expect(button(page, "Change the journey")).toBeVisible();

    const { findings } = await callTool(page, "run_route_audit");
    expect(findings).toMatchObject([{ rule: "journey", message: expect.stringContaining("Main doors is closed") }]);
    const [{ id, label, stops }] = (await callTool(page, "get_layout_state", { filter: { type: "journey" } })).items;
    const staged = await stage(page, [
      { type: "settings", journeys: [{ id, label, stops: ["Car park doors", ...stops.slice(1)] }] },
      { type: "move", ids: ["Registration"], by: [16000, 7000] },
    ]);
    const { proposalHash } = staged;
    expect(await callTool(page, "apply_layout_patch", { proposalHash })).toMatchObject({ code: "NOT_APPROVED" });
    await changes(page)
      .getByRole("checkbox", { name: /^Patients now goes Car park doors → Registration station/ })
      .click();
    await expect(page.getByText("The plan would pass.").first()).toBeVisible();
    await page.getByRole("button", { name: /^Approve/ }).click();
    await expect(button(page, "Apply")).toBeVisible();
    const { proposal } = await callTool(page, "get_layout_state");
    const applied = await callTool(page, "apply_layout_patch", { proposalHash: proposal.hash });
    expect(applied).toMatchObject({ verdict: "pass", rotaVerdict: "pass" });
  });

  await test.step("walk through on a tablet with no network, and sign", async () => {
    await expectSaved(page);
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
    await context.setOffline(true);
    await page.setViewportSize({ width: 820, height: 1180 });
    expect((await page.reload())?.fromServiceWorker()).toBe(true);
    expect(await page.evaluate(() => fetch("not-cached.json").then(() => "online", String))).toContain(
      "Failed to fetch",
    );
    await expectVerdict(page, "Passed");

    const tape = async (width: string) => {
      await page.getByRole("listitem", { name: "Yard exit" }).getByLabel("Taped width").fill(width);
      await page.keyboard.press("Enter");
    };
    await button(page, "Sign off").click();
    await button(page, "Walk through").click();
    // Wide enough for a door, and too narrow for this crowd.
    await tape("80 cm");
    await expectAccessible(page, "Too narrow");
    await button(page, "Done").click();
    await button(signOffDialog(page), "Close").click();
    await expectVerdict(page, "1 problem");
    expect(await callTool(page, "verify_layout")).toMatchObject({ verdict: "fail" });

    await button(page, "Tape it again").click();
    await tape("1115");
    await button(page, "Done").click();
    await expectVerdict(page, "Passed");
    await button(page, "Sign off").click();
    await sign(page);
    await button(page, "Open the receipt").click();
    const { body } = await downloaded(button(page, "Download receipt"));
    expect(body.signOff).toMatchObject({ part: "layout", outcome: "passed", taped: [{ drawn: 1117.6, taped: 1115 }] });
    await button(page, "Verify").click();
    await expectChecks(page, "Verified", ALL_YES);
  });
});
