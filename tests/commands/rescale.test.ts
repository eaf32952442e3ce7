import fc from "fast-check";
import { expect, test } from "vitest";
import { audit } from "../../src/audit/audit.ts";
import { dispatch } from "../../src/commands/dispatch.ts";
import { withScaleConfirmed } from "../../src/commands/rescale.ts";
import { indexById } from "../../src/plan/plan.ts";
import { room } from "../support/rooms.ts";

const drawn = room(
  "essentials",
  10_000,
  8000,
  [
    { id: "door", type: "door", x: 0, y: 4000.9, width: 1000, entrance: true, exit: true, stepFree: true },
    {
      id: "wall",
      type: "wall",
      points: [
        [5000, 0],
        [5000, 3000],
      ],
      thickness: 100,
    },
    {
      id: "line",
      type: "wall",
      points: [
        [7000, 0],
        [9000, 3000],
      ],
      thickness: 10,
    },
    { id: "hatch", type: "door", x: 8000.5, y: 1500, width: 900 },
    { id: "column", type: "fixture", role: "column", shape: "round", x: 3000, y: 6000, width: 400 },
    { id: "desk", type: "fixture", shape: "rect", x: 7000, y: 7000, width: 1500, depth: 700 },
    { id: "front", type: "station", x: 7000, y: 5800, attachedTo: "desk" },
    {
      id: "lane",
      type: "zone",
      use: "keep-clear",
      outline: [
        [0, 0],
        [1000, 0],
        [0, 1000],
      ],
    },
  ],
  { scale: { source: "dxf" }, underlay: { x: 5000, y: 4000, width: 12_000, depth: 9000, picture: { jpeg: "/9j/" } } },
);
const confirm = (plan, length, actor = "person") =>
  dispatch(
    plan,
    [{ type: "replace", plan: withScaleConfirmed(plan, { from: [0, 0], to: [10_000, 0], length }) }],
    actor,
  );
const locked = dispatch(drawn, [{ type: "lock-shell" }], "person").plan;

test("a length that the drawing bears out changes nothing else, so locks do not matter", () => {
  expect(confirm(locked, 10_000).patch).toMatchObject([{ id: "scale", after: { confirmed: { length: 10_000 } } }]);
  expect(confirm(locked, 11_000)).toMatchObject({ code: "LOCKED" });
  expect(confirm(drawn, 10_000, "agent")).toMatchObject({ code: "NOT_ALLOWED" });
});

test("another length resizes what was drawn, but not the furniture, and widens no door", () => {
  const { plan } = confirm(drawn, 20_000);
  expect(plan.room.outline).toContainEqual([20_000, 16_000]);
  expect(plan.underlay).toMatchObject({ x: 10_000, width: 24_000 });
  expect(Object.fromEntries(indexById(plan.items))).toMatchObject({
    door: { width: 1000 },
    wall: { thickness: 200 },
    line: { thickness: 10 },
    column: { x: 6000, width: 800 },
    desk: { x: 14_000, y: 14_000, width: 1500 },
    front: { x: 14_000, y: 12_800 },
  });
  expect(indexById(confirm(drawn, 8000).plan.items).get("door").width).toBe(800);
});

test("whatever the length, the plan still loads and its scale passes", () => {
  fc.assert(
    fc.property(fc.integer({ min: 2000, max: 400_000 }), (length) => {
      expect(audit(confirm(drawn, length).plan).rules.scale).toBe("pass");
    }),
    { seed: 4, numRuns: 25 },
  );
});
