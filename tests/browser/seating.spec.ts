import gala from "../../layouts/gala.json" with { type: "json" };
import { roundsOf } from "../support/gala.ts";
import { ACROSS_THE_WAY, twoRooms } from "../support/two-rooms.ts";
import { expectAccessible } from "./axe.ts";
import { expect, test } from "./fixtures.ts";
import { mouseOf } from "./hands.ts";
import { button, openPlan, shownPlan, toast } from "./plans.ts";

const dialog = (page) => page.getByRole("dialog");
const rules = (page) => page.getByRole("list", { name: "Seating rules" }).getByRole("button");
const proposal = (page) => page.getByRole("tabpanel", { name: /Proposal/ });
const tablesOf = async (page) => Object.fromEntries((await shownPlan(page)).guests.map(({ id, table }) => [id, table]));
const withRules = (plan, ...more) => ({ ...plan, rules: [...plan.rules, ...more] });

async function openSeating(page, plan) {
  await openPlan(page, plan);
  await page.getByRole("tab", { name: "Seating" }).click();
}

async function approve(page) {
  await button(page, "Approve").click();
  await expect(toast(page, "Proposal applied.")).toBeVisible();
}

async function pick(page, list, ...names) {
  for (const name of names) {
    await dialog(page).getByLabel(`Search ${list}`).fill(name);
    await page.keyboard.press("Enter");
  }
}

test("the gala's waiting guests are seated by a proposal, with reasons", async ({ page }) => {
  await openSeating(page, gala);
  await expect(page.getByText("83 of 120 seated")).toBeVisible();
  await button(page, "Seat everyone").click();
  await expect(proposal(page)).toContainText("Everyone has a seat, and nobody changes table.");
  await expect(proposal(page)).toContainText("at most 2 guests with the same role");
  await expectAccessible(page, "Seating for everyone");
  await approve(page);
  await expect(page.getByText("120 of 120 seated")).toBeVisible();
  await button(page, "Seat everyone").click();
  await expect(toast(page, "Everyone has a seat, and every hard rule holds.")).toBeVisible();

  await button(page, "Start afresh").click();
  await approve(page);
  const pinned = ({ guests }) => guests.filter(({ pinned }) => pinned);
  expect(pinned(await shownPlan(page))).toEqual(pinned(gala));
});

test("every kind of rule can be made, and reads as a sentence", async ({ page }) => {
  test.slow();
  await openSeating(page, { ...gala, rules: [] });
  const choose = (label, value) => dialog(page).getByLabel(label, { exact: true }).selectOption(value);
  const type = async (label, text) => {
    await dialog(page).getByLabel(label).fill(text);
    await page.keyboard.press("Tab");
  };
  const pair = () => pick(page, "guests", "Nora Q", "Omar");
  const forms = {
    together: [pair, "Nora Quinn and Omar Saleh must sit together."],
    "next-to": [pair, "Nora Quinn and Omar Saleh must sit next to each other."],
    apart: [() => pair().then(() => type("Least distance", "2")), /must sit at tables at least 2.* apart/],
    "at-table": [() => pair().then(() => pick(page, "tables", "Table 4")), "must sit at Table 4."],
    spread: [() => choose("Tag", "group").then(() => type("Most alike", "4")), "at most 4 guests with the same group"],
    cluster: [() => choose("Tag", "role"), "Guests with the same role must sit at as few tables"],
    away: [
      async () => {
        await pick(page, "guests in the first group", "Omar");
        await choose("Second group", "group");
        await choose("Second group’s group", "Press");
      },
      "Omar Saleh must sit away from Elsa Nyberg",
    ],
    near: [
      () => pair().then(() => pick(page, "things", "Stage").then(() => type("Within", "3"))),
      /within 3.* of Stage/,
    ],
    far: [
      () => pair().then(() => pick(page, "things", "West exit").then(() => type("this far", "5"))),
      /from West exit/,
    ],
  };
  for (const [kind, [fill, sentence]] of Object.entries(forms)) {
    await button(page, "New rule").click();
    await choose("Kind of rule", kind);
    await button(dialog(page), "Add rule").click();
    await expect(dialog(page).getByRole("status")).toContainText("Choose");
    await fill();
    await expect(dialog(page).getByRole("status")).toContainText(sentence);
    if (kind === "away" || kind === "near") await expectAccessible(page, "New seating rule");
    await button(dialog(page), "Add rule").click();
  }
  const made = (await shownPlan(page)).rules;
  expect(made.map(({ type }) => type)).toEqual(Object.keys(forms));
  expect(made[7]).toEqual({
    id: "rule-8",
    type: "near",
    guests: ["nora-quinn", "omar-saleh"],
    items: ["stage"],
    distance: 3000,
  });
});

