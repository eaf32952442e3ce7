import fc from "fast-check";
import { expect, test } from "vitest";
import { checkPart, standingOf } from "../../src/index.ts";
import { aliasesOf, withItemsAliased } from "../../src/receipts/aliases.ts";
import { changesAffecting } from "../../src/receipts/bearing.ts";
import { PARTS } from "../../src/receipts/receipt.ts";
import { plantedHall, signed } from "../support/signing.ts";
import { smallHall, withItem } from "../support/small-hall.ts";

const change = (list, index, fields) => (plan) => ({
  ...plan,
  [list]: plan[list].map((record, i) => (i === index ? { ...record, ...fields } : record)),
});
const item = (id, fields) => (plan) => withItem(plan, id, fields);
const rule = (added) => (plan) => ({ ...plan, rules: [...plan.rules, { id: `r${plan.rules.length}`, ...added }] });
const near = rule({ type: "near", guests: ["g3"], items: ["desk"], distance: 6500 });

const visitMemo = (plan) => ({ ...plan, journeys: [{ id: "j", stops: ["door", "memo"] }] });
const crate = { id: "memo", type: "fixture", shape: "round", x: 900, y: 4500, width: 1000 };

const EDITS = [
  ["a meal", change("guests", 0, { meal: "Fish", diet: ["vegan"], notes: "late" }), []],
  ["a tag that no rule reads", change("guests", 2, { tags: { firm: "Larkspur" } }), []],
  ["a name, a label and a lock", (plan) => withItem({ ...plan, name: "x" }, "t1", { label: "Ash", locked: true }), []],
  ["a note on the plan", item("memo", { x: 1 }), []],
  [
    "a note that becomes a crate",
    (plan) => ({ ...plan, items: plan.items.map((each) => (each.id === "memo" ? crate : each)) }),
    ["layout"],
  ],
  ["a journey to a note", visitMemo, ["layout"]],
  ["a table moved", item("t1", { x: 1600, y: 4500 }), ["layout"]],
  ["a station moved", item("desk", { x: 9000, y: 2000 }), ["layout"]],
  ["a limit", (plan) => ({ ...plan, limits: { "chair-depth": 900 } }), ["layout"]],
  ["chairs taken from a table in use", item("t1", { seats: 1 }), ["layout", "seating"]],
  ["a guest moved", change("guests", 1, { table: "t1" }), ["seating"]],
  ["a wheelchair user moved", change("guests", 0, { table: "t1" }), ["layout", "seating"]],
  ["a rule on distance", near, ["seating"]],
  ["a rule on a tag", rule({ type: "cluster", by: "firm" }), ["seating"]],
  ["a shift", change("shifts", 0, { role: "bar" }), ["rota"]],
  ["a worker's note", change("workers", 0, { notes: "" }), []],
];

test.each(EDITS)("%s outdates only the parts that it could affect", (_, edit, parts) => {
  const plan = plantedHall();
  expect(PARTS.filter((part) => changesAffecting(part, plan, edit(plan)).length > 0)).toEqual(parts);
});

test("a part that is not outdated has the findings that were signed", async () => {
  const edits = fc.shuffledSubarray(
    EDITS.map(([, edit]) => edit),
    { maxLength: 4 },
  );
  const after = (plan, list) => list.reduce((next, edit) => edit(next), plan);
  // Each plan's receipt may number its items, so they are compared under their own ids.
  const faults = async (plan, part) => {
    const ownIds = new Map([...aliasesOf(plan)].map(([id, alias]) => [alias, id]));
    const { findings } = (await checkPart(plan, part)).claims;
    return withItemsAliased(findings, ownIds).filter(({ level }) => level !== "advice");
  };
  const property = fc.asyncProperty(edits, edits, async (first, then) => {
    const before = after(plantedHall(), first);
    const now = after(before, then);
    for (const part of PARTS.filter((each) => changesAffecting(each, before, now).length === 0)) {
      expect(await faults(now, part)).toEqual(await faults(before, part));
    }
  });
  await fc.assert(property, { seed: Number(process.env.SEED ?? 1), numRuns: 80 });
});

test("guests outdate a layout once they outnumber its seats under a pack that counts them", () => {
  const withGuests = (count, pack) => ({
    ...plantedHall(),
    pack,
    rules: [],
    guests: Array.from({ length: count }, (_, i) => ({ id: `g${i}`, name: "" })),
  });
  const outdates = (count, pack) => changesAffecting("layout", withGuests(3, pack), withGuests(count, pack)).length > 0;
  expect([outdates(16, "us"), outdates(17, "us"), outdates(17, "essentials")]).toEqual([false, true, false]);
});

test("a standing has the signed plan and what changed since, and a short tape outdates it", async () => {
  const plan = plantedHall();
  const receipts = [{ plan, receipt: await signed(plan) }];
  expect(standingOf(receipts, plan, "seating")).toBeUndefined();
  expect(standingOf(receipts, withItem(plan, "t1", { x: 5001 }), "layout")).toMatchObject({
    plan,
    outdated: true,
    changes: [{ id: "t1" }],
  });
  const tape = (taped) => [{ items: ["door"], at: [0, 4500], drawn: 1600, required: 815, taped }];
  expect([1590, 800].map((taped) => standingOf(receipts, plan, "layout", tape(taped)).outdated)).toEqual([false, true]);
});

test("moving a note that a journey stops at outdates the layout, and rewording it does not", () => {
  const plan = visitMemo(plantedHall());
  expect(changesAffecting("layout", plan, withItem(plan, "memo", { x: 5000, y: 2200 }))).toHaveLength(1);
  expect(changesAffecting("layout", plan, withItem(plan, "memo", { text: "Coats" }))).toEqual([]);
});

test("a larger table outdates a seating that it would fail, though nobody sits there", async () => {
  const guests = Array.from({ length: 10 }, (_, i) => ({
    id: `g${i}`,
    name: "",
    table: `t${1 + (i % 2)}`,
    tags: { firm: "Acme" },
  }));
  const before = smallHall({ guests, rules: [{ id: "firms", type: "cluster", by: "firm" }] });
  const now = { ...before, items: [...before.items, { ...before.items[2], id: "t3", x: 9000, seats: 10 }] };
  const verdicts = await Promise.all(
    [before, now].map(async (plan) => (await checkPart(plan, "seating")).claims.verdict),
  );
  expect(verdicts).toEqual(["pass", "fail"]);
  expect(changesAffecting("seating", before, now)).toHaveLength(1);
});
