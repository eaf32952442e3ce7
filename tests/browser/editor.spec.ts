import AxeBuilder from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import clinic from "../../layouts/clinic.json" with { type: "json" };
import { box, furnished, itemIn, roomWith } from "../support/editing.ts";
import { expect, test } from "./fixtures.ts";
import { button, openPlan, shownPlan, toast } from "./plans.ts";

const objects = (page: Page) => page.getByRole("list", { name: "Objects" });
const details = (page: Page) => page.getByRole("region", { name: "Details", exact: true });
const field = (page: Page, name: string) => page.getByRole("textbox", { name, exact: true });

async function choose(page: Page, first: string, ...others: string[]) {
  await button(objects(page), first).click();
  for (const name of others) await button(objects(page), name).click({ modifiers: ["ControlOrMeta"] });
}

async function enter(page: Page, name: string, text: string) {
  await field(page, name).fill(text);
  await field(page, name).press("Enter");
}

async function chooseAction(page: Page, name: string) {
  await button(page, "More actions").click();
  await page.getByRole("menuitem", { name }).click();
}

test("every item of the clinic has a lock button in the page", async ({ page }) => {
  await page.goto("./");
  const locks = objects(page).getByRole("button", { name: /^Lock / });
  await expect(locks).toHaveCount(clinic.items.length);
  await choose(page, "Main entrance");
  await expect(field(page, "Name")).toHaveValue("Main entrance");
  await button(page, "Lock Reception desk").click();
  await choose(page, "Reception desk");
  await expect(field(page, "Width")).toBeDisabled();
  await button(page, "Unlock Reception desk").click();
  await expect(field(page, "Width")).toBeEnabled();
});

test("a length takes any unit, names what is wrong, and is one undo step", async ({ page }) => {
  await openPlan(page, furnished());
  await choose(page, "Bar");
  await enter(page, "Depth", "1,830 m");
  await expect(details(page).getByRole("alert")).toContainText("could mark thousands or decimals");
  await enter(page, "Depth", "1.2");
  await expect(details(page).getByRole("alert")).toHaveText("That is 1.2 mm, and the least is 10 mm.");
  await field(page, "Depth").press("Escape");
  await expect(field(page, "Depth")).toHaveValue("800 mm");

  // Left by choosing something else, a draft still goes to the item that it was typed for.
  await field(page, "Depth").fill(`3' 6"`);
  await choose(page, "Column column");
  await expect(field(page, "Depth")).toHaveValue("400 mm");
  const plan = await shownPlan(page);
  expect([itemIn(plan, "bar").depth, itemIn(plan, "front").y]).toEqual([1066.8, 2333.4]);
  await button(page, "Undo").click();
  expect(await shownPlan(page)).toEqual(furnished());
});

test("the details set what is particular to doors, columns, walls and several tables", async ({ page }) => {
  await openPlan(page, furnished());
  await choose(page, "Entrance main");
  await enter(page, "From the corner", "4 m");
  await details(page).getByLabel("Swing").selectOption("Outwards");
  await details(page).getByLabel("Closed today").check();
  await choose(page, "Column column");
  await details(page).getByLabel("A repair may move it").check();
  await choose(page, "Wall wall");
  await enter(page, "To the next corner", "5m");
  await choose(page, "Table 1");
  await enter(page, "Seats", "6");
  await choose(page, "Table 1", "Table 2");
  await expect(field(page, "Seats")).toHaveAttribute("placeholder", "Mixed");
  await enter(page, "Seats", "10");
  await details(page).getByLabel("Wheelchair table").check();
  await button(page, "Align in a row").click();

  const plan = await shownPlan(page);
  expect(itemIn(plan, "main")).toMatchObject({ y: 4900, swing: "out", closed: true });
  expect(itemIn(plan, "column").movable).toBe(true);
  expect(itemIn(plan, "wall").points[1]).toEqual([8000, 5000]);
  for (const id of ["t1", "t2"]) expect(itemIn(plan, id)).toMatchObject({ seats: 10, accessible: true, y: 6500 });
});

test("with nothing selected, the details set units, the room's size and the shell's lock", async ({ page }) => {
  await openPlan(page, furnished());
  await button(page, "Room and units").click();
  await details(page).getByLabel("Units").selectOption("Feet and inches");
  await enter(page, "Room width", "80");
  await expect(field(page, "Room width")).toHaveValue("80 ft");
  await details(page).getByLabel("Lock the walls, doors and columns").check();
  await expect(field(page, "Room width")).toBeDisabled();

  const plan = await shownPlan(page);
  expect(plan).toMatchObject({ units: "imperial" });
  expect(plan.room).toEqual({ outline: box(0, 0, 24384, 12000), locked: true });
  expect(itemIn(plan, "main")).toMatchObject({ x: 24384, locked: true });
});

