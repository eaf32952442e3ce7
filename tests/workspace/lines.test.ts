import { expect, test } from "vitest";
import { dispatch } from "../../src/commands/dispatch.ts";
import { linesOf } from "../../src/workspace/lines.ts";
import { dinner, nudge } from "../support/workspace.ts";

const linesFor = (commands, plan = dinner) => linesOf(plan, dispatch(plan, commands, "person").patch);
const update = (id, set) => ({ type: "update", ids: [id], set });
const remove = (id) => ({ type: "remove", ids: [id] });
const add = (item) => ({ type: "add", items: [{ id: "new", ...item }] });

test.each([
  [{ type: "move", ids: ["t1"], by: [140, -60] }, "Table 1 moves 140 mm right and 60 mm up"],
  [{ type: "move", ids: ["bar"], by: [-500, 0], turn: 270 }, "Bar moves 500 mm left, turns 90° anticlockwise"],
  [update("t1", { width: 1520 }), "Table 1 has its width changed from 1830 mm to 1520 mm"],
  [update("side", { stepFree: true }), "Exit side is now marked as step-free"],
  [remove("t2"), "Table 2 is taken out and unseats 1 guest"],
  [add({ type: "station", x: 8000, y: 7000, label: "Coats" }), "Coats is added"],
])("%j reads as one line", (command, words) => {
  expect(linesFor([command]).map(({ name, action }) => `${name} ${action}`)).toEqual([words]);
});

test("lengths follow the plan's units", () => {
  expect(linesFor(nudge("t1", 254), { ...dinner, units: "imperial" })[0].action).toBe("moves 10 in right");
});

test.each([
  remove("bar-front"),
  remove("bar"),
  remove("lane"),
  remove("side"),
  remove("t1"),
  ...nudge("bar-front"),
  ...nudge("lane"),
  update("side", { stepFree: true }),
  update("side", { width: 1200 }),
  update("lane", { use: "area" }),
  update("t2", { accessible: null }),
  update("t2", { seats: 0 }),
  update("bar", { width: 100 }),
  update("bar", { role: "dance-floor" }),
  add({ type: "door", x: 8000, y: 0, width: 1800, entrance: true, stepFree: true }),
  add({ type: "fixture", role: "column", shape: "round", x: 8000, y: 7000, width: 3000 }),
  add({ type: "ramp", x: 8000, y: 7000, width: 1200, depth: 2000 }),
])("%j weakens the checks, and is listed first", (command) => {
  const [first] = linesFor([update("main", { label: "Front door" }), command]);
  expect(first.weakens).toMatch(/\.$/);
});

test.each([
  ...nudge("t1"),
  ...nudge("bar"),
  update("side", { label: "Fire exit" }),
  update("t1", { accessible: true }),
  add({ type: "table", shape: "round", x: 8000, y: 7000, width: 900 }),
])("%j does not weaken them", (command) => {
  expect(linesFor([command]).map(({ weakens }) => weakens)).toEqual([undefined]);
});

test("a station that leaves its place at a moving desk has a line of its own", () => {
  const lines = linesFor([...nudge("bar"), ...nudge("bar-front", 300)]);
  expect(lines.map(({ id, weakens }) => [id, Boolean(weakens)])).toEqual([
    ["items:bar-front", true],
    ["items:bar", false],
  ]);
});

test("a door that takes over the id of something harmless is still marked", () => {
  const plan = { ...dinner, items: [...dinner.items, { id: "new", type: "note", x: 0, y: 0, text: "Coats" }] };
  const [line] = linesFor([remove("new"), add({ type: "door", x: 8000, y: 0, width: 1800, exit: true })], plan);
  expect(line.weakens).toContain("the building");
});

test.each([
  { journeys: [{ id: "j", stops: ["main", "band"] }] },
  { rules: [{ id: "quiet", type: "far", guests: ["tom"], items: ["band"], distance: 5000 }] },
])("moving or removing a note is marked once %j measures from it", (measuring) => {
  const noted = { ...dinner, items: [...dinner.items, { id: "band", type: "note", x: 9000, y: 5000, text: "Band" }] };
  const marks = (plan) =>
    [...nudge("band"), remove("band"), update("band", { text: "Trio" })].map((command) =>
      Boolean(linesFor([command], plan).find(({ id }) => id === "items:band").weakens),
    );
  expect(marks(noted)).toEqual([false, false, false]);
  expect(marks({ ...noted, ...measuring })).toEqual([true, true, false]);
});

test("a station that would be checked in place of a toilet is marked", () => {
  const toilet = {
    id: "wc",
    type: "fixture",
    role: "toilet",
    shape: "rect",
    x: 15000,
    y: 9000,
    width: 1500,
    depth: 1500,
  };
  const station = add({ type: "station", x: 1500, y: 5000, attachedTo: "wc" });
  const markUnder = (pack) => linesFor([station], { ...dinner, pack, items: [...dinner.items, toilet] })[0].weakens;
  expect(markUnder("us")).toContain("no longer Toilet wc itself");
  expect(markUnder("essentials")).toBeUndefined();
});
