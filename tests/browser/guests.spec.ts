import type { Locator, Page } from "@playwright/test";
import type { Point } from "../../src/geometry/point.ts";
import { pixelAt } from "../support/canvas.ts";
import { placesIn, supper } from "../support/supper.ts";
import { expectAccessible } from "./axe.ts";
import { expect, test } from "./fixtures.ts";
import { fingersOf, mouseOf } from "./hands.ts";
import { button, openPlan, shownPlan, toast } from "./plans.ts";

const TOM: Point = [5000, 3000];
const ZOE: Point = [10000, 3000];
const WEI: Point = [15000, 3000];

const list = (page: Page) => page.getByRole("list", { name: "Guests" });
const row = (page: Page, name: string) => list(page).getByRole("button", { name: new RegExp(`^${name}`) });
const details = (page: Page) => page.getByRole("region", { name: "Details" });
const places = async (page: Page) => placesIn(await shownPlan(page));

async function middleOf(element: Locator): Promise<Point> {
  const { x, y, width, height } = await element.boundingBox();
  return [x + width / 2, y + height / 2];
}

async function openSupper(page: Page, plan = supper()) {
  await openPlan(page, plan);
  await expect(button(page, "Colour guests by")).toBeVisible();
  const tab = page.getByRole("tab", { name: "Guests" });
  if (!(await tab.isVisible())) await page.getByRole("button", { name: /^Things and/ }).click();
  await tab.click();
  await expect(list(page)).toBeVisible();
}

async function carry(page: Page, from: Point, to: Point) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 3 });
}

async function drag(page: Page, from: Point, to: Point) {
  await carry(page, from, to);
  await page.mouse.up();
}

