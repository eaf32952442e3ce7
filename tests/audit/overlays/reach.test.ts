import fc from "fast-check";
import { expect, test } from "vitest";
import { findRoute } from "../../../src/audit/find-route.ts";
import { aisleMap, wheelchairMap } from "../../../src/audit/overlays/reach.ts";
import { distance, nearestOnSegment } from "../../../src/geometry/point.ts";
import { segmentsOf } from "../../../src/geometry/polygon.ts";
import { dividedHall, PIANO_IN_THE_GAP } from "../../support/divided-hall.ts";
import { smallHall, withItem } from "../../support/small-hall.ts";

/** Whether a point is painted, as the canvas paints a sweep. */
const covers = ({ edges, squares }, width, [x, y]) =>
  squares.some(({ minX, minY, maxX, maxY }) => x >= minX && x <= maxX && y >= minY && y <= maxY) ||
  edges.flatMap(segmentsOf).some(([a, b]) => distance([x, y], nearestOnSegment([x, y], a, b)) <= width / 2);

const classOf = ({ reached, cutOff, width }, point) =>
  covers(reached, width, point) ? "reached" : covers(cutOff, width, point) ? "cut off" : "narrow";

/** The piano leaves a gap of this width, as long as the wall is thick. */
const withGap = (gap, extra = {}) =>
  withItem(dividedHall(extra), "piano", { x: 7000, y: 7500 + gap / 2, depth: 3000 - gap });

test("the floor behind a pinch is cut off, to the millimetre", () => {
  const [open, shut] = [wheelchairMap(withGap(915)), wheelchairMap(withGap(914))];
  expect([open, shut].map((map) => classOf(map, [11_000, 7000]))).toEqual(["reached", "cut off"]);
  expect(classOf(shut, [3000, 3000])).toBe("reached");
  expect(classOf(open, [40, 40])).toBe("narrow");
  expect(classOf(open, [10_000, 2500])).toBe("narrow");
});

test("a short pinch that the pack allows cuts nothing off", () => {
  expect(classOf(wheelchairMap(withGap(820, { pack: "us" })), [11_000, 7000])).toBe("reached");
  expect(classOf(wheelchairMap(withGap(800, { pack: "us" })), [11_000, 7000])).toBe("cut off");
});

test("a long corridor of exactly the route's width is painted all along", () => {
  const wall = {
    id: "wall",
    type: "wall",
    points: [
      [2000, 965],
      [13_000, 965],
    ],
    thickness: 100,
  };
  const map = wheelchairMap(smallHall({ items: [smallHall().items[0], wall] }));
  for (let x = 2000; x < 13_000; x += 333) expect(classOf(map, [x, 100])).toBe("reached");
});

test("aisles lead to any exit, step-free or not, that is open", () => {
  const plan = withItem(dividedHall({ pack: "uk" }), "piano", PIANO_IN_THE_GAP);
  expect(classOf(aisleMap(plan), [11_000, 7000])).toBe("reached");
  expect(classOf(aisleMap(withItem(plan, "back", { closed: true })), [11_000, 7000])).toBe("cut off");
});

test("a gap that is an aisle only with seats on one side is barred between two tables", () => {
  // 1500 mm tops with 19 in of chairs, 1000 mm apart: over 36 in, and under 42.
  const plan = withItem(smallHall({ pack: "us" }), "t2", { x: 5000, y: 2200 + 1500 + 2 * 482.6 + 1000 });
  expect(aisleMap(plan).bars.map((bar) => Math.round(distance(...bar)))).toEqual([1000]);
});

test("a point where a wheelchair can stand is painted as findRoute judges it", () => {
  const point = fc.tuple(fc.integer({ min: 500, max: 13_500 }), fc.integer({ min: 500, max: 8500 }));
  fc.assert(
    fc.property(
      fc.array(point, { maxLength: 7 }),
      fc.array(point, { minLength: 6, maxLength: 6 }),
      (centres, points) => {
        const tables = centres.map(([x, y], i) => ({
          id: `t${i}`,
          type: "table",
          shape: "rect",
          x,
          y,
          width: 5000,
          depth: 700,
          rotation: 50 * i,
        }));
        const plan = smallHall({ items: [smallHall().items[0], ...tables] });
        const map = wheelchairMap(plan);
        for (const to of points) {
          if (!findRoute(plan, { from: to, to }).ok) continue;
          if (findRoute(plan, { from: "door", to }).ok) expect(classOf(map, to)).toBe("reached");
          else expect(covers(map.cutOff, map.width, to)).toBe(true);
        }
      },
    ),
    { seed: Number(process.env.SEED ?? 1), numRuns: 15 },
  );
});
