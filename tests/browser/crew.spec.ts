import type { Locator, Page } from "@playwright/test";
import clinic from "../../layouts/clinic.json" with { type: "json" };
import { dinner } from "../support/workspace.ts";
import { expectAccessible } from "./axe.ts";
import { expect, test } from "./fixtures.ts";
import { fingersOf } from "./hands.ts";
import { button, openPlan, shownPlan, toast } from "./plans.ts";

const grid = (page: Page) => page.getByRole("grid");
const card = (page: Page, name: string) => grid(page).getByRole("button", { name });
const details = (page: Page) => page.getByRole("region", { name: "Details" });
const verdict = (page: Page) => page.getByRole("button", { name: /^Verdict/ });
const effect = (page: Page) => page.getByRole("region", { name: "Effect of the ticked changes" });

async function openRota(page: Page): Promise<void> {
  await openPlan(page, clinic);
  await button(page, "Crew").click();
  await expect(verdict(page)).toHaveText("1 breach");
}

async function centreOf(element: Locator): Promise<[number, number]> {
  const { x, y, width, height } = (await element.boundingBox()) ?? { x: 0, y: 0, width: 0, height: 0 };
  return [x + width / 2, y + height / 2];
}

async function chooseFromMenu(page: Page, menu: string, item: string): Promise<void> {
  await button(page, menu).click();
  await page.getByRole("menuitem", { name: item, exact: true }).click();
}

test("the clinic's breach is mended, its week filled, one slot explained and an absence covered", async ({ page }) => {
  test.slow();
  await openRota(page);
  await expect(card(page, "9 hours")).toHaveCount(2);
  await expectAccessible(page, "38 of 51 places filled");
  await page
    .getByRole("list", { name: "Findings" })
    .getByRole("button", { name: /Rest between shifts/ })
    .click();
  await expect(details(page)).toContainText("Dilnoza Karimova");
  await expect(details(page).getByRole("list", { name: "Stopped by a rule" })).toBeVisible();
  await button(page, "Mend only this").click();
  await expect(effect(page)).toContainText("Breaches0 was 1");
  await expect(card(page, "proposed to go").first()).toBeVisible();

  await chooseFromMenu(page, "Other ways to fill", "Fill at least cost");
  await button(page, "Add to it").click();
  await expect(effect(page)).toContainText("Places filled50 of 51 was 38 of 51");
  await expect(grid(page).locator("[data-change=proposed]").first()).toHaveCSS("border-top-style", "dashed");
  await expectAccessible(page, "Shifts filled at least cost");
  const wages = await effect(page).getByText("£").first().textContent();
  await page.getByRole("checkbox", { name: / works Receptionist, Wednesday 10 March, 07:00/ }).uncheck();
  await expect(effect(page)).toContainText("49 of 51");
  await expect(effect(page).getByText("£").first()).not.toHaveText(wages ?? "");
  await button(page, "Approve").click();
  await expect(verdict(page)).toHaveText("2 open places");

  await card(page, "1 open place: Vaccinator, Saturday 13 March, 09:00–13:00").click();
  await expect(details(page)).toContainText("Nobody can take it");
  await expect(details(page)).toContainText("Amara NwosuTime off: has time off then.");
  await expectAccessible(page, "Stopped by a rule");
  await card(page, "1 open place: Receptionist, Wednesday").click();
  await details(page)
    .getByRole("button", { name: /^Propose/ })
    .first()
    .click();
  await button(page, "Approve").click();
  await expect(verdict(page)).toHaveText("1 open place");

  await card(page, "Farah Siddiqui: Vaccinator, Tuesday").click();
  await button(page, "Cover an absence").click();
  await button(page, "Find cover").click();
  await expect(page.getByText("Farah Siddiqui is off on Tuesday 9 March.")).toBeVisible();
  await expect(card(page, "Farah Siddiqui: Vaccinator, Tuesday")).toHaveAttribute("data-change", "leaving");

  await button(page, "On the floor").click();
  const stations = page.getByRole("list", { name: "Who stands where" }).getByRole("listitem");
  await expect(stations.filter({ hasText: "Check-in" })).toContainText("Hugh Tennant");
  await expect(stations.filter({ hasText: "Booth 3" })).toContainText("No shift now");
  await page.getByRole("slider", { name: "Time" }).fill("840");
  await expect(stations.filter({ hasText: "Check-in" })).toContainText("Kiran Dhillon");
  for (let day = 0; day < 5; day++) await button(page, "Day after").click();
  await page.getByRole("slider", { name: "Time" }).fill("600");
  await expect(stations.filter({ hasText: "Booth 3" })).toContainText("Empty");
  await expect(verdict(page)).toHaveText("1 open place");
  await expectAccessible(page, "Saturday 13 March, 10:00");
  await button(page, "Hide the crew").click();
  await expect(verdict(page)).toHaveText(/problems/);
});

