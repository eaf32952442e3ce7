import type { Page } from "@playwright/test";
import type { Point } from "../../src/geometry/point.ts";
import { pixelAt, surfaceOf, viewOf } from "../support/canvas.ts";
import { dividedHall, PIANO_IN_THE_GAP } from "../support/divided-hall.ts";
import { withItem } from "../support/small-hall.ts";
import { expectAccessible } from "./axe.ts";
import { expect, test } from "./fixtures.ts";
import { fingersOf, mouseOf } from "./hands.ts";
import { button, downloaded, jsonFile, openPlan, shownPlan, showUnsignedReceipt, toast } from "./plans.ts";

const blocked = (extra = {}) => withItem(dividedHall(extra), "piano", PIANO_IN_THE_GAP);
const verdict = (page: Page) => page.getByRole("button", { name: /^Verdict:/ });
const findings = (page: Page) => page.getByRole("list", { name: "Findings" });
const panel = (page: Page) => page.getByRole("tabpanel", { name: "Findings" });
const legend = (page: Page) => page.getByRole("region", { name: "Legend" });
const routeBar = (page: Page) => page.getByRole("region", { name: "Route" });
const openRules = (page: Page) => page.getByRole("button", { name: /^Rules:/ }).click();

async function enter(page: Page, label: string, text: string): Promise<void> {
  await page.getByRole("textbox", { name: label, exact: true }).fill(text);
  await page.keyboard.press("Enter");
}

/** How many pixels within `reach` of a point of the plan are strongly of one primary colour, on either layer. */
async function pixelsOf(page: Page, hue: "red" | "green" | "blue", at: Point, { reach = 6, strength = 12 } = {}) {
  const channel = ["red", "green", "blue"].indexOf(hue);
  return surfaceOf(page).evaluate(
    (surface, [[x, y], channel, reach, strength]) => {
      const patch = new OffscreenCanvas(2 * reach, 2 * reach).getContext("2d");
      for (const canvas of surface.querySelectorAll("canvas")) {
        const { left, top, width, height } = canvas.getBoundingClientRect();
        patch.drawImage(canvas, Math.round(left - x + reach), Math.round(top - y + reach), width, height);
      }
      const { data } = patch.getImageData(0, 0, 2 * reach, 2 * reach);
      let count = 0;
      for (let i = 0; i < data.length; i += 4) {
        const others = [0, 1, 2].filter((other) => other !== channel).map((other) => data[i + other]);
        if (data[i + channel] - Math.max(...others) >= strength) count++;
      }
      return count;
    },
    [await pixelAt(page, at), channel, reach, strength] as const,
  );
}

const PINCH: Point = [7000, 6250];
const solidRedAtPinch = (page: Page) => pixelsOf(page, "red", PINCH, { reach: 50, strength: 140 });

test.describe("the rule pack", () => {
  for (const [locale, pack, title] of [
    ["en-US", "us", "United States"],
    ["de-DE", "de", "Germany"],
  ]) {
    test.describe(locale, () => {
      test.use({ locale });
      test("is asked for, and suggested, when a plan is made", async ({ page }) => {
        await page.goto("./");
        await button(page, "All plans").click();
        await button(page, "New plan").click();
        await expect(page.getByLabel("Rule pack").locator(":checked")).toHaveText(`${title} (suggested)`);
        await button(page, "Create plan").click();
        await expect(button(page, `Rules: ${title}`)).toBeVisible();
        expect((await shownPlan(page)).pack).toBe(pack);
      });
    });
  }

  test("and the venue's facts are changed in a dialog, and an unknown fact is the stricter", async ({ page }) => {
    await openPlan(page, dividedHall());
    await openRules(page);
    const dialog = page.getByRole("dialog");
    await dialog.getByLabel("Rule pack").selectOption("uk");
    await expect(dialog).toContainText("A fact that is unknown takes its stricter value.");
    // 125.4 m² beside the wall, at 0.3 m² each standing and 1 m² at tables.
    await expect(dialog).toContainText("Occupant load: 418 people");
    await dialog.getByLabel("Use of the room").selectOption("Tables and chairs");
    await expect(dialog).toContainText("Occupant load: 126 people");
    await enter(page, "Extra people, with no seat", "200");
    await expect(dialog).toContainText("Occupant load: 208 people");
    await enter(page, "Ceiling height", "7.5");
    await dialog.getByLabel("Sprinklers").selectOption("Yes");
    await dialog.getByLabel("Voice alarm").selectOption("No");
    await dialog.getByLabel("An existing building").selectOption("Yes");
    await dialog.getByLabel("An existing building").selectOption("Unknown: as no");
    await button(dialog, "Done").click();
    const { pack, venue } = await shownPlan(page);
    expect(pack).toBe("uk");
    expect(venue).toEqual({
      use: "tables",
      extraPeople: 200,
      ceilingHeight: 7500,
      sprinklers: true,
      voiceAlarm: false,
    });
    await expect(panel(page)).toContainText("Occupant load: 208 people");
  });
});

