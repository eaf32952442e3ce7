// Every feature in the built app. SIZE is small, usual (the default) or tenfold. Choose some with `-g`.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { EXPORT_KINDS } from "../../src/exchange/export/kinds.ts";
import { callTool } from "../browser/agent.ts";
import { DXF_INPUT, viewerOf } from "../browser/drawings.ts";
import { mouseOf } from "../browser/hands.ts";
import { button, expectSaved, menuItem, rename } from "../browser/plans.ts";
import { guestsAt, SEED, type Size, writeInputs } from "./features/inputs.ts";
import { Stopwatch, type Timing, until, untilSettled } from "./features/stopwatch.ts";
import { printTable } from "./measure.ts";

const SIZE = (process.env.SIZE ?? "usual") as Size;
const GUESTS = guestsAt(SIZE);
const timings: Timing[] = [];
let folder: string;

const planIn = (name: string) => JSON.parse(readFileSync(join(folder, `${name}.json`), "utf8"));
const tab = (page: Page, name: string) => page.getByRole("tab", { name });
const dialog = (page: Page) => page.locator("[role=dialog]");
const verdict = (page: Page) => page.locator('.verdict:not([aria-label$="Checking…"])');
const changes = (page: Page) => page.locator("ul[aria-label=Changes] li");
const applied = (page: Page) => page.locator(".toast", { hasText: "Proposal applied." });
const chosen = (page: Page) => page.locator(".side-details");

function middleTable(): { x: number; y: number } {
  const { room, items } = planIn("plan");
  const away = ({ x, y }) => Math.hypot(x - room.outline[2][0] / 2, y - room.outline[2][1] / 2);
  return items.filter(({ type }) => type === "table").reduce((a, b) => (away(a) < away(b) ? a : b));
}

async function choose(page: Page, name: string): Promise<void> {
  await page.getByLabel("Open plan").setInputFiles(join(folder, `${name}.json`));
  await page.waitForFunction((name) => document.title.startsWith(name), name);
}

/** A tip may take the first Escape. */
async function closeDialogs(page: Page): Promise<void> {
  while ((await dialog(page).count()) > 0) await page.keyboard.press("Escape");
}

function stepsOn(page: Page, stopwatch: Stopwatch) {
  const time = (name: string, act: () => Promise<unknown>, result?: Locator) =>
    stopwatch.time(name, () => act().then(() => result && until(result)));
  /** A control is found first, which is the driver's work and not the app's. */
  async function press(name: string, control: Locator, result?: Locator) {
    await control.hover();
    await time(name, () => page.mouse.down().then(() => page.mouse.up()), result);
  }
  return {
    time,
    press,
    async open(name: string) {
      await choose(page, name);
      await untilSettled(page);
    },
    async peek(name: string, control: Locator) {
      await press(`Dialog: ${name}`, control, dialog(page));
      await closeDialogs(page);
    },
    async tool(name: string, tool: string, input: object = {}) {
      const { revision } = await callTool(page, "get_activity");
      const { inputSchema } = (await page.webmcp.tools()).find((each) => each.name === tool);
      const whole = { ...("baseRevision" in inputSchema.properties && { baseRevision: revision }), ...input };
      let result: { ok: boolean; summary: string; proposalHash?: string };
      const call = async () => (result = await page.webmcp.callTool(tool, whole));
      await stopwatch.time(`Tool: ${name}`, call, { countsDriver: true });
      expect(result.ok, result.summary).toBe(true);
      return result;
    },
  };
}

const test = base.extend<{ steps: ReturnType<typeof stepsOn> }>({
  async steps({ page }, use, { title }) {
    await page.goto("./");
    await expectSaved(page);
    await callTool(page, "get_activity");
    const stopwatch = new Stopwatch(page);
    await stopwatch.start(title);
    await use(stepsOn(page, stopwatch));
    timings.push(...(await stopwatch.stop()));
  },
});
test.use({ actionTimeout: 30_000 });

