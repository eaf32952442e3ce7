import { expect, test } from "vitest";
import { after, furnished, refusal, roomWith } from "../support/editing.ts";

test("guests join the end of the list, or start one", () => {
  const guests = [
    { id: "g3", name: "Ann", diet: ["vegan"] },
    { id: "g4", name: "Bo" },
  ];
  expect(after(furnished(), { type: "add-guests", guests }).guests.slice(2)).toEqual(guests);
  expect(after(roomWith([]), { type: "add-guests", guests }).guests).toEqual(guests);
});

test("a taken id, an unknown table and a list past its limit are refused", () => {
  const add = (...guests) => refusal(furnished(), { type: "add-guests", guests });
  expect(add({ id: "g1", name: "Ann" })).toMatch(/already has the id "g1"/);
  expect(add({ id: "g3", name: "Ann", table: "bar" })).toMatch(/not a table/);
  const guests = Array.from({ length: 19_999 }, (_, i) => ({ id: `new${i}`, name: "Ann" }));
  expect(refusal(furnished(), { type: "add-guests", guests })).toMatch(/at most 20000 guests/);
});

test("an update sets the fields given, clears those that are null and leaves the rest", () => {
  const first = after(furnished(), {
    type: "update-guests",
    guests: [
      { id: "g1", meal: "Fish", notes: "Late" },
      { id: "g2", name: "Thomas" },
    ],
  });
  const second = after(first, { type: "update-guests", guests: [{ id: "g1", notes: null, meal: undefined }] });
  expect(second.guests).toEqual([
    { id: "g1", name: "Rose", table: "t1", seat: 2, pinned: true, meal: "Fish" },
    { id: "g2", name: "Thomas", table: "t2" },
  ]);
});

test("an update cannot touch a place or a pin, clear a name or say two things of one guest", () => {
  const update = (...guests) => refusal(furnished(), { type: "update-guests", guests });
  expect(update({ id: "g1", pinned: false })).toMatch(/unknown key "pinned"/);
  expect(update({ id: "g1", name: null })).toMatch(/name must be text/);
  expect(update({ id: "g1" }, { id: "g1" })).toMatch(/listed twice/);
  expect(update({ id: "g9" })).toMatch(/no guest with the id "g9"/);
});

test("a guest who is removed leaves the rules, and takes those with nothing left to ask", () => {
  const plan = furnished();
  plan.rules.push({ id: "r2", type: "at-table", guests: ["g1", "g2"], tables: ["t1"] });
  const { guests, rules } = after(plan, { type: "remove-guests", ids: ["g2"] });
  expect(guests.map(({ id }) => id)).toEqual(["g1"]);
  expect(rules).toEqual([{ id: "r2", type: "at-table", guests: ["g1"], tables: ["t1"] }]);
});