test("a venue's limits are saved as a file and loaded into another plan; a bad file changes nothing", async ({
  page,
}) => {
  await openPlan(page, dividedHall());
  await openRules(page);
  await enter(page, "Wheelchair route", "48 in");
  await enter(page, "Turning space", "1400");
  await expect(page.getByRole("dialog").getByText("Looser than the pack's 1525 mm")).toBeVisible();
  const file = await downloaded(button(page, "Save limits"));
  expect(file.limits).toEqual({ "route-width": 1219.2, "turning-space": 1400 });

  await openPlan(page, dividedHall({ name: "Another" }));
  await openRules(page);
  await page.getByLabel("Load limits").setInputFiles(jsonFile(file));
  await expect(toast(page, "2 limits")).toBeVisible();
  await page.getByLabel("Load limits").setInputFiles(jsonFile({ ...file, limits: { "rout-width": 900 } }));
  await expect(toast(page, '"rout-width"')).toBeVisible();
  await button(page, "Done").click();
  expect((await shownPlan(page)).limits).toEqual(file.limits);
});

test("a pass says what it did not cover and what was loosened, on screen and on the receipt", async ({ page }) => {
  await openPlan(
    page,
    dividedHall({ limits: { "route-width": 800 }, guests: [{ id: "g", name: "Tom Reyes", table: "oak" }] }),
  );
  await expect(verdict(page)).toHaveText("Passed, looser limits");
  await expect(panel(page)).toContainText("Passed these checks");
  await showUnsignedReceipt(page);
  for (const place of [page.locator(".review"), page.getByRole("dialog")]) {
    await expect(place.getByText("Wheelchair route is set to 800 mm; the pack asks 915 mm.")).toBeVisible();
    await expect(place.getByText(/^Escape capacity/)).toBeVisible();
    await expect(place).toContainText("This is a rehearsal, not a certificate.");
  }
  const { body } = await downloaded(button(page, "Download receipt"));
  expect(body).toMatchObject({
    looserThanPack: { "route-width": 915 },
    notCovered: [expect.stringMatching(/^Escape/)],
  });
});

test.describe("during a drag", () => {
  test("a pinch turns red before the drop, and Escape takes it away", async ({ page }) => {
    await openPlan(page, dividedHall());
    await expect(verdict(page)).toHaveText("Passed");
    await mouseOf(page).carry([3500, 7750], [7000, 7750]);
    await expect(findings(page)).toContainText("A wheelchair cannot get to Desk");
    await expect(verdict(page)).toHaveText("1 problem");
    await expect.poll(() => solidRedAtPinch(page)).toBeGreaterThan(300);
    await page.keyboard.press("Escape");
    await page.mouse.up();
    await expect(verdict(page)).toHaveText("Passed");
    await expect.poll(() => solidRedAtPinch(page)).toBe(0);
    expect(await shownPlan(page)).toEqual(dividedHall());
  });

  test("a result for where the hand was is never shown as current", async ({ page }) => {
    // Jobs wait on their way to the worker until the test lets them go.
    await page.addInitScript(() => {
      const { postMessage } = Worker.prototype;
      Worker.prototype.postMessage = function (...args) {
        if (window.held) window.held.push(() => postMessage.apply(this, args));
        else postMessage.apply(this, args);
      };
    });
    await openPlan(page, dividedHall());
    const mouse = mouseOf(page);
    async function release() {
      await page.waitForFunction(() => window.held.length > 0);
      await page.evaluate(() => window.held.shift()());
    }
    await mouse.carry([3500, 7750], [4500, 7750]);
    await expect(panel(page)).toContainText("Like this, the plan passes");
    await page.evaluate(() => Object.assign(window, { held: [] }));
    await mouse.moveTo([4000, 7750]);
    await mouse.moveTo([7000, 7750]);
    // The quick rules and the whole audit answer for the earlier place, where it passes.
    await release();
    await release();
    expect(await solidRedAtPinch(page)).toBe(0);
    await expect(verdict(page)).toHaveText("Checking…");
    // The quick rules answer for the present one, which is not yet a verdict.
    await release();
    await expect.poll(() => solidRedAtPinch(page)).toBeGreaterThan(300);
    await expect(verdict(page)).toHaveText("Checking…");
    await expect(findings(page)).toHaveAttribute("aria-busy", "true");
    await release();
    await expect(verdict(page)).toHaveText("1 problem");

    await page.mouse.up();
    await expect(verdict(page)).toHaveText("Checking…");
    await expect(findings(page)).toContainText("A wheelchair cannot get to Desk");
    await release();
    await expect(verdict(page)).toHaveText("1 problem");
    await expect(findings(page)).toHaveAttribute("aria-busy", "false");
  });
});

