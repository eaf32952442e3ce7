import type { Locator, Page } from "@playwright/test";
import { ballroom } from "../support/ballroom.ts";
import { furnished, itemIn } from "../support/editing.ts";
import { expect, test } from "./fixtures.ts";
import { button, openPlan, planName, shownPlan } from "./plans.ts";

const row = (page: Page, name: string) => button(page.getByRole("list", { name: "Objects" }), name);
const field = (page: Page, name: string) => page.getByRole("textbox", { name, exact: true });

async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Reaches a control as a person without a pointer would. */
async function tabTo(control: Locator) {
  await expect(control).toBeVisible();
  for (let presses = 0; presses < 60; presses++) {
    if (await control.evaluate((element) => element === document.activeElement)) return;
    await control.page().keyboard.press("Tab");
  }
  throw new Error(`Tab does not reach ${control}`);
}

async function typeInto(page: Page, values: Record<string, string>) {
  for (const [name, text] of Object.entries(values)) {
    await tabTo(field(page, name));
    await page.keyboard.type(text);
  }
}

/** Adds the first match from the catalogue, then gives it exact values. */
async function add(page: Page, search: string, name: string, values: Record<string, string>) {
  await press(page, "a");
  await expect(page.getByRole("searchbox", { name: "Find something to add" })).toBeFocused();
  await page.keyboard.type(`${search}\n`);
  await expect(row(page, name)).toBeFocused();
  await press(page, "Enter");
  await expect(field(page, "Name")).toBeFocused();
  await typeInto(page, values);
  await press(page, "Enter", "Escape");
  await expect(row(page, name)).toBeFocused();
}

test("an L-shaped hall is drawn and furnished by keyboard alone", async ({ page }) => {
  await page.goto("./");
  await tabTo(button(page, "All plans"));
  await press(page, "Enter");
  await tabTo(button(page, "New plan"));
  await press(page, "Enter");
  await typeInto(page, { "Plan name": "Borrowed hall" });
  // The first rule pack, Essentials, and the second shape.
  await press(page, "Tab", "Home", "Tab", "ArrowDown");
  await typeInto(page, { Width: "20", Depth: "14,5 m", "Cut-out width": "700cm", "Cut-out depth": "6m" });
  await press(page, "Enter");
  await expect(page.getByText("The room is empty")).toBeVisible();
  await expect(planName(page)).toHaveValue("Borrowed hall");

  await add(page, "entrance", "Entrance", { Down: "14.5m" });
  await add(page, "round 6 ft", "Table 1", { Across: "3m", Down: "3m" });
  await press(page, "g");
  await typeInto(page, { Columns: "3", Rows: "2" });
  await press(page, "Enter");
  await expect(row(page, "Table 6")).toHaveAttribute("aria-pressed", "true");
  await add(page, "bar", "Bar", { Across: "19m", Down: "10m" });
  await press(page, "r", "Alt+Shift+ArrowUp", "Alt+ArrowLeft", "l");
  await expect(row(page, "Unlock Bar")).toBeVisible();
  await expect(page.getByRole("log")).toContainText("Move Bar 50 mm left: done.");
  await expect(page.getByRole("button", { name: "Verdict: Passed" })).toBeVisible();

  const plan = await shownPlan(page);
  expect(plan.room.outline).toEqual([
    [0, 0],
    [13000, 0],
    [13000, 6000],
    [20000, 6000],
    [20000, 14500],
    [0, 14500],
  ]);
  expect(plan.items.filter(({ type }) => type === "table").map(({ number }) => number)).toEqual([1, 2, 3, 4, 5, 6]);
  expect(plan.items.slice(-2)).toMatchObject([
    { label: "Bar", x: 18950, y: 9500, rotation: 90, locked: true },
    { type: "station", x: 17756.2, y: 9500 },
  ]);
});

test("the object list selects ranges, and keeps the keyboard's place through a deletion and its undo", async ({
  page,
}) => {
  await openPlan(page, furnished());
  await press(page, "o");
  await expect(row(page, "Bar")).toBeFocused();
  await press(page, "Space", "Shift+ArrowDown");
  await expect(page.getByRole("heading", { name: "2 items" })).toBeVisible();
  await press(page, "Control+ArrowDown", "Control+ArrowDown", "Space");
  await expect(page.getByRole("heading", { name: "3 items" })).toBeVisible();
  await press(page, "ArrowDown");
  await expect(row(page, "Table 1")).toBeFocused();
  await press(page, "Delete");
  await expect(page.getByRole("log")).toContainText("Deleted Table 1 and unseated 1 guest, who stays on the list.");
  await expect(row(page, "Table 2")).toBeFocused();
  await press(page, "ControlOrMeta+z");
  expect(await shownPlan(page)).toEqual(furnished());
});

test("keys typed into a field or a dialog never edit the plan", async ({ page }) => {
  await openPlan(page, furnished());
  await row(page, "Bar").click();
  await press(page, "Enter", "End", "Backspace", "l", "l", "Enter", "Escape", "?");
  await expect(page.getByRole("dialog", { name: "Keyboard shortcuts" })).toContainText("Repeat in a grid");
  await press(page, "Delete", "r", "Escape");
  await expect(row(page, "Ball")).toBeFocused();
  expect(itemIn(await shownPlan(page), "bar")).toEqual({ ...itemIn(furnished(), "bar"), label: "Ball" });
});

test("the list of a large hall draws only some rows, and End still reaches the last", async ({ page }) => {
  const plan = ballroom(1, 30, 20);
  await openPlan(page, plan);
  await press(page, "o");
  const rows = page.getByRole("list", { name: "Objects" }).getByRole("listitem");
  await expect(rows.first().getByRole("button").first()).toBeFocused();
  await press(page, "End");
  const last = page.locator(`[aria-posinset="${plan.items.length}"] .object-name`);
  await expect(last).toBeFocused();
  await expect(last).toBeInViewport();
  expect(await rows.count()).toBeLessThan(150);
});

test("locking everything locks the stations and doors that other items carry", async ({ page }) => {
  await openPlan(page, furnished());
  await press(page, "ControlOrMeta+a", "l");
  expect((await shownPlan(page)).items).toEqual(furnished().items.map((item) => ({ ...item, locked: true })));
});