test.beforeAll(async () => {
  folder = await writeInputs(SIZE, "test-results/interactions");
});

test.afterAll(() =>
  printTable(
    `The app with ${GUESTS / 10} tables and ${GUESTS} guests, from seed ${SEED}`,
    ["Interaction", "To its result (ms)", "Longest task (ms)"],
    timings.map(({ name, ms, longestTask }) => [name, ms, longestTask]),
  ),
);

test("open, edit, save, undo and audit", async ({ page, steps: { time, press, peek } }) => {
  await time("Open a plan", () => choose(page, "plan"), verdict(page));
  const { x, y } = planIn("plan").items.find(({ id }) => id === "t8");
  const mouse = mouseOf(page);
  await time("Select a table", () => mouse.click([x, y]), chosen(page).getByText("Table 8"));
  await time("Pick up a table", () => mouse.carry([x, y], [x + 900, y + 900]), verdict(page));
  await time("Drop it, and audit", () => page.mouse.up(), verdict(page));
  await time("Nudge it, and save", () => page.keyboard.press("ArrowLeft").then(() => untilSettled(page)));
  await press("Undo", button(page, "Undo"), verdict(page));
  await time("Select everything", () => page.keyboard.press("ControlOrMeta+a"));
  await page.keyboard.press("Escape");
  await press("Zoom in", button(page, "Zoom in"));
  await press("Download the plan", await menuItem(page, "Download plan"));
  await press(
    "Overlay: wheelchair access",
    button(page, "Show where a wheelchair can get to"),
    page.getByText("Reached from an entrance"),
  );
  await press("Overlay: aisles", button(page, "Show the aisle network"), page.getByText("Aisle that leads to an exit"));
  await press(
    "Overlay: distance to an exit",
    button(page, "Show the distance to an exit"),
    page.locator("[data-swatch=ramp]"),
  );
  await button(page, "Show the distance to an exit").click();
  await peek("rules", page.getByRole("button", { name: /^Rules:/ }));
  await peek("keyboard shortcuts", button(page, "Keyboard shortcuts"));
  await press("Dialog: versions", await menuItem(page, "Versions"), dialog(page));
  await page.getByLabel("Name this version").fill("First");
  await press("Save a version", button(page, "Save version"), dialog(page).getByText("First"));
  await closeDialogs(page);
  await press("View: things to add", tab(page, "Add"), page.locator(".catalogue"));
  await press("View: objects", tab(page, "Objects"));
  await press("View: journeys", button(page, "Journeys"), page.getByText("New journey"));
  await press("View: activity", tab(page, "Activity"), page.locator(".feed"));
  await tab(page, "Findings").click();
  await time("Open a plan under us", () => choose(page, "us"), verdict(page));
  await press("View: all plans", button(page, "All plans"), page.locator(".plan-card"));
  await press(
    "Open a stored plan",
    page.locator('.plan-card[aria-label="plan"]').getByRole("button").first(),
    verdict(page),
  );
  await time("Reload", () => page.reload(), verdict(page));
});

test("repair", async ({ page, steps: { press, open } }) => {
  await open("pushed");
  await press("Repair three faults", button(page, "Fix"), changes(page));
  await press("Approve the repair", button(page, "Approve"), applied(page));
});

test("generate", async ({ page, steps: { press, open } }) => {
  await open("bare");
  await press("Dialog: lay out", button(page, "Lay out the room"), dialog(page));
  await dialog(page)
    .getByLabel("Guests")
    .fill(String(Math.min(GUESTS, 5000)));
  await press("Generate a banquet", button(dialog(page), "Lay out"), changes(page));
  await press("Approve the banquet", button(page, "Approve"), applied(page));
});