test("findings are grouped by cause with their clauses, and are chosen from the list or the plan", async ({ page }) => {
  await openPlan(page, withItem(blocked({ pack: "us", venue: { use: "tables" } }), "oak", { y: 1000 }));
  await expect(findings(page).getByRole("heading")).toContainText(["Piano", "Oak"]);
  const route = findings(page)
    .getByRole("button", { name: /Wheelchair route.*ADA 403\.5\.1/ })
    .first();
  await expect(route).toHaveAttribute("aria-current", "false");
  const whole = await viewOf(page);
  await mouseOf(page).click(PINCH);
  await expect(route).toHaveAttribute("aria-current", "true");
  expect(await viewOf(page)).toEqual(whole);
  await route.click();
  await expect.poll(async () => (await viewOf(page)).zoom).toBeGreaterThan(whole.zoom);
  expect((await viewOf(page)).centre).toEqual(PINCH);
});

test("the inspector sets wheelchair places, fixed furniture, the main exit and the onward walk", async ({ page }) => {
  const rows = {
    id: "rows",
    type: "chairs",
    x: 10500,
    y: 7000,
    rows: 2,
    perRow: 4,
    seatWidth: 500,
    seatDepth: 500,
    rowGap: 400,
  };
  await openPlan(page, dividedHall({ items: [...dividedHall().items, rows] }));
  const mouse = mouseOf(page);
  await mouse.click([10000, 2500]);
  for (const seat of [8, 2, 3, 3]) await button(page, `Seat ${seat}`).click();
  await expect(button(page, "Seat 8")).toHaveAttribute("aria-pressed", "true");
  await enter(page, "Seats", "6");
  await page.getByLabel("Fixed to the floor").check();
  await mouse.click([14000, 7000]);
  await page.getByLabel("Main way out").check();
  await enter(page, "Onward walk to the building's exit", "12");
  await mouse.click([10500, 7000]);
  await button(page, "At its left end").click();
  expect((await shownPlan(page)).items).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ id: "oak", seats: 6, wheelchairSeats: [2], fixed: true }),
      expect.objectContaining({ id: "back", main: true, onward: 12_000 }),
      expect.objectContaining({ role: "wheelchair-space", x: 9042.8, y: 6909.6 }),
    ]),
  );
});

test("a journey is made, ordered, widened and removed, and shows each leg", async ({ page }) => {
  await openPlan(page, dividedHall());
  await button(page, "Journeys").click();
  await button(page, "New journey").click();
  for (const label of ["Front door", "Desk", "Register", "Oak"]) {
    await page.getByLabel("Next stop").selectOption({ label });
    await button(page, "Add stop").click();
  }
  await button(page, "Leave out Oak").click();
  await button(page, "Visit Register earlier").click();
  await expect(button(page, "Visit Register earlier")).toBeFocused();
  const stops = page.getByRole("list", { name: "Stops" });
  await expect(stops.getByRole("button", { name: /^Passes/ })).toHaveCount(2);
  await stops
    .getByRole("button", { name: /^Passes/ })
    .last()
    .click();
  await expect(routeBar(page)).toContainText("by the shortest way");

  await enter(page, "Journey name", "Stretcher run");
  await page.getByLabel("Made by").selectOption("Stretcher or trolley");
  await enter(page, "Width it needs", "3100");
  await expect(stops.getByRole("button", { name: /^Fails/ }).last()).toContainText("Blocked");
  await expect(verdict(page)).toContainText("problem");
  const journey = { id: "journey-1", label: "Stretcher run", stops: ["front", "register", "desk"], width: 3100 };
  expect((await shownPlan(page)).journeys).toEqual([journey]);

  await button(page, "Remove journey").click();
  await expect(verdict(page)).toHaveText("Passed");
  await button(page, "Undo").click();
  expect((await shownPlan(page)).journeys).toEqual([journey]);
});

