import { expect, test } from "vitest";
import { after, block, furnished, refusal, round } from "../support/editing.ts";

const added = (command, plan = furnished()) => after(plan, command).items.slice(plan.items.length);

test("a duplicate has its own id, label and station, and no lock", () => {
  const plan = after(furnished(), { type: "lock", ids: ["bar"] });
  const [bar, station] = added({ type: "duplicate", ids: ["bar"], by: [3000, 0] }, plan);
  expect(bar).toEqual(block("fixture-1", 17000, 1000, 2000, 800, { label: "Bar 2", role: "bar" }));
  expect(station).toMatchObject({ x: 17000, attachedTo: bar.id });
});

test("a duplicated table takes the next number and none of the guests", () => {
  const plan = after(furnished(), { type: "duplicate", ids: ["t1"], by: [0, -3000] });
  expect(plan.items.at(-1).number).toBe(3);
  expect(plan.guests).toEqual(furnished().guests);
});

test("a duplicated wall brings its door", () => {
  expect(added({ type: "duplicate", ids: ["wall"], by: [2000, 0] })).toMatchObject([
    { type: "wall" },
    { type: "door", x: 10000, y: 1000 },
  ]);
});

test("a station copied without its bar is attached to nothing", () => {
  expect(added({ type: "duplicate", ids: ["front"], by: [0, 2000] })[0]).not.toHaveProperty("attachedTo");
});

test("pasted tables keep the numbers that are free", () => {
  const items = [round("t1", 0, 0, { number: 2 }), round("t2", 0, 0, { label: "Table 9" })];
  expect(added({ type: "paste", items, by: [10, 20] })).toEqual([
    round("table-1", 10, 20, { number: 10 }),
    round("table-2", 10, 20, { number: 9 }),
  ]);
});

test("a door pasted from another room goes into the nearest wall", () => {
  const door = { id: "d", type: "door", x: 15000, y: 11000, width: 900 };
  expect(added({ type: "paste", items: [door] })).toMatchObject([{ x: 15000, y: 12000 }]);
});

test("a grid fills and numbers row by row", () => {
  const copies = added({ type: "repeat", ids: ["t2"], columns: 2, rows: 2, pitch: [4000, -3000] });
  expect(copies.map(({ x, y, number }) => [x, y, number])).toEqual([
    [11000, 7000, 3],
    [7000, 4000, 4],
    [11000, 4000, 5],
  ]);
});

test("a grid past the limit on items is refused", () => {
  expect(refusal(furnished(), { type: "repeat", ids: ["t1"], columns: 200, rows: 200, pitch: [1, 1] })).toMatch(
    /at most 20000 items/,
  );
});
