import { expect, test } from "vitest";
import { audit } from "../../../src/audit/audit.ts";
import { probe } from "../../../src/audit/overlays/probe.ts";
import { dividedHall, PIANO_IN_THE_GAP } from "../../support/divided-hall.ts";
import { withItem } from "../../support/small-hall.ts";

test("the narrowest place is on the route that is drawn, though a wider way exists", () => {
  const plan = withItem(dividedHall(), "piano", { x: 7000, y: 7200, depth: 400 });
  const { route, narrowest } = probe({ plan, from: [4000, 4500], to: [10_000, 5500] });
  expect(route).toMatchObject({ ok: true, width: 1600 });
  expect(narrowest.width).toBeCloseTo(1000);
});

test("a door can be the narrowest place", () => {
  const { narrowest } = probe({ plan: dividedHall(), from: "front", to: "register" });
  expect(narrowest).toMatchObject({ width: 1600, isDoor: true, at: [0, 4500] });
});

test("a route from a table ends at the point that was picked", () => {
  expect(probe({ plan: dividedHall(), from: "oak", to: [2000, 2000] }).route.points.at(-1)).toEqual([2000, 2000]);
});

test.each([
  ["front", "desk", "The gap between Piano and Partition is 500 mm and needs 915 mm."],
  ["desk", "back", "Back door is not step-free."],
  ["back", "desk", "Back door is not step-free."],
  ["front", [-3000, 0], "One end is not on open floor."],
])("says why there is no route from %s to %s", (from, to, cause) => {
  const plan = withItem(dividedHall(), "piano", PIANO_IN_THE_GAP);
  expect(probe({ plan, from, to })).toMatchObject({ route: { ok: false }, cause });
});

test.each([undefined, 1100, 1700, 3100])("agrees with a journey's legs, at a width of %s", (width) => {
  const plan = dividedHall({ journeys: [{ id: "j", stops: ["front", "register", "desk"], width }] });
  for (const { journey: _journey, ...leg } of audit(plan).legs) {
    expect(probe({ plan, from: leg.from, to: leg.to, width }).route).toEqual(leg);
  }
});