test("cards are dragged, moved by keyboard and pinned, and the room is left alone", async ({ page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await openRota(page);
  await page.mouse.move(...(await centreOf(card(page, "Callum Reid: Vaccinator, Monday"))));
  await page.mouse.down();
  await page.mouse.move(...(await centreOf(card(page, "Add a shift: Dilnoza Karimova, Monday"))), { steps: 3 });
  await expect(page.locator(".drag-card")).toContainText("Put Dilnoza Karimova on Vaccinator, Monday 8 March");
  await page.mouse.up();
  const moved = card(page, "Dilnoza Karimova: Vaccinator, Monday");
  await expect(moved).toBeFocused();

  await page.keyboard.press("p");
  await expect(moved).toHaveAccessibleName(/pinned/);
  await page.keyboard.press("Delete");
  await expect(toast(page, "Dilnoza Karimova is pinned to this shift")).toBeVisible();
  for (const key of ["p", "Space", "ArrowUp", "ArrowUp"]) await page.keyboard.press(key);
  await expect(page.locator(".board-held")).toContainText("Put Bethan Pryce on Vaccinator, Monday");
  await expect(page.locator(".board-held")).toHaveAttribute("data-tone", "fail");
  for (const key of ["ArrowDown", "Space"]) await page.keyboard.press(key);
  await expect(card(page, "Callum Reid: Vaccinator, Monday")).toBeFocused();
  await page.keyboard.press("Delete");
  await expect(card(page, "1 open place: Vaccinator, Monday")).toBeFocused();
  for (const key of ["Control+a", "Delete", "Control+z"]) await page.keyboard.press(key);
  await card(page, "Callum Reid: Vaccinator, Monday").focus();
  await page.keyboard.press("i");
  await expect(button(page, "Edit shift")).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(card(page, "Callum Reid: Vaccinator, Monday")).toBeFocused();

  await page.getByRole("radio", { name: "By station" }).check();
  await card(page, "Callum Reid: Vaccinator, Tuesday").dragTo(card(page, "Farah Siddiqui: Vaccinator, Tuesday"));
  await expect(card(page, "Callum Reid: Vaccinator, Tuesday")).toHaveAccessibleName(/at Booth 2/);
  await expectAccessible(page, "Could take it instead");
  await button(page, "Undo").click();
  expect(await shownPlan(page)).toEqual(clinic);
});

test("a crew is started by hand: a person, the rules, a night shift, and shifts from the room", async ({ page }) => {
  await openPlan(page, dinner);
  await expect(button(page, "Crew")).toHaveCount(0);
  await button(page, "Add a crew").click();
  await button(page, "Add a person").click();
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("Name").fill("Ada Okafor");
  await dialog.getByLabel("Roles").fill("Server, Bartender");
  await dialog.getByLabel("Pay an hour").fill("12,50");
  await dialog.getByLabel("Under 18").check();
  await button(dialog, "Add a certificate").click();
  await dialog.getByLabel("Certificate", { exact: true }).fill("First aid");
  const available = dialog.getByRole("group", { name: "Available" });
  await button(available, "Add hours").click();
  await available.getByLabel("Saturday").check();
  await available.getByLabel("From").fill("16:00");
  await button(dialog, "Add time off").click();
  await dialog.getByLabel("First day").fill("2027-03-23");
  await expectAccessible(page, "Would rather not work");
  await button(dialog, "Add").click();

  await button(page, "Rota rules").click();
  await dialog.getByLabel("time zone").selectOption("Europe/Berlin");
  await dialog.getByLabel("Rest between shifts (hours)", { exact: true }).fill("12");
  await expectAccessible(page, "not legal advice");
  await button(dialog, "Save").click();

  await chooseFromMenu(page, "Add", "Shift");
  await dialog.getByLabel("Role").fill("Porter");
  await dialog.getByLabel("Date").fill("2027-03-22");
  await dialog.getByLabel("Starts").fill("22:00");
  await dialog.getByLabel("Ends").fill("06:00");
  await dialog.getByLabel("Repeat on other days").check();
  await dialog.getByLabel("Sunday").uncheck();
  await expectAccessible(page, "Ends, the next day");
  await button(dialog, "Add").click();
  await expect(card(page, "1 open place: Porter")).toHaveCount(6);
  await expect(details(page)).toContainText("Nobody works as Porter.");

  await chooseFromMenu(page, "Add", "Shifts suggested from the room");
  await dialog.getByLabel("Guests for each server").fill("1");
  await dialog.getByLabel("Date").focus();
  await expect(dialog).toContainText("The room calls for 2 × Server");
  await button(dialog, "Propose").click();
  await expect(card(page, "2 open places: Server")).toHaveAttribute("data-change", "proposed");
  await button(page, "Approve").click();
  await expect(verdict(page)).toHaveText("9 open places");

  await card(page, "Ada Okafor Under 18").click();
  await button(page, "Edit person").click();
  await dialog.getByLabel("Under 18").uncheck();
  await button(dialog, "Save").click();
  const { rota, workers } = await shownPlan(page);
  expect(rota).toEqual({ timeZone: "Europe/Berlin", figures: { rest: 12 } });
  expect(workers).toEqual([
    {
      id: "worker-1",
      name: "Ada Okafor",
      roles: ["Server", "Bartender"],
      payRate: 12.5,
      certificates: [{ name: "First aid" }],
      available: [{ days: ["mon", "tue", "wed", "thu", "fri", "sat"], from: "16:00" }],
      timeOff: [{ date: "2027-03-23" }],
    },
  ]);

  await button(page, "Rota rules").click();
  await button(dialog, "Remove the crew").click();
  await expect(button(page, "Add a crew")).toBeVisible();
  expect(await shownPlan(page)).toEqual(dinner);
});

test.describe("on a tablet", () => {
  test.use({ viewport: { width: 820, height: 1180 }, hasTouch: true, isMobile: true });

  test("a card moves by a long press, or by taps", async ({ page }) => {
    await openRota(page);
    await page.locator(".board").evaluate((board) => board.scrollTo(0, 250));
    const { send } = await fingersOf(page);
    await send("touchStart", await centreOf(card(page, "Callum Reid: Vaccinator, Monday")));
    await expect(page.locator(".drag-card")).toBeVisible();
    await send("touchMove", await centreOf(card(page, "Add a shift: Dilnoza Karimova, Monday")));
    await send("touchEnd");
    await card(page, "Dilnoza Karimova: Vaccinator, Monday").tap();
    await expectAccessible(page, "Could take it instead");
    await button(details(page), "Move").tap();
    await card(page, "Add a shift: Callum Reid, Monday").tap();
    await expect(card(page, "Callum Reid: Vaccinator, Monday")).toBeVisible();
  });
});
