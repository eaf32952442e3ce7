import { expect, test } from "vitest";
import { after, box, furnished, itemIn, refusal } from "../support/editing.ts";

const mainDoorIn = (outline) => itemIn(after(furnished(), { type: "outline", outline }), "main");

test("a door goes with its wall when the room is widened", () => {
  expect(mainDoorIn(box(0, 0, 25000, 12000))).toMatchObject({ x: 25000, y: 3000 });
});

test("a door keeps its distance from the corner that stayed", () => {
  expect(mainDoorIn(box(0, 0, 20000, 18000))).toMatchObject({ x: 20000, y: 3000 });
  expect(mainDoorIn(box(0, -2000, 20000, 12000))).toMatchObject({ x: 20000, y: 3000 });
});

test("a door is drawn in when its wall gets too short", () => {
  expect(mainDoorIn(box(0, 0, 20000, 3000))).toMatchObject({ x: 20000, y: 2100 });
});

test("a door stays put when the outline is redrawn from another corner, the other way, or with more corners", () => {
  const [a, b, c, d] = box(0, 0, 20000, 12000);
  for (const outline of [
    [b, c, d, a],
    [a, d, c, b],
    [a, [9000, -2000], b, c, d],
  ]) {
    expect(mainDoorIn(outline)).toMatchObject({ x: 20000, y: 3000 });
  }
});

test("a door whose wall has gone moves to the nearest", () => {
  const outline = [
    [0, 0],
    [19000, 0],
    [19000, 6000],
    [20000, 6000],
    [20000, 12000],
    [0, 12000],
  ];
  expect(mainDoorIn(outline)).toMatchObject({ x: 19000, y: 3000 });
});

test("a wall's door follows its corners", () => {
  const plan = after(furnished(), {
    type: "reshape",
    id: "wall",
    points: [
      [8000, 0],
      [11000, 4000],
    ],
  });
  expect(itemIn(plan, "hatch")).toMatchObject({ x: 8600, y: 800 });
});

test("a turned custom shape takes its corners in the plan's frame", () => {
  const plan = after(furnished(), {
    type: "reshape",
    id: "piano",
    points: [
      [11000, 10000],
      [12000, 10000],
      [11000, 10500],
    ],
  });
  expect(itemIn(plan, "piano").corners).toEqual([
    [0, 0],
    [0, -1000],
    [500, 0],
  ]);
});

test("a zone takes its corners as they are", () => {
  const points = box(0, 0, 500, 500);
  expect(itemIn(after(furnished(), { type: "reshape", id: "lane", points }), "lane").outline).toEqual(points);
});

test("refuses an outline that crosses itself, and an item without corners", () => {
  const [a, b, c, d] = box(0, 0, 20000, 12000);
  expect(refusal(furnished(), { type: "outline", outline: [a, c, b, d] })).toMatch(/crosses/);
  expect(refusal(furnished(), { type: "reshape", id: "lane", points: [a, c, b, d] })).toMatch(/crosses/);
  expect(refusal(furnished(), { type: "reshape", id: "t1", points: [a, b, c] })).toMatch(/no corners/);
});
