import { expect, test } from "vitest";
import { applyPatch, dispatch, invert } from "../../../src/index.ts";
import { emptyHall, imported, parties } from "./lists.ts";

const HEAD = "Name,Household,Email,RSVP,Meal,Diet\n";
const [ADA, KIT, ELI, BO] = [
  "Ada Voss,Voss,a@x.org,yes,Fish,vegan",
  "Kit Voss,Voss,,yes,,",
  "Eli Park,,e@x.org,,,",
  "Bo Ek,,,yes,,",
];
const listOf = (...rows) => HEAD + rows.join("\n");

/** The first list, then edits by hand. Ada is guest-1, Kit guest-2, Eli guest-3 and Bo guest-4. */
async function planned(changes = {}, ...commands) {
  const { plan } = await imported(listOf(ADA, KIT, ELI, BO));
  const guests = plan.guests.map((guest) => ({ ...guest, ...changes[guest.name] }));
  return dispatch({ ...plan, guests }, commands, "person").plan;
}

test("next week's list says who is new, gone and changed, keeps places and rules, and can be undone", async () => {
  const apart = { id: "r1", type: "apart", guests: ["guest-1", "guest-3"] };
  const before = await planned(
    { "Ada Voss": { table: "t1", seat: 2, pinned: true } },
    { type: "add-rules", rules: [apart] },
  );
  const { update, plan, patch, guest } = await imported(
    listOf(ELI, "Cy Voss,Voss,,,,", KIT, ADA.replace("Fish", "Beef")),
    before,
  );
  expect([update.added, update.removed, update.changed].map((guests) => guests.map(({ name }) => name))).toEqual([
    ["Cy Voss"],
    ["Bo Ek"],
    ["Ada Voss"],
  ]);
  expect(guest("Ada Voss")).toMatchObject({ id: "guest-1", table: "t1", seat: 2, pinned: true, meal: "Beef" });
  expect(parties(plan)).toBe("Ada Voss + Kit Voss + Cy Voss; Eli Park");
  expect(plan.rules).toContainEqual(apart);
  expect(applyPatch(plan, invert(patch))).toEqual(before);
});

test("an allergy entered by hand outlasts lists that lack it, gain it and lose it again", async () => {
  let plan = await planned({ "Ada Voss": { diet: ["vegan", "nuts"], wheelchair: true } });
  for (const diet of ["halal", "Nuts", "", "egg"]) {
    ({ plan } = await imported(listOf(ADA.replace("vegan", diet), KIT, ELI, BO), plan));
    expect(plan.guests[0].diet).toContain("nuts");
  }
  expect(plan.guests[0]).toMatchObject({ diet: ["nuts", "egg"], wheelchair: true });
});

test("a meal set by hand overrules the list, which is pointed out", async () => {
  const { guest, update } = await imported(
    listOf(ADA.replace("Fish", "Beef"), KIT, ELI, BO),
    await planned({ "Ada Voss": { meal: "Risotto" } }),
  );
  expect(guest("Ada Voss").meal).toBe("Risotto");
  expect(update.remarks[0].message).toContain("differs on the meal of Ada Voss");
});

test("a list without a column says nothing about it", async () => {
  const { update } = await imported("Name\nAda Voss\nKit Voss\nEli Park\nBo Ek", await planned());
  expect([update.commands, update.questions]).toEqual([[], []]);
});

test("of those who decline, the pinned stay seated, those with work on them stay unseated, and the rest go", async () => {
  const before = await planned({
    "Ada Voss": { table: "t1", pinned: true },
    "Kit Voss": { table: "t1", diet: ["nuts"] },
    "Bo Ek": { table: "t1" },
  });
  const { guest, update } = await imported(listOf(ADA, KIT, ELI, BO).replaceAll("yes", "no"), before);
  expect(guest("Ada Voss")).toMatchObject({ rsvp: "declined", table: "t1", pinned: true });
  expect(guest("Kit Voss")).toMatchObject({ rsvp: "declined", diet: ["nuts"] });
  expect([guest("Kit Voss").table, guest("Bo Ek")]).toEqual([undefined, undefined]);
  expect(update.remarks).toEqual([
    { guest: "guest-1", message: expect.stringContaining("has declined, but is pinned") },
  ]);
});

test("neither a pinned guest nor one added by hand leaves for not being on the list", async () => {
  const before = await planned(
    { "Bo Ek": { table: "t1", pinned: true } },
    { type: "add-guests", guests: [{ id: "dj", name: "Di Fox" }] },
  );
  const { update } = await imported(listOf(ADA, KIT, ELI), before);
  expect(update.commands).toEqual([]);
  expect(update.remarks[0].message).toContain("Bo Ek is no longer on the list, but is pinned");
});