test("a broken rule comes first, and can be softened, deleted or fixed", async ({ page }) => {
  await openSeating(page, withRules(twoRooms(), { id: "feud", type: "apart", guests: ["ann", "tom"] }));
  await expect(rules(page).first()).toContainText("Broken: Ann and Tom share Elm.");
  await expectAccessible(page, "1 broken");
  await rules(page).first().click();
  await dialog(page).getByLabel("How firm").selectOption("preference");
  await dialog(page).getByLabel("Note").fill("<b>Old quarrel</b>");
  await button(page, "Save rule").click();
  await expect(rules(page).first()).toContainText("Ann and Tom should sit apart.");
  await expect(rules(page).first()).toContainText("Weight 3 · <b>Old quarrel</b>");
  await rules(page).first().click();
  await button(dialog(page), "Delete").click();
  await expect(rules(page)).toHaveCount(1);
  await button(page, "Undo").click();
  await button(page, "Undo").click();
  await expect(page.getByText("The plan has 1 problem.").first()).toBeVisible();

  await button(page, "Fix").click();
  await expect(proposal(page)).toContainText("1 guest changes table. That is proven to be the fewest possible.");
  await expect(proposal(page)).toContainText("Ann and Tom must sit apart, but share Elm.");
  await proposal(page).getByRole("checkbox", { name: /Ann/ }).uncheck();
  await button(page, "Fix the rest").click();
  await expect(proposal(page)).toContainText("Goes with Tom.");
  await approve(page);
  expect(await tablesOf(page)).toEqual({ rose: "near", tom: "near", ann: "far", bob: "near" });
});

test("rules that cannot all hold change nothing, and the partial seating is a separate choice", async ({ page }) => {
  const plan = withRules(
    twoRooms(),
    { id: "friends", type: "together", guests: ["ann", "tom"] },
    { id: "feud", type: "apart", guests: ["ann", "rose"], note: "Since the will was read" },
    { id: "idle", type: "apart", guests: ["bob", "rose"] },
  );
  await openSeating(page, plan);
  await button(page, "Seat everyone").click();
  await expect(dialog(page).getByRole("listitem")).toHaveText([/Rose and Tom/, /Ann and Rose/, /Ann and Tom/]);
  await expectAccessible(page, "Not everyone can be seated");
  await button(page, "Leave it as it is").click();
  expect(await shownPlan(page)).toEqual(plan);

  await button(page, "Seat everyone").click();
  await button(page, "Review the partial seating").click();
  await expect(proposal(page)).toContainText("It seats 3 guests within the hard rules");
  await button(page, "Dismiss").click();

  await button(page, "Seat everyone").click();
  await button(page, "Make it a preference").last().click();
  await expect(proposal(page)).toContainText("Ann and Rose must sit apart, but share Elm.");
});