test("overlays show the wheelchair's reach, the aisles and the walk to an exit, and follow edits", async ({ page }) => {
  await openPlan(page, blocked({ pack: "uk" }));
  const [left, right]: Point[] = [
    [2500, 1500],
    [10500, 6500],
  ];
  await button(page, "Show where a wheelchair can get to").click();
  await expect(legend(page)).toContainText("Wide enough, but cut off");
  await expect.poll(() => pixelsOf(page, "green", left)).toBe(144);
  expect(await pixelsOf(page, "red", right)).toBe(144);
  await mouseOf(page).drag([7000, 7750], [3500, 7750]);
  await expect.poll(() => pixelsOf(page, "green", right)).toBe(144);

  await button(page, "Show the aisle network").click();
  await expect(legend(page)).toContainText("Narrower than 1050 mm");
  await button(page, "Show the distance to an exit").click();
  await expect(legend(page)).toContainText(/From 0 to about 9\.\d m/);
  await expect.poll(() => pixelsOf(page, "blue", [7600, 500], { strength: 20 })).toBeGreaterThan(70);
  await button(page, "Show the distance to an exit").click();
  await expect(legend(page)).toBeHidden();
  await expect.poll(() => pixelsOf(page, "blue", [7600, 500], { strength: 20 })).toBe(0);
});

test.describe("a route between two points", () => {
  const [FROM, MIDWAY, TO]: Point[] = [
    [1000, 3000],
    [3500, 3000],
    [6000, 3000],
  ];
  const travellerMidway = (page: Page) => pixelsOf(page, "blue", MIDWAY, { reach: 10, strength: 80 });

  async function pick(page: Page, click = mouseOf(page).click): Promise<void> {
    await openPlan(page, blocked());
    await button(page, "Try a route").click();
    await click(FROM);
    await click(TO);
    await expect(routeBar(page)).toContainText("5 m by the shortest way");
  }

  test("is travelled once, and a blocked one says why", async ({ page }) => {
    await pick(page);
    await button(page, "Watch").click();
    await expect(button(page, "Stop")).toBeVisible();
    await expect(button(page, "Watch")).toBeVisible();
    await routeBar(page).getByLabel("To").selectOption("Desk");
    await expect(routeBar(page)).toContainText(
      "No route. The gap between Piano and Partition is 500 mm and needs 915 mm.",
    );
    await page.keyboard.press("Escape");
    await expect(routeBar(page)).toBeHidden();
  });

  test.describe("by touch, with less motion", () => {
    test.use({ hasTouch: true, contextOptions: { reducedMotion: "reduce" } });
    test("shows the wheelchair standing along it", async ({ page }) => {
      await pick(page, (await fingersOf(page)).tap);
      expect(await travellerMidway(page)).toBeLessThan(100);
      await button(page, "Watch").click();
      await expect.poll(() => travellerMidway(page)).toBeGreaterThan(200);
      const first = await surfaceOf(page).screenshot();
      expect(first.equals(await surfaceOf(page).screenshot())).toBe(true);
    });
  });
});

test("asking what if a door is shut takes one click and changes nothing, even when it is locked", async ({ page }) => {
  await openPlan(page, dividedHall());
  const mouse = mouseOf(page);
  await mouse.click([0, 4500]);
  await button(page, "What if this door is shut?").click();
  await expect(panel(page)).toContainText("What if Front door is shut?");
  await expect(findings(page)).toContainText("a wheelchair cannot get in");
  await expect(verdict(page)).toHaveText("Passed");
  await mouse.click([14000, 7000]);
  await expect(panel(page)).toContainText("What if Back door is shut?");
  await expect(panel(page)).toContainText("Nothing gets worse.");
  await page.keyboard.press("Escape");
  await expect(panel(page)).toContainText("Passed these checks");
  await expect(button(page, "Undo")).toBeDisabled();
  expect(await shownPlan(page)).toEqual(dividedHall());
});

for (const colorScheme of ["light", "dark"] as const) {
  test(`axe finds nothing in the rules, journeys, overlays and questions, ${colorScheme}`, async ({ page }) => {
    test.slow();
    await page.emulateMedia({ colorScheme });
    const journeys = [{ id: "j", stops: ["front", "register", "desk"] }];
    await openPlan(page, blocked({ pack: "us", limits: { "turning-space": 1400 }, journeys }));
    await mouseOf(page).click([10000, 2500]);
    await button(page, "Show where a wheelchair can get to").click();
    await expectAccessible(page, "Reached from an entrance");
    await openRules(page);
    await expectAccessible(page, "The venue's own limits");
    await button(page, "Done").click();
    await mouseOf(page).click([14000, 7000]);
    await button(page, "What if this door is shut?").click();
    await expectAccessible(page, "With it shut");
    await button(page, "Journeys (1)").click();
    await page.getByRole("button", { name: /Blocked/ }).click();
    await expectAccessible(page, "No route.");
  });
}
