import { expect, test } from "vitest";
import { after, block, furnished, itemIn, refusal, roomWith, round } from "../support/editing.ts";

const trio = () =>
  roomWith([block("a", 1000, 1000, 1000, 1000), block("b", 3000, 2000, 2000, 400), round("c", 9000, 6000)]);
const ids = ["c", "a", "b"];

test.each([
  ["left", "x", [1000, 1500, 1750]],
  ["centre", "x", [5375, 5375, 5375]],
  ["right", "x", [9750, 9250, 9000]],
  ["top", "y", [1000, 700, 1750]],
  ["middle", "y", [3875, 3875, 3875]],
  ["bottom", "y", [6750, 7050, 6000]],
])("aligns on the %s, chairs included", (edge, axis, expected) => {
  expect(after(trio(), { type: "align", ids, edge }).items.map((item) => item[axis])).toEqual(expected);
});

test("a selected station follows its bar instead of lining up", () => {
  const plan = after(furnished(), { type: "align", ids: ["bar", "front", "column"], edge: "bottom" });
  expect(itemIn(plan, "front").y - itemIn(plan, "bar").y).toBe(1200);
});

test("a locked item can be the one that the others line up with", () => {
  const plan = after(trio(), { type: "lock", ids: ["a"] });
  expect(itemIn(after(plan, { type: "align", ids, edge: "left" }), "b").x).toBe(1500);
  expect(refusal(plan, { type: "align", ids, edge: "right" })).toMatch(/^LOCKED/);
});

test("distributing evens the clear gaps and keeps the ends", () => {
  expect(after(trio(), { type: "distribute", ids, axis: "x" }).items.map(({ x }) => x)).toEqual([1000, 4625, 9000]);
  expect(after(trio(), { type: "distribute", ids, axis: "y" }).items.map(({ y }) => y)).toEqual([1000, 3125, 6000]);
});

test("distributing needs three items that move by themselves", () => {
  expect(refusal(furnished(), { type: "distribute", ids: ["bar", "front", "t1"], axis: "x" })).toMatch(/takes three/);
});