for (const colorScheme of ["light", "dark"]) {
  test(`a bar dragged across a wheelchair's route can be moved, or the guest reseated (${colorScheme})`, async ({
    page,
  }) => {
    await page.emulateMedia({ colorScheme });
    await openSeating(page, twoRooms());
    await expect(page.getByText("Passed these checks")).toBeVisible();
    await mouseOf(page).drag([3000, 7900], [ACROSS_THE_WAY.x, ACROSS_THE_WAY.y]);
    await expect(page.getByRole("list", { name: "Findings" })).toContainText("cannot get to seat 3 at Elm");

    await button(page, "Fix").click();
    const way = (name) => dialog(page).getByRole("button", { name });
    await expect(way("Move furniture")).toContainText(/Moves Bar\..*would pass/);
    await expect(way("Reseat guests")).toContainText(/Reseats Rose and Tom\..*would pass/);
    await expectAccessible(page, "How should this be fixed?");
    await way("Move furniture").click();
    await expect(proposal(page)).toContainText("Bar");
    await button(page, "Dismiss").click();

    await button(page, "Fix").click();
    await way(/Reseats/).click();
    await expect(proposal(page)).toContainText("No clear route leads to their place at Elm.");
    await expectAccessible(page, "Goes with Rose.");
    await approve(page);
    expect(await tablesOf(page)).toEqual({ rose: "near", tom: "near", ann: "far", bob: "near" });
  });
}

test("a guest's details say why they are at their table, and why not at another", async ({ page }) => {
  await openPlan(page, gala);
  await page.getByRole("tab", { name: "Guests" }).click();
  await page.getByRole("tabpanel", { name: "Guests" }).getByRole("searchbox").fill("Kwame");
  await page.getByRole("tabpanel", { name: "Guests" }).getByText("Kwame Mensah").click();
  await button(page, "Why is Kwame Mensah here?").click();
  const details = page.getByRole("region", { name: "Details" });
  await expect(details).toContainText(/must sit within 3.* of Stage/);
  await details.getByLabel("Why not another table?").selectOption("table-12");
  await expect(details).toContainText("Abena Mensah and Kwame Mensah cannot sit at Table 12 as things stand.");
  await expectAccessible(page, "but then Kwame Mensah is at Table 12");
});

test.describe("on a tablet", () => {
  test.use({ viewport: { width: 820, height: 1180 }, hasTouch: true, colorScheme: "dark" });

  test("a rule is changed by touch", async ({ page }) => {
    await openPlan(page, twoRooms());
    await page.getByRole("button", { name: /^Things/ }).tap();
    await page.getByRole("tab", { name: "Seating" }).tap();
    await expectAccessible(page, "Rose and Tom must sit together.");
    await rules(page).first().tap();
    await dialog(page).getByRole("checkbox", { name: "Bob" }).tap();
    await button(page, "Remove Tom").tap();
    await expectAccessible(page, "Bob and Rose must sit together.");
    await button(page, "Save rule").tap();
    await expect(rules(page).first()).toContainText("Broken");
  });
});

test("a long search shows its progress, and can be stopped", async ({ page }) => {
  // Too many feuds for twelve tables, but in no way that is quick to prove.
  const guests = Array.from({ length: 120 }, (_, i) => ({ id: `g${i}`, name: `Guest ${i}` }));
  const feuds = guests.flatMap((a, i) =>
    guests
      .slice(0, i)
      .flatMap((b, j) =>
        (i * i * 31 + j * j * j * 17 + i * j) % 101 < 48
          ? { id: `r${i}-${j}`, type: "apart", guests: [a.id, b.id] }
          : [],
      ),
  );
  await openSeating(page, roundsOf(Array(12).fill(10), guests, feuds));
  await button(page, "Seat everyone").click();
  await expect.poll(() => page.getByRole("progressbar").evaluate(({ value }) => value)).toBeGreaterThan(0);
  await button(page.getByRole("region", { name: "Seating plan" }), "Stop searching").click();
  await expect(page.getByText("0 of 120 seated")).toBeVisible();
  await expect(dialog(page)).toHaveCount(0);
});