test.describe("with a mouse,", () => {
  test.beforeEach(({ page }) => openSupper(page));

  test("a party drags from the list to a table, and a guest to a seat", async ({ page }) => {
    await drag(page, await middleOf(row(page, "Menon")), await pixelAt(page, [10000, 4000]));
    expect(await places(page)).toMatchObject({ rose: "t2 pinned", ajay: "t2 pinned" });
    await drag(page, await middleOf(row(page, "Ajay")), await pixelAt(page, [6000, 4000]));
    expect(await places(page)).toMatchObject({ rose: "t2 pinned", ajay: "t1 2 pinned" });
    await row(page, "Ajay").click();
    await button(details(page), "Unpin").click();
    expect((await places(page)).ajay).toBe("t1 2");
  });

  test("a drop on a taken seat swaps in one undo step, and Escape drops nothing", async ({ page }) => {
    await mouseOf(page).carry(TOM, ZOE);
    await expect(page.getByText("Swap with Zoë O’Brien")).toBeVisible();
    await page.keyboard.press("Escape");
    await page.mouse.up();
    await carry(page, await middleOf(row(page, "Rose")), await pixelAt(page, ZOE));
    await expect(page.getByText("Take the place of Zoë O’Brien")).toBeVisible();
    await page.keyboard.press("Escape");
    await page.mouse.up();
    await expect(page.locator(".drag-card")).toHaveCount(0);
    expect(await shownPlan(page)).toEqual(supper());

    await mouseOf(page).drag(TOM, ZOE);
    expect(await places(page)).toMatchObject({ tom: "t2 1 pinned", zoe: "t1 1 pinned" });
    await button(page, "Undo").click();
    expect(await shownPlan(page)).toEqual(supper());
  });

  test("Shift takes a party from its seats, a full table refuses, and the list unseats", async ({ page }) => {
    await mouseOf(page).drag(TOM, [15000, 4000]);
    await expect(toast(page, "Table 3 is full.")).toBeVisible();
    await page.keyboard.down("Shift");
    await mouseOf(page).drag(WEI, [11000, 4000]);
    await page.keyboard.up("Shift");
    await drag(page, await pixelAt(page, TOM), await middleOf(row(page, "Max")));
    expect(await places(page)).toEqual({ zoe: "t2 1", wei: "t2 2 pinned", lan: "t2 3 pinned" });
  });

  test("a table shows its seats, takes drops on them, and says who conflicts and why", async ({ page }) => {
    await mouseOf(page).click([5000, 4300]);
    const seats = page.getByRole("region", { name: "Seats" });
    await expect(seats.getByRole("listitem")).toHaveText([/1\s*Tom Reyes/, /2\s*Free/, /3\s*Free/, /4\s*Free/]);
    await drag(page, await middleOf(row(page, "Rose")), await middleOf(button(seats, "3 Free")));
    await expect(seats.getByRole("list", { name: "Conflicts" })).toHaveText(/Rose Menon and Tom Reyes must/);
    await expect(row(page, "Tom")).toHaveAccessibleName(/in a conflict/);
    await button(seats, "2 Free").click();
    await page.getByRole("dialog").getByRole("button", { name: /^Ajay/ }).click();
    expect(await places(page)).toMatchObject({ rose: "t1 3 pinned", ajay: "t1 2 pinned" });
  });

  test("a guest is added, described, found and removed", async ({ page }) => {
    await button(page, "Add a guest").click();
    await page.getByRole("dialog").getByLabel("Name").fill("Nia Menon");
    await page.getByRole("dialog").getByLabel("Party", { exact: true }).fill("Menon");
    await button(page, "Add guest").click();
    const fields = {
      Meal: "Fish",
      "Diets and allergies": "vegan, sesame",
      Needs: "high chair",
      Side: "Bride",
      "Private notes": "Two\nlines",
    };
    for (const [label, text] of Object.entries(fields))
      await details(page).getByLabel(label, { exact: true }).fill(text);
    await details(page).getByLabel("Uses a wheelchair").check();
    await details(page).getByLabel("Reply").selectOption("Maybe");
    await button(page, "New tag").click();
    await page.keyboard.type("Age");
    await page.keyboard.press("Tab");
    await page.keyboard.type("2\n");
    const { guests, rules } = await shownPlan(page);
    expect(guests.at(-1)).toEqual({
      id: "guest-1",
      name: "Nia Menon",
      party: "Menon",
      meal: "Fish",
      diet: ["vegan", "sesame"],
      needs: ["high chair"],
      notes: "Two\nlines",
      wheelchair: true,
      rsvp: "maybe",
      tags: { side: "Bride", Age: "2" },
    });
    expect(rules.at(-1)).toMatchObject({ type: "together", guests: ["rose", "ajay", "guest-1"] });

    await button(page, "Filter and sort").click();
    await page.getByRole("dialog").getByLabel("Meal").selectOption("Fish");
    await page.getByRole("dialog").getByLabel("Seating").selectOption("No table yet");
    await button(page, "Show 1 guest").click();
    await expect(list(page).getByRole("listitem")).toHaveText([/Nia Menon/]);
    await button(page, "Remove from the list").click();
    await button(page, "Show everyone").click();
    await expect(page.getByText("7 guests · 2 to seat")).toBeVisible();
  });

  test("names are written at their seats only from close by, and colours have a legend", async ({ page }) => {
    await page.evaluate(() => {
      const { fillText } = CanvasRenderingContext2D.prototype;
      window.written = new Set();
      CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
        window.written.add(text);
        fillText.call(this, text, ...rest);
      };
    });
    const written = () => page.evaluate(() => [...window.written]);
    await button(page, "Colour guests by").click();
    await page.getByRole("menuitem", { name: "Meal" }).click();
    await expect(page.getByRole("list", { name: "Legend" }).getByRole("listitem")).toHaveText([
      "Beef 2",
      "Fish 2",
      "Not given 2",
    ]);
    await expect.poll(written).toContain("2");
    expect(await written()).not.toContain("Zoë");
    await button(page, "Zoom in").click({ clickCount: 2 });
    await expect.poll(written).toEqual(expect.arrayContaining(["Zoë", "O’Brien"]));

    await drag(page, await middleOf(row(page, "Tom")), await pixelAt(page, [10000, 4000]));
    await drag(page, await middleOf(row(page, "Rose")), await pixelAt(page, [10000, 4000]));
    await expect.poll(async () => (await written()).join(" ")).toContain("Rose Menon and Tom Reyes must");
  });
});