test("a few more names drop nobody, unless asked to", async () => {
  expect((await imported("Di Fox", await planned())).guests).toHaveLength(5);
  expect((await imported("Di Fox", await planned(), { missing: "remove" })).guests).toHaveLength(1);
});

test.each([
  ["the name alone", "Eli Park,,other@x.org,,,"],
  ["the email alone", "Jo Lund,,e@x.org,,,"],
  ["a slip of spelling", "Eli Parke,,,,,"],
])("%s is a question, and changes nothing until it is answered", async (_clue, row) => {
  const before = await planned({ "Eli Park": { table: "t1" } });
  const next = listOf(ADA, KIT, row, BO);
  const { update } = await imported(next, before);
  expect([update.commands, update.questions.map(({ guest }) => guest.id)]).toEqual([[], ["guest-3"]]);
  const [name] = row.split(",");
  expect((await imported(next, before, { answers: { "guest-3": "same" } })).guest(name)).toMatchObject({
    id: "guest-3",
    table: "t1",
  });
  const other = await imported(next, before, { answers: { "guest-3": "different" } });
  expect([other.guest(name).table, other.update.removed.length]).toEqual([undefined, 1]);
});

test("a guest added by hand is not matched by name alone, and is asked about only once", async () => {
  const before = { ...emptyHall(), guests: [{ id: "a", name: "Ada Voss", diet: ["nuts"] }] };
  expect((await imported("Ada Voss", before)).update.questions).toHaveLength(1);
  const { plan } = await imported("Ada Voss", before, { answers: { a: "same" } });
  const again = await imported("Ada Voss", plan);
  expect([again.update.questions, again.guests[0].diet]).toEqual([[], ["nuts"]]);
});

test("namesakes keep their own seats when the list is sorted again", async () => {
  const rows = ["Ada Voss,,a@x.org,,,", "Ada Voss,,b@x.org,,,"];
  const { update } = await imported(listOf(...rows.toReversed()), (await imported(listOf(...rows))).plan);
  expect([update.commands, update.questions]).toEqual([[], []]);
});

test("a plus-one who gets a name may keep the seat", async () => {
  const { plan } = await imported("Ada Voss +1");
  const named = await imported("Ada Voss & Kit Lund", plan, { answers: { "guest-2": "same" } });
  expect([named.guest("Kit Lund").id, named.plan.rules]).toEqual(["guest-2", plan.rules]);
});

test("a party's rule stays softened or deleted, and follows who joins and leaves", async () => {
  const soft = { id: "party-1", type: "together", guests: ["guest-1", "guest-2"], weight: 3 };
  const swapped = await imported(
    listOf(ADA, ELI.replace(",,", ",Voss,"), BO),
    await planned({}, { type: "update-rules", rules: [soft] }),
  );
  expect(swapped.plan.rules).toEqual([{ ...soft, guests: ["guest-1", "guest-3"] }]);
  const deleted = await planned({}, { type: "remove-rules", ids: ["party-1"] });
  expect((await imported(listOf(ADA, KIT, ELI, BO), deleted)).update.commands).toEqual([]);
});

test("a party too large for a table is a preference", async () => {
  expect((await imported("Ada Voss +14")).plan.rules[0].weight).toBe(1);
});

test("new guests take the table that the list gives, if the plan has it", async () => {
  const hall = emptyHall();
  const items = hall.items.map((item) => (item.id === "t1" ? { ...item, label: "Table 7" } : item));
  const { guests, update } = await imported("Name,Table,Seat\nAda Voss,7,2\nKit Lund,table 7,2\nEli Park,99,", {
    ...hall,
    items,
  });
  expect(guests.map(({ table, seat }) => [table, seat])).toEqual([
    ["t1", 2],
    ["t1", undefined],
    [undefined, undefined],
  ]);
  expect(update.remarks[0].message).toContain('"99"');
});

test("a name typed by hand over a plus-one is not matched with a namesake elsewhere on the list", async () => {
  const { plan } = await imported("Ada Voss +1");
  const guests = [plan.guests[0], { ...plan.guests[1], name: "Kit Lund" }];
  const { update } = await imported("Ada Voss\nKit Lund", { ...plan, guests });
  expect(update.questions.map(({ guest }) => guest.id)).toEqual(["guest-2"]);
});

test("a later list moves nobody, and says so", async () => {
  const hall = emptyHall();
  const items = hall.items.map((item) => (item.id === "t1" ? { ...item, label: "Table 7" } : item));
  const { plan } = await imported("Name,Table\nAda Voss,", { ...hall, items });
  const { update } = await imported("Name,Table\nAda Voss,7", plan);
  expect([update.commands, update.remarks]).toEqual([[], [{ message: expect.stringContaining("Nobody was moved") }]]);
});
