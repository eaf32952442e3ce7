import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { audit } from "../../../src/index.ts";
import { readPdf } from "../../support/paper.ts";
import { expectAccessible } from "../axe.ts";
import { expect, test } from "../fixtures.ts";
import { mouseOf } from "../hands.ts";
import { button, expectSaved, openVersions, rename, saveVersion, shownPlan, toast } from "../plans.ts";
import { saved, sign } from "../signing.ts";
import { FIRST_LIST, LATER_LIST } from "./wedding-list.ts";

const dialog = (page: Page) => page.getByRole("dialog");
const proposal = (page: Page) => page.getByRole("tabpanel", { name: /Proposal/ });
const find = (page: Page, name: string) => page.getByRole("searchbox", { name: "Find a guest" }).fill(name);
const row = (page: Page, name: string) =>
  page.getByRole("list", { name: "Guests" }).getByRole("button", { name: new RegExp(`^${name}`) });

const guestOf = (plan, name: string) => plan.guests.find((guest) => guest.name === name);
const placeOf = (plan, name: string) => [guestOf(plan, name).table, guestOf(plan, name).seat];
const barOf = (plan) => plan.items.find(({ id }) => id === "bar");

async function approve(page: Page) {
  await button(page, "Approve").click();
  await expect(button(page, "Approve")).toHaveCount(0);
}

const chooseList = (page: Page, list: string) =>
  page
    .getByLabel("Choose a file")
    .setInputFiles({ name: "Guests.csv", mimeType: "text/csv", buffer: Buffer.from(list) });

async function choose(page: Page, name: string) {
  await find(page, name);
  await row(page, name).click();
}

async function printed(page: Page, kind: string) {
  await dialog(page).getByRole("radio", { name: kind }).check();
  const pages = await readPdf(new Uint8Array(readFileSync(await saved(button(page, "Download PDF")))));
  return pages.map(({ text }) => text).join(" ");
}

