import { expect, test } from "vitest";
import { dispatch } from "../../src/commands/dispatch.ts";
import { after, furnished, refusal } from "../support/editing.ts";

const seat = (...places) => ({ type: "seat", places: places.map(([guest, table, seat]) => ({ guest, table, seat })) });

test("a guest takes a seat, or a table with no particular seat", () => {
  expect(after(furnished(), seat(["g2", "t1", 5], ["g1", "t2"])).guests).toEqual([
    { id: "g1", name: "Rose", table: "t2", pinned: true },
    { id: "g2", name: "Tom", table: "t1", seat: 5 },
  ]);
});

test("a seat that is given up can be taken in the same command", () => {
  const { guests } = after(furnished(), seat(["g2", "t1", 2], ["g1", "t1", 3]));
  expect(guests.map(({ seat }) => seat)).toEqual([3, 2]);
});

test("a seat that is taken, missing or not at a table is refused", () => {
  const refused = (...places) => refusal(furnished(), seat(...places));
  expect(refused(["g2", "t1", 2])).toMatch(/Tom and Rose cannot both have seat 2 at Table 1/);
  expect(refused(["g1", "t2", 1], ["g2", "t2", 1])).toMatch(/cannot both have seat 1 at Table 2/);
  expect(refused(["g2", "t1", 9])).toMatch(/Table 1 has no seat 9/);
  expect(refused(["g2", "bar"])).toMatch(/Bar is not a table/);
  expect(refused(["g2", "t1"], ["g2", "t2"])).toMatch(/listed twice/);
});

test("unseating takes the seat and the pin", () => {
  expect(after(furnished(), { type: "unseat", ids: ["g1"] }).guests[0]).toEqual({ id: "g1", name: "Rose" });
});

test("a swap exchanges places, and unseats the partner of someone who had none", () => {
  const swap = { type: "swap", pairs: [["g1", "g2"]] };
  expect(after(furnished(), swap).guests).toEqual([
    { id: "g1", name: "Rose", table: "t2", pinned: true },
    { id: "g2", name: "Tom", table: "t1", seat: 2 },
  ]);
  expect(after(furnished(), { type: "unseat", ids: ["g2"] }, swap).guests[0]).toEqual({ id: "g1", name: "Rose" });
  expect(refusal(furnished(), { type: "swap", pairs: [["g1", "g1"]] })).toMatch(/listed twice/);
});

test("a person pins and unpins, and only someone seated can be pinned", () => {
  const plan = after(furnished(), { type: "pin", ids: ["g2"] }, { type: "unpin", ids: ["g1"] });
  expect(plan.guests.map(({ pinned }) => pinned)).toEqual([undefined, true]);
  const waiting = after(plan, { type: "unseat", ids: ["g1"] });
  expect(refusal(waiting, { type: "pin", ids: ["g1"] })).toMatch(/Rose has no table/);
});

test("an agent may pin", () => {
  expect(dispatch(furnished(), [{ type: "pin", ids: ["g2"] }], "agent").plan.guests[1].pinned).toBe(true);
});

test.each([
  { type: "unpin", ids: ["g1"] },
  { type: "unseat", ids: ["g1"] },
  { type: "remove-guests", ids: ["g1"] },
  { type: "swap", pairs: [["g2", "g1"]] },
  { type: "remove", ids: ["t1"] },
  seat(["g1", "t1", 3]),
  seat(["g1", "t1"]),
])("an agent cannot shift a pinned guest with $type", (command) => {
  expect(refusal(furnished(), command, "agent")).toMatch(/^LOCKED: Rose is pinned/);
});

test("an agent may take seats from a table, but not the one that a pinned guest has", () => {
  const shrink = (seats) => ({ type: "update", ids: ["t1"], set: { seats } });
  expect(dispatch(furnished(), [shrink(2)], "agent").ok).toBe(true);
  expect(refusal(furnished(), shrink(1), "agent")).toMatch(/^LOCKED: Table 1 would lose a pinned guest's seat/);
  expect(dispatch(furnished(), [shrink(1)], "person").ok).toBe(true);
});