test("import", async ({ page, steps: { time, press, open } }) => {
  await open("furnished");
  await tab(page, "Guests").click();
  await press("Dialog: import guests", button(page, "Import a guest list"), dialog(page));
  const list = () => page.getByLabel("Choose a file").setInputFiles(join(folder, "list.csv"));
  await time("Read a guest list", list, page.locator('[aria-label="New guests"]'));
  await press("Propose the list", button(page, "Review changes"), changes(page));
  await press("Approve the list", button(page, "Approve"), applied(page));
  await button(page, "All plans").click();
  await press("Dialog: new plan", button(page, "New plan"), dialog(page));
  await time(
    "Read a drawing",
    () => page.getByLabel(DXF_INPUT).setInputFiles(join(folder, "hall.dxf")),
    viewerOf(page),
  );
});

test("guests", async ({ page, steps: { time, press, peek, open } }) => {
  await open("plan");
  await press("View: guests", tab(page, "Guests"), page.getByText("all seated"));
  await time(
    "Find a guest",
    () => page.getByLabel("Find a guest").fill("ro"),
    page.locator(".guest-summary", { hasText: " of " }),
  );
  await page.getByLabel("Find a guest").fill("");
  await peek("filter guests", button(page, "Filter and sort"));
  await peek("add a guest", button(page, "Add a guest"));
  await button(page, "Colour guests by").click();
  await press("Colour guests by meal", page.getByRole("menuitem", { name: "Meal" }), page.getByText("Risotto"));
  await page.getByLabel("Find a guest").fill(planIn("plan").guests[70].name);
  await time("Go to a guest", () => page.keyboard.press("Enter"), chosen(page).getByText("Table 8"));
  await peek("move a guest", chosen(page).getByRole("button", { name: /^Move/ }));
  await page.getByLabel("Find a guest").fill("");
  await button(page, "Fit the whole plan").click();
  const { x, y } = middleTable();
  for (let step = 0; step < 7; step++) await button(page, "Zoom in").click();
  await time("Pick up a guest", () => mouseOf(page).carry([x, y - 1165], [x, y + 1165]), page.getByText("Swap with"));
  await time("Swap two guests", () => page.mouse.up(), verdict(page));
});

test("seat, and review a line for every guest", async ({ page, steps: { press, peek, open } }) => {
  await open("unseated");
  await press("View: seating", tab(page, "Seating"), page.getByText("Seat everyone"));
  await peek("new seating rule", button(page, "New rule"));
  await press("Seat everyone", button(page, "Seat everyone"), changes(page));
  const checked = page.locator(".outcome[aria-busy=false]");
  await press("Untick a line", changes(page).getByRole("checkbox").first(), checked);
  await press("Tick all", button(page, "Tick all"), checked);
  await press("See the plan as proposed", page.locator(".proposal").getByText("After", { exact: true }));
  await press("Approve the seating", button(page, "Approve"), applied(page));
  await press("Undo the seating", button(page, "Undo"), verdict(page));
});

test("rota", async ({ page, steps: { press, peek, open } }) => {
  await open("plan");
  await press("View: crew", button(page, "Crew"), page.locator(".board tbody tr"));
  await peek("rota rules", button(page, "Rota rules"));
  await press("Fill the rota", button(page, "Fill open shifts"), changes(page));
  await press("Approve the rota", button(page, "Approve"), applied(page));
  await press("View: crew by station", page.getByText("By station"));
  await peek("cover an absence", button(page, "Cover an absence"));
  await peek("publish the rota", button(page, "Publish"));
  await press(
    "View: crew on the floor",
    button(page, "On the floor"),
    page.getByText("Hide the crew").or(page.getByLabel("Hide the crew")),
  );
});