test("a thing from the catalogue is placed by pointer, changed, saved and used in another plan", async ({ page }) => {
  await openPlan(page, roomWith([]));
  await button(page, "Add things").click();
  await page.getByRole("searchbox").fill("trestle 8ft");
  await page.getByRole("button", { name: "Banquet table, 8 ft" }).click();
  await page.getByRole("application").click();
  await enter(page, "Rotation", "90");
  await details(page).getByLabel("Seats on left").uncheck();
  await chooseAction(page, "Save as my item");
  await enter(page, "Item name", "Judges' table");
  await expect(toast(page, "Saved Judges' table")).toBeVisible();

  await openPlan(page, { ...furnished(), name: "Other hall" });
  await page.getByRole("tab", { name: "Add" }).click();
  await page.getByRole("button", { name: /^Judges' table/ }).press("Enter");
  expect((await shownPlan(page)).items.at(-1)).toMatchObject({ width: 2438.4, depth: 762, sides: ["top"], number: 3 });

  await button(page, "Remove Judges' table from my items").click();
  await expect(page.getByRole("heading", { name: "My items" })).toBeHidden();
  await button(toast(page, "Removed"), "Undo").click();
  await expect(page.getByRole("heading", { name: "My items" })).toBeVisible();
});

test("items are copied to a plan in another tab, with their stations and without their guests", async ({
  page,
  context,
}) => {
  await openPlan(page, furnished());
  await choose(page, "Bar", "Table 1");
  await page.keyboard.press("ControlOrMeta+c");
  await expect(toast(page, "Copied 2 items.")).toBeVisible();

  const other = await context.newPage();
  await openPlan(other, roomWith([], { name: "Empty hall" }));
  await other.keyboard.press("ControlOrMeta+v");
  await expect(button(objects(other), "Bar")).toBeVisible();
  await other.keyboard.press("ControlOrMeta+v");
  await expect(button(objects(other), "Bar 2")).toBeVisible();

  const { items, guests } = await shownPlan(other);
  expect(guests).toBeUndefined();
  expect(items).toMatchObject([
    { x: 3000, y: 6000, number: 1 },
    { x: 14000, y: 1000, label: "Bar" },
    { attachedTo: items[1].id },
    { number: 2 },
    { label: "Bar 2" },
    { attachedTo: items[4].id },
  ]);
  expect([items[3].x, items[3].y]).not.toEqual([3000, 6000]);
});

test("pasting anything but items says so and changes nothing", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await openPlan(page, furnished());
  for (const [text, message] of [
    ["Dear Rose", "There are no items to paste."],
    ['{"format":"floorproof-items","items":[{"id":"a","type":"sofa"}]}', 'not "sofa"'],
  ]) {
    await page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await button(page, "Paste").click();
    await expect(toast(page, message)).toBeVisible();
  }
  expect(await shownPlan(page)).toEqual(furnished());
});

test("a room is started from typed walls, but not while a length cannot be read", async ({ page }) => {
  await page.goto("./");
  await button(page, "All plans").click();
  await button(page, "New plan").click();
  await page.getByLabel("Shape").selectOption("Wall by wall");
  await field(page, "Wall 1").fill("10");
  await field(page, "Wall 2").fill("8");
  await field(page, "Wall 3").fill("ten");
  await field(page, "Wall 3").press("Tab");
  await button(page, "Create plan").click();
  await expect(field(page, "Wall 3")).toBeFocused();
  await field(page, "Wall 3").fill("10");
  await field(page, "Wall 3").press("Tab");
  await expect(page.getByText("80 m² of floor. A last wall of 8000 mm closes the room.")).toBeVisible();
  await button(page, "Create plan").click();
  expect((await shownPlan(page)).room.outline).toEqual(box(0, 0, 10000, 8000));
});

for (const colorScheme of ["light", "dark"] as const) {
  test(`axe finds nothing in the editor's panels and dialogs, ${colorScheme}`, async ({ page }) => {
    const expectAccessible = async () => {
      // Findings are dimmed while the preview of a repeat is checked.
      await expect(page.locator("[aria-busy=true]")).toHaveCount(0);
      expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    };
    await page.emulateMedia({ colorScheme });
    await openPlan(page, furnished());
    await choose(page, "Table 1", "Table 2");
    await expectAccessible();
    for (const key of ["g", "?"]) {
      await page.keyboard.press(key);
      await expect(page.getByRole("dialog")).toBeVisible();
      await expectAccessible();
      await page.keyboard.press("Escape");
      await expect(page.getByRole("dialog")).toBeHidden();
    }
    await page.keyboard.press("Escape");
    await button(page, "Room and units").click();
    await expect(field(page, "Room width")).toBeVisible();
    await page.getByRole("tab", { name: "Add" }).click();
    await expectAccessible();
    await button(page, "All plans").click();
    await button(page, "New plan").click();
    await page.getByLabel("Shape").selectOption("Wall by wall");
    await expectAccessible();
  });
}