test("a wedding, from the couple's spreadsheet to a swap on the day", async ({ page }) => {
  test.setTimeout(300_000);

  await test.step("the list is imported into an empty room", async () => {
    await page.goto("./");
    await button(page, "All plans").click();
    await page.getByRole("button", { name: /^Room only: Wedding/ }).click();
    await rename(page, "Priya and Jonah");
    await page.getByRole("tab", { name: "Guests" }).click();
    await button(page, "Import your list").click();
    await chooseList(page, FIRST_LIST);
    await expect(page.getByRole("list", { name: "Skipped" })).toContainText("Owen Pryce");
    await button(page, "Review changes").click();
    await expect(proposal(page).getByRole("listitem").first()).toContainText("Priya Nair joins the guest list");
    await approve(page);
    await expect(page.getByText("64 guests · 64 to seat")).toBeVisible();
  });

  await test.step("the family is pinned, and there are two wheelchairs and two feuds", async () => {
    for (const [party, seat] of Object.entries({ "The couple": 4, "Bride's parents": 6, "Groom's parents": 2 })) {
      await find(page, party);
      await button(page, `Move ${party}`).click();
      await dialog(page).getByRole("button", { name: "Top table" }).click();
      await dialog(page)
        .getByRole("button", { name: new RegExp(`^Seat ${seat}`) })
        .click();
    }
    await choose(page, "Carol Denby");
    await button(page, "Add a rule…").click();
    await dialog(page).getByLabel("Kind of rule").selectOption("Sit apart");
    await dialog(page).getByLabel("Search guests").fill("Martin");
    await page.keyboard.press("Enter");
    await dialog(page).getByLabel("Least distance").fill("2 m");
    await page.keyboard.press("Tab");
    await button(page, "Add rule").click();

    for (const name of ["Edith Whitlock", "Kamala Iyer"]) {
      await choose(page, name);
      await page.getByLabel("Uses a wheelchair").check();
    }
    await find(page, "");
    await page.getByRole("tab", { name: "Seating" }).click();
    await button(page, "New rule").click();
    await dialog(page).getByLabel("Kind of rule").selectOption("Sit apart");
    for (const name of ["Ravi", "Anil"]) {
      await dialog(page).getByLabel("Search guests").fill(name);
      await page.keyboard.press("Enter");
    }
    await expect(dialog(page).getByRole("status")).toHaveText("Ravi Pillai and Anil Kurup must sit apart.");
    await button(page, "Add rule").click();
  });

  const seated = await test.step("everyone is seated within the rules", async () => {
    await button(page, "Seat everyone").click();
    await expect(proposal(page)).toContainText("Changes · 58");
    await expect(page.getByLabel("Uses a wheelchair")).toBeHidden();
    await approve(page);
    const plan = await shownPlan(page);
    const { findings, routes } = audit(plan);
    expect(findings).toEqual([]);
    expect(plan.guests.filter(({ seat }) => seat)).toHaveLength(64);
    expect(placeOf(plan, "Priya Nair")).toEqual(["top-table", 4]);
    expect(guestOf(plan, "Carol Denby").table).not.toBe(guestOf(plan, "Martin Denby").table);
    for (const [user, ...family] of [
      ["Edith Whitlock", "Arthur Whitlock"],
      ["Kamala Iyer", "Deepa Iyer", "Vikram Iyer"],
    ]) {
      const { id, seat } = guestOf(plan, user);
      expect(routes.find(({ to }) => to === id)).toMatchObject({ ok: true });
      expect(family.some((name) => [1, 7].includes(Math.abs(guestOf(plan, name).seat - seat)))).toBe(true);
    }
    return plan;
  });

  await test.step("a rain plan brings the bar away from the garden doors", async () => {
    await saveVersion(page, "Fine weather");
    await mouseOf(page).drag([16200, 13850], [14400, 13850]);
    await saveVersion(page, "Rain plan");
    await openVersions(page);
    await button(page.getByRole("listitem", { name: "Fine weather" }), "Restore").click();
    await expect(toast(page, "Restored “Fine weather”")).toBeVisible();
    expect(await shownPlan(page)).toEqual(seated);
  });

  await test.step("a changed list moves nobody, and keeps an allergy entered by hand", async () => {
    await page.getByRole("tab", { name: "Guests" }).click();
    await choose(page, "Anil Kurup");
    await page.getByLabel("Diets and allergies").fill("sesame");
    await find(page, "");
    await button(page, "Import a guest list").click();
    await chooseList(page, LATER_LIST);
    await page.getByRole("radio", { name: "Same person" }).check();
    await expect(dialog(page)).toContainText("3 new, 1 gone and 2 changed");
    await button(page, "Review changes").click();
    await approve(page);
    await button(page, "Seat them").click();
    await expect(proposal(page)).toContainText("nobody changes table");
    await approve(page);
    const plan = await shownPlan(page);
    expect(guestOf(plan, "Anil Kurup")).toMatchObject({ meal: "Risotto", diet: ["sesame"] });
    expect(guestOf(plan, "Felix Brandt")).toBeUndefined();
    expect(placeOf(plan, "Katharine Boyd")).toEqual(placeOf(seated, "Katherine Boyd"));
    for (const { name } of seated.guests.filter(({ name }) => guestOf(plan, name)))
      expect(placeOf(plan, name)).toEqual(placeOf(seated, name));
  });

  const wet = await test.step("it rains, and the older rain plan loses nothing of the newer list", async () => {
    await openVersions(page);
    await button(page.getByRole("listitem", { name: "Rain plan" }), "Restore").click();
    await button(page, "Keep today’s list").click();
    await expect(page.getByText("66 guests · all seated")).toBeVisible();
    const plan = await shownPlan(page);
    expect(barOf(plan).x).toBeLessThan(barOf(seated).x - 1000);
    expect(guestOf(plan, "Anil Kurup").diet).toEqual(["sesame"]);
    expect(audit(plan).findings).toEqual([]);
    return plan;
  });

  await test.step("the cards and the kitchen's sheet are printed", async () => {
    await button(page, "Print and export").click();
    const cards = await printed(page, "Place cards");
    for (const { name } of wet.guests) expect(cards).toContain(name);
    expect(cards).not.toMatch(/Felix|sesame/);
    const kitchen = await printed(page, "Kitchen sheet");
    expect(kitchen).toContain("66 covers");
    expect(kitchen).toMatch(/Anil Kurup Risotto sesame/);
    expect(kitchen).toMatch(/Still to choose a meal.*Guest of Noor Haddad/);
    await button(dialog(page), "Close").click();
    await expectSaved(page);
  });

  await test.step("on a phone, a name is found, two people swap, and the seating is signed", async () => {
    await page.setViewportSize({ width: 375, height: 667 });
    await page.reload();
    await button(page, "Find a guest").click();
    await expect(page.getByRole("searchbox", { name: "Find a guest" })).toBeFocused();
    await page.keyboard.type("zoe");
    await expect(row(page, "Zoë")).toContainText(`seat ${guestOf(wet, "Zoë O’Brien").seat}`);
    await button(page, "Move Zoë O’Brien").click();
    await dialog(page).getByRole("searchbox").fill("owen");
    await dialog(page).getByRole("button", { name: "Swap with Owen Pryce" }).click();
    await expectAccessible(page, /Zoë O’Brien is now at .* Owen Pryce is now at/);
    const plan = await shownPlan(page);
    expect(placeOf(plan, "Zoë O’Brien")).toEqual(placeOf(wet, "Owen Pryce"));
    expect(placeOf(plan, "Owen Pryce")).toEqual(placeOf(wet, "Zoë O’Brien"));
    await button(page, "Sign off").click();
    await sign(page, "seating");
  });
});