test("sign off, export and verify", async ({ page, steps: { time, press, open } }) => {
  await open("staffed");
  await press("Dialog: sign off", button(page, "Sign off"), dialog(page).getByText("The layout passes"));
  await dialog(page).getByLabel("Name", { exact: true }).fill("Ana Ruiz");
  await dialog(page).getByLabel("Role").fill("Duty manager");
  await press("Sign the layout", button(page, "Sign the layout"), dialog(page).getByText(/^By Ana Ruiz/));
  await press("Dialog: receipt", button(page, "Open the receipt"), page.getByText("Download receipt"));
  await closeDialogs(page);

  const ready = (format: string) => page.locator("[aria-disabled=false]", { hasText: `Download ${format}` });
  const [[first], ...others] = Object.entries(EXPORT_KINDS);
  await press(`Export ${first}, with its dialog`, button(page, "Print and export"), ready("PDF"));
  for (const [kind, { title, format }] of others) {
    await press(`Export ${kind}`, dialog(page).getByRole("radio", { name: `${title} ${format}` }), ready(format));
  }
  await closeDialogs(page);

  await button(page, "All plans").click();
  await press("View: verify", button(page, "Verify a receipt"), page.getByText("Receipt or pack"));
  await page.getByLabel("Receipt or pack").setInputFiles(join(folder, "receipt.json"));
  const plan = () => page.getByLabel("Plan", { exact: true }).setInputFiles(join(folder, "plan.json"));
  await time("Verify", plan, page.getByText("Verified", { exact: true }));
});

test("tools that read", async ({ steps: { tool, open } }) => {
  await open("plan");
  const { name } = planIn("plan").guests[70];
  await tool("get_layout_state", "get_layout_state");
  await tool("run_route_audit", "run_route_audit");
  await tool("find_guests", "find_guests");
  await tool("measure_route", "measure_route", { from: "north", to: "Table 8" });
  await tool("explain", "explain", { guest: name });
  await tool("point_at", "point_at", { items: ["Table 8"] });
  await tool("get_brief", "get_brief", { brief: "markdown" });
  await tool("get_rota", "get_rota");
  await tool("verify_layout", "verify_layout");
});

test("tools that stage", async ({ page, steps: { tool, open } }) => {
  await open("pushed");
  const { guests } = planIn("plan");
  const pin = (pinned) => ({ changes: [{ type: "pin", ids: pinned.map(({ name }) => name) }], startOver: true });
  await tool("stage_guest_changes, one name", "stage_guest_changes", pin(guests.slice(0, 1)));
  await tool("stage_guest_changes, every name", "stage_guest_changes", pin(guests));
  await tool("stage_layout_patch, a repair on top", "stage_layout_patch");
  const meals = [{ type: "update-guests", guests: guests.map(({ id }) => ({ id, meal: "Soup" })) }];
  const { proposalHash } = await tool("stage_guest_changes, every meal", "stage_guest_changes", {
    changes: meals,
    startOver: true,
  });
  await button(page, "Approve").click();
  await tool("apply_layout_patch", "apply_layout_patch", { proposalHash });
  await tool("stage_restore", "stage_restore", { undo: 1 });
  await tool("solve_rota", "solve_rota", { startOver: true });
  await open("unseated");
  await tool("solve_seating", "solve_seating");
  await open("bare");
  await tool("generate_layout", "generate_layout", { layout: { style: "banquet", guests: Math.min(GUESTS, 5000) } });
});

test("save with a long history", async ({ page, steps: { time, open } }) => {
  await open("plan");
  for (const meal of ["Soup", "Pie", "Curry", "Salad", "Stew"]) {
    const { revision: baseRevision } = await callTool(page, "get_activity");
    const guests = planIn("plan").guests.map(({ id }) => ({ id, meal }));
    const input = { baseRevision, changes: [{ type: "update-guests", guests }] };
    const { proposalHash } = await callTool(page, "stage_guest_changes", input);
    await button(page, "Approve").click();
    expect(await callTool(page, "apply_layout_patch", { proposalHash })).toMatchObject({ ok: true });
  }
  await time("Rename and save, after five changes to every guest", () =>
    rename(page, "Renamed").then(() => untilSettled(page)),
  );
});
