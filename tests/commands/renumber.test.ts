import { expect, test } from "vitest";
import { after, furnished, refusal, roomWith, round } from "../support/editing.ts";

const numbers = (plan) => Object.fromEntries(plan.items.map(({ id, number, label }) => [id, label ?? number]));

test("numbers row by row, though a row is not quite level", () => {
  const plan = roomWith([
    round("d", 6000, 5800),
    round("b", 6000, 1700),
    round("c", 2000, 6000),
    round("a", 2000, 2000, { label: "Table 9" }),
  ]);
  expect(numbers(after(plan, { type: "renumber" }))).toEqual({ a: 1, b: 2, c: 3, d: 4 });
});

test("named and locked tables stay as they are, and no number is given twice", () => {
  const plan = roomWith([
    round("top", 0, 0, { label: "Top table" }),
    round("a", 3000, 0),
    round("b", 6000, 0),
    round("held", 9000, 0, { number: 2, locked: true }),
  ]);
  expect(numbers(after(plan, { type: "renumber" }))).toEqual({ top: "Top table", a: 1, b: 3, held: 2 });
});

test("numbers only some tables, from a given number", () => {
  const plan = after(furnished(), { type: "renumber", ids: ["t2", "bar"], from: 101 });
  expect(numbers(plan)).toMatchObject({ t1: 1, t2: 101 });
  expect(plan.guests).toEqual(furnished().guests);
});

test("says so when there is nothing to number", () => {
  expect(refusal(roomWith([]), { type: "renumber" })).toMatch(/no tables to number/);
});