test("by keyboard alone, guests are found, seated, swapped, unpinned and removed", async ({ page }) => {
  await openSupper(page);
  const { keyboard } = page;
  const choose = async (...searches: string[]) => {
    await keyboard.press("s");
    for (const search of searches) {
      await expect(page.getByRole("dialog").getByRole("searchbox")).toBeFocused();
      await keyboard.type(`${search}\n`);
    }
    await expect(page.getByRole("dialog")).toHaveCount(0);
  };
  await keyboard.press("u");
  await expect(page.getByRole("searchbox", { name: "Find a guest" })).toBeFocused();
  await keyboard.type("menon\n");
  await expect(row(page, "Ajay")).toBeFocused();
  await keyboard.press("Home");
  await expect(row(page, "Menon")).toBeFocused();
  await choose("table 2", "3");
  await expect(row(page, "Menon")).toBeFocused();
  await keyboard.press("End");
  await expect(row(page, "Ajay")).toBeFocused();
  await choose("tom");
  await expect(row(page, "Ajay")).toBeFocused();
  await keyboard.press("p");
  await keyboard.press("Enter");
  await expect(details(page).getByRole("heading", { name: "Ajay Menon" })).toBeFocused();
  await keyboard.press("Escape");
  await expect(row(page, "Ajay")).toBeFocused();
  await keyboard.press("ArrowUp");
  await expect(row(page, "Rose")).toHaveAccessibleName(/pinned Table 2/);
  await keyboard.press("Delete");
  await expect(row(page, "Ajay")).toBeFocused();
  expect(await places(page)).toEqual({ ajay: "t1 1", tom: "t2 4 pinned", zoe: "t2 1", wei: "t3 1", lan: "t3 2" });
});

test.describe("by touch,", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 820, height: 1180 } });

  test("a finger drags from the list's grip and from a seat", async ({ page }) => {
    await openSupper(page);
    const fingers = await fingersOf(page);
    await fingers.send("touchStart", await middleOf(button(page, "Move Menon")));
    await fingers.send("touchMove", await pixelAt(page, [8000, 8000]));
    await fingers.send("touchMove", await pixelAt(page, [11000, 4000]));
    await fingers.send("touchEnd");
    await expect(row(page, "Rose")).toHaveAccessibleName(/Table 2/);
    await fingers.drag(TOM, WEI);
    expect(await places(page)).toMatchObject({
      rose: "t2 2 pinned",
      ajay: "t2 3 pinned",
      tom: "t3 1 pinned",
      wei: "t1 1 pinned",
    });
  });

  test("on a phone, a name is found and two people are swapped", async ({ page }) => {
    await page.setViewportSize({ width: 375, height: 667 });
    await openSupper(page);
    await page.getByRole("searchbox", { name: "Find a guest" }).fill("zoe");
    await expect(list(page).getByRole("listitem")).toHaveText([/Zoë O’Brien\s*Table 2/]);
    await expectAccessible(page, "Zoë O’Brien");
    await button(page, "Move Zoë O’Brien").tap();
    await page.getByRole("dialog").getByRole("searchbox").fill("wei");
    await page.getByRole("button", { name: /^Swap with Wei Chen/ }).tap();
    await expect(row(page, "Zoë")).toHaveAccessibleName(/Table 3/);
    expect(await places(page)).toMatchObject({ zoe: "t3 1 pinned", wei: "t2 1 pinned" });
  });
});

for (const colorScheme of ["light", "dark"] as const) {
  test(`axe finds nothing among the guests, ${colorScheme}`, async ({ page }) => {
    test.slow();
    await page.emulateMedia({ colorScheme });
    const plan = supper();
    plan.guests[4].table = "t1";
    await openSupper(page, plan);
    await button(page, "Colour guests by").click();
    await page.getByRole("menuitem", { name: "Meal" }).click();
    await row(page, "Rose").click();
    await expectAccessible(page, "Private notes");
    await button(page, "See who is at their table").click();
    await expectAccessible(page, "Any seat");
    const dialogs = {
      "Move Menon": "Stays on the list",
      "Filter and sort": "Sort by",
      "Add a guest": "Add, then another",
    };
    for (const [opener, landmark] of Object.entries(dialogs)) {
      await button(page, opener).click();
      await expectAccessible(page, landmark);
      await button(page.getByRole("dialog"), "Close").click();
    }
  });
}
