import { expect } from "vitest";
import { dispatch } from "../../src/commands/dispatch.ts";
import { formatPlan, parsePlan } from "../../src/plan/parse.ts";
import { applyPatch, invert } from "../../src/plan/patch.ts";

export const box = (left, top, right, bottom) => [
  [left, top],
  [right, top],
  [right, bottom],
  [left, bottom],
];

export const round = (id, x, y, fields = {}) => ({
  id,
  type: "table",
  shape: "round",
  x,
  y,
  width: 1500,
  seats: 8,
  ...fields,
});

export const block = (id, x, y, width, depth, fields = {}) => ({
  id,
  type: "fixture",
  shape: "rect",
  x,
  y,
  width,
  depth,
  ...fields,
});

/** A room of 20 m by 12 m. */
export const roomWith = (items, fields = {}) => ({
  format: "floorproof",
  version: 1,
  name: "Hall",
  pack: "essentials",
  room: { outline: box(0, 0, 20000, 12000) },
  items,
  ...fields,
});

/** One of every kind of item, with guests and a rule. */
export const furnished = () =>
  roomWith(
    [
      { id: "main", type: "door", x: 20000, y: 3000, width: 1800, entrance: true, exit: true, stepFree: true },
      {
        id: "wall",
        type: "wall",
        points: [
          [8000, 0],
          [8000, 4000],
        ],
        thickness: 100,
      },
      { id: "hatch", type: "door", x: 8000, y: 1000, width: 900 },
      round("t1", 3000, 6000, { number: 1 }),
      round("t2", 7000, 7000, { number: 2 }),
      block("bar", 14000, 1000, 2000, 800, { label: "Bar", role: "bar" }),
      { id: "front", type: "station", x: 14000, y: 2200, attachedTo: "bar" },
      block("column", 12000, 6000, 400, 400, { role: "column" }),
      {
        id: "rows",
        type: "chairs",
        x: 16000,
        y: 7000,
        rows: 2,
        perRow: 4,
        seatWidth: 500,
        seatDepth: 500,
        rowGap: 400,
      },
      {
        id: "piano",
        type: "fixture",
        shape: "polygon",
        x: 11000,
        y: 10000,
        rotation: 90,
        corners: box(-500, -250, 500, 250),
      },
      { id: "lane", type: "zone", use: "keep-clear", outline: box(1000, 1000, 4000, 2000) },
      { id: "dais", type: "platform", outline: box(0, 9000, 4000, 12000), height: 200 },
      { id: "ramp", type: "ramp", x: 5200, y: 11000, width: 1200, depth: 2400, rotation: 270 },
      { id: "note", type: "note", x: 18000, y: 11000, text: "Sockets" },
    ],
    {
      guests: [
        { id: "g1", name: "Rose", table: "t1", seat: 2, pinned: true },
        { id: "g2", name: "Tom", table: "t2" },
      ],
      rules: [{ id: "r1", type: "at-table", guests: ["g2"], tables: ["t1", "t2"] }],
    },
  );

export const itemIn = (plan, id) => plan.items.find((item) => item.id === id);

/** Checks what holds of every commit: it loads again, and its patch, sent as JSON, redoes and undoes it exactly. */
export function expectSound(before, { plan, patch }) {
  const sent = JSON.parse(JSON.stringify(patch));
  expect(parsePlan(formatPlan(plan))).toStrictEqual(plan);
  expect(applyPatch(before, sent)).toStrictEqual(plan);
  expect(applyPatch(plan, invert(sent))).toStrictEqual(before);
}

/** The plan after commands that must succeed, change something, leave their input alone and be sound. */
export function after(plan, ...commands) {
  const untouched = structuredClone(plan);
  const outcome = dispatch(plan, commands, "person");
  expect(outcome.message).toBeUndefined();
  expect(outcome.patch).not.toEqual([]);
  expect(plan).toStrictEqual(untouched);
  expectSound(plan, outcome);
  return outcome.plan;
}

/** The code and message with which a command is refused. */
export function refusal(plan, command, actor = "person") {
  const { ok, code, message } = dispatch(plan, [command], actor);
  expect(ok).toBe(false);
  return `${code}: ${message}`;
}
