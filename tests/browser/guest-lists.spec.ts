import { readFileSync } from "node:fs";
import { smallHall } from "../support/small-hall.ts";
import { expectAccessible } from "./axe.ts";
import { expect, test } from "./fixtures.ts";
import { button, openPlan, shownPlan } from "./plans.ts";

const FIRST = `Harvest supper
Name,Household,RSVP,Kitchen,Phone,Table
Ada Voss,Voss,yes,vegan,555 0101,1
Kit Voss,Voss,yes,,555 0101,1
Eli Park +1,,,,555 0102,
Bo Ek,,yes,,,
Cy Orr,,no,,,`;
const NEXT = FIRST.replace("Ada Voss,Voss,yes", "Ada Voss,Voss,no")
  .replace("Kit Voss,", "Kitt Voss,")
  .replace("Bo Ek", "Di Fox");

const dialogOf = (page) => page.getByRole("dialog");
const names = async (page) => (await shownPlan(page)).guests?.map(({ name }) => name);

async function start(page, plan) {
  await openPlan(page, plan);
  await page.getByRole("tab", { name: /Guests/ }).click();
}

async function choose(page, name, content) {
  await button(page, "Import a guest list").click();
  await page.getByLabel("Choose a file").setInputFiles({ name, mimeType: "text/csv", buffer: Buffer.from(content) });
}

async function approve(page) {
  await button(page, "Approve").click();
  await expect(button(page, "Approve")).toHaveCount(0);
}

const hall = () => {
  const plan = smallHall({ guests: [], rules: [] });
  return { ...plan, items: plan.items.map((item) => (item.id === "t1" ? { ...item, label: "Table 1" } : item)) };
};

test.beforeEach(({ page }) => page.goto("./"));
test.slow();

test("imports a list and then a changed one, which keeps what was done by hand and can be undone", async ({ page }) => {
  await start(page, hall());
  await choose(page, "week 1.csv", FIRST);
  await expect(page.getByRole("list", { name: "Skipped" })).toContainText('Cy Orr Not coming: the list says "no".');
  await expect(page.getByLabel("Read Kitchen as")).toHaveValue("");
  await page.getByLabel("Read Kitchen as").selectOption("Diet or allergy");
  await expect(page.getByRole("list", { name: "New guests" })).toContainText("vegan");
  await button(page, "Review changes").click();
  await approve(page);
  const first = await shownPlan(page);
  expect(first.guests.map(({ name }) => name)).toEqual([
    "Ada Voss",
    "Kit Voss",
    "Eli Park",
    "Guest of Eli Park",
    "Bo Ek",
  ]);
  expect(first.rules).toHaveLength(2);

  const [ada, kit, ...others] = first.guests;
  const worked = {
    ...first,
    name: "Worked on",
    guests: [{ ...ada, pinned: true }, { ...kit, seat: 3, diet: ["nuts"] }, ...others],
  };
  await start(page, worked);
  await choose(page, "week 2.csv", NEXT);
  await expect(dialogOf(page)).toContainText("Ada Voss has declined, but is pinned.");
  await expect(button(page, "Review changes")).toBeDisabled();
  await page.getByRole("group", { name: "Kit Voss and Kitt Voss" }).getByLabel("Same person").check();
  await expect(dialogOf(page)).toContainText("1 new, 1 gone and 2 changed.");
  await button(page, "Review changes").click();
  await expect(dialogOf(page)).toHaveCount(0);
  await expect(page.getByText("Ada Voss has declined, but is pinned.")).toBeVisible();
  await approve(page);
  expect((await shownPlan(page)).guests).toMatchObject([
    { name: "Ada Voss", rsvp: "declined", table: "t1", pinned: true, diet: ["vegan"] },
    { name: "Kitt Voss", table: "t1", seat: 3, diet: ["nuts"] },
    { name: "Eli Park" },
    { name: "Guest of Eli Park" },
    { name: "Di Fox" },
  ]);
  await page.getByRole("button", { name: /^Undo/ }).first().click();
  expect(await shownPlan(page)).toEqual(worked);
});

test("a large list downloads as a workbook that imports back with nothing to change", async ({ page }) => {
  const guests = Array.from({ length: 2000 }, (_, index) => ({
    id: `g${index}`,
    name: `=Name ${index}`,
    meal: "Fish",
    rsvp: "attending",
    email: `${index}@x.org`,
    party: `P${index}`,
  }));
  await start(page, { ...hall(), guests });
  await button(page, "Download the guest list").click();
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, "Download XLSX").click()]);
  await choose(page, file.suggestedFilename(), readFileSync(await file.path()));
  await expect(dialogOf(page)).toContainText("The plan already agrees with this list.", { timeout: 30_000 });
});

for (const colorScheme of ["light", "dark"] as const) {
  test(`pasted names import, a bad list is explained, and axe finds nothing, ${colorScheme}`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await start(page, { ...hall(), guests: [{ id: "a", name: "Ada Voss" }] });
    await choose(page, "sums.csv", "1,2\n3,4");
    await expect(dialogOf(page)).toContainText("No column holds names.");
    await button(page, "Back").click();
    await page.getByLabel("Or paste names").fill("Ada Voss\nEli & Bo Park\nTotal 3");
    await expectAccessible(page, "Choose a file");
    await button(page, "Continue").click();
    await expectAccessible(page, "Is this the same person?");
    await page.getByLabel("Someone else").check();
    await button(page, "Review changes").click();
    await approve(page);
    expect(await names(page)).toEqual(["Ada Voss", "Ada Voss", "Eli Park", "Bo Park"]);
  });
}
