import { expect, test } from "vitest";
import { diff } from "../../src/plan/patch.ts";
import { linesOf } from "../../src/workspace/lines.ts";
import { dinner } from "../support/workspace.ts";

const ada = { id: "g1", name: "Ada", table: "t1", tags: { firm: "Acme" } };
const bo = { id: "g2", name: "Bo", table: "t2", wheelchair: true };
const cy = { id: "g3", name: "Cy" };
const rule = { id: "r1", type: "apart", guests: ["g1", "g2"] };
const spread = { id: "r2", type: "spread", by: "firm", max: 2 };
const plan = { ...dinner, guests: [ada, bo, cy], rules: [rule, spread] };

const linesFor = (change) => linesOf(plan, diff(plan, { ...plan, ...change }));
const withGuest = (guest) => ({ guests: plan.guests.map((each) => (each.id === guest.id ? guest : each)) });
const APART = "The rule “Ada and Bo must sit apart”";

test.each([
  [{ guests: [...plan.guests, { id: "g4", name: "Di" }] }, "Di joins the guest list", false],
  [withGuest({ ...ada, table: "t2" }), "Ada moves from Table 1 to Table 2", false],
  [withGuest({ ...cy, table: "t2", seat: 4, pinned: true }), "Cy sits at Table 2, seat 4 and is pinned", false],
  [withGuest({ ...ada, seat: 2 }), "Ada takes seat 2 at Table 1", false],
  [withGuest({ ...ada, name: "Ada L" }), "Ada is renamed Ada L", false],
  [withGuest({ ...ada, diet: ["vegan"] }), "Ada has their details changed", false],
  [withGuest({ ...ada, tags: { firm: "Other" } }), "Ada has their details changed", true],
  [withGuest({ ...bo, wheelchair: false }), "Bo has their details changed", true],
  [withGuest({ ...ada, table: undefined }), "Ada is unseated from Table 1", true],
  [{ guests: [ada, bo] }, "Cy leaves the guest list", false],
  [{ rules: [...plan.rules, { ...rule, id: "r3" }] }, `${APART} is added`, false],
  [{ rules: [{ ...rule, weight: 1 }, spread] }, `${APART} becomes “Ada and Bo should sit apart”`, true],
  [
    { rules: [{ ...rule, guests: ["g1", "g2", "g3"] }, spread] },
    `${APART} becomes “Ada, Bo and Cy must sit apart”`,
    false,
  ],
  [{ rules: [spread] }, `${APART} is dropped`, true],
  [{ name: "Supper" }, "The plan is renamed Supper", false],
  [{ room: { ...plan.room, locked: true } }, "The room is locked", false],
  [{ room: { outline: plan.room.outline.map(([x, y]) => [x, 2 * y]) } }, "The room has its corners moved", true],
])("change %# reads as one line, marked if it weakens the checks", (change, words, weakens) => {
  expect(linesFor(change).map((line) => [`${line.name} ${line.action}`, Boolean(line.weakens)])).toEqual([
    [words, weakens],
  ]);
});

test("what changed about a guest is a detail for the screen", () => {
  const [{ detail }] = linesFor(withGuest({ ...ada, diet: ["vegan"], rsvp: "maybe" }));
  expect(detail).toBe("Diet: vegan (was none) · Reply: maybe (was none)");
});

test("taking out a guest to be rid of their rule is marked, and the two go together", () => {
  expect(linesFor({ guests: [bo, cy], rules: [spread] })).toMatchObject([
    { id: "guests:g1", weakens: expect.any(String), needs: ["rules:r1"] },
    { id: "rules:r1", weakens: undefined, needs: ["guests:g1"] },
  ]);
});

test("giving up a seat is marked for those whose seat is checked", () => {
  const guests = [ada, bo, { ...cy, table: "t1" }, { id: "g4", name: "Di", table: "t1" }];
  const seatless = { ...plan, guests, rules: [{ id: "r3", type: "next-to", guests: ["g1", "g3"] }] };
  const seated = { ...seatless, guests: guests.map((guest, i) => ({ ...guest, seat: 2 * i + 1 })) };
  const marked = linesOf(seated, diff(seated, seatless)).filter(({ weakens }) => weakens);
  expect(marked.map(({ name }) => name)).toEqual(["Ada", "Bo", "Cy"]);
});
