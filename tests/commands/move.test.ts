import { expect, test } from "vitest";
import { after, furnished, itemIn, refusal, roomWith, round } from "../support/editing.ts";

test("a station follows its bar, and moves once if both are named", () => {
  for (const ids of [["bar"], ["bar", "front"]]) {
    const plan = after(furnished(), { type: "move", ids, by: [100, 50] });
    expect(itemIn(plan, "front")).toMatchObject({ x: 14100, y: 2250 });
  }
});

test("one item turns about its own centre, and swings its station round", () => {
  const plan = after(furnished(), { type: "move", ids: ["bar"], turn: 90 });
  expect(itemIn(plan, "bar")).toMatchObject({ x: 14000, y: 1000, rotation: 90 });
  expect(itemIn(plan, "front")).toMatchObject({ x: 12800, y: 1000 });
});

test("several items turn about their middle", () => {
  const plan = after(roomWith([round("a", 2000, 2000), round("b", 6000, 2000)]), {
    type: "move",
    ids: ["a", "b"],
    turn: 90,
  });
  expect(plan.items).toMatchObject([
    { x: 4000, y: 0 },
    { x: 4000, y: 4000 },
  ]);
});

test("a wall takes its door along", () => {
  expect(itemIn(after(furnished(), { type: "move", ids: ["wall"], by: [500, 0] }), "hatch")).toMatchObject({
    x: 8500,
    y: 1000,
  });
});

test("a door that is pushed slides along its wall, and stops at the corner", () => {
  const pushed = (by) => itemIn(after(furnished(), { type: "move", ids: ["main"], by }), "main");
  expect(pushed([-300, 200])).toMatchObject({ x: 20000, y: 3200 });
  expect(pushed([0, -2900])).toMatchObject({ x: 20000, y: 900 });
});

test("place sets only what it is given", () => {
  const plan = after(furnished(), { type: "place", id: "piano", x: 9000 }, { type: "place", id: "t1", rotation: 30 });
  expect(itemIn(plan, "piano")).toMatchObject({ x: 9000, y: 10000, rotation: 90 });
  expect(itemIn(plan, "t1")).toMatchObject({ x: 3000, y: 6000, rotation: 30 });
});

test("place refuses what has no centre", () => {
  expect(refusal(furnished(), { type: "place", id: "lane", x: 0 })).toMatch(/has corners, not a centre/);
});
