import fc from "fast-check";
import { expect, test } from "vitest";
import { gap, tapeEnds } from "../../src/geometry/gap.ts";
import { forbiddenShifts } from "../../src/geometry/hull.ts";
import { add, step } from "../../src/geometry/point.ts";
import { clearance, disc, discAround, passesClear, rectangle, shape } from "../../src/geometry/shape.ts";
import { apart, clearBetween } from "../support/plane.ts";

const whole = (min, max) => fc.noBias(fc.integer({ min, max }));
const point = fc.tuple(whole(-3000, 3000), whole(-3000, 3000));
const anyShape = fc.oneof(
  fc.tuple(point, whole(1, 2000)).map(([centre, width]) => disc(centre, width)),
  fc.tuple(point, point, whole(0, 200)).map(([a, b, radius]) => shape([a, b], radius)),
  fc
    .tuple(point, whole(0, 359), whole(10, 3000), whole(10, 3000))
    .map(([[x, y], rotation, width, depth]) => rectangle({ x, y, rotation }, width, depth)),
);
const holds = (...args) => fc.assert(fc.property(...args), { seed: 2, numRuns: 500 });
const shifted = ({ core, radius }, by) =>
  shape(
    core.map((corner) => add(corner, by)),
    radius,
  );

test("a gap is the clear distance, and a tape across it reads the same", () =>
  holds(anyShape, anyShape, (a, b) => {
    const clear = clearBetween(a, b);
    fc.pre(clear > 0);
    expect(gap(a, b).width).toBeCloseTo(clear, 5);
    expect(apart(...tapeEnds(a, b))).toBeCloseTo(clear, 5);
  }));

test("shapes that overlap just touch once one is moved by the overlap", () =>
  holds(anyShape, anyShape, (a, b) => {
    const { width, apart } = gap(a, b);
    fc.pre(width < 0);
    expect(clearBetween(a, shifted(b, step([0, 0], apart, 1 - width)))).toBeCloseTo(1, 4);
  }));

test("parallel faces are measured at the middle of the stretch that they share", () => {
  const [a, b] = [rectangle({ x: 0, y: 0 }, 2000, 1000), rectangle({ x: 1000, y: 1900 }, 2000, 1000)];
  expect(tapeEnds(a, b)).toEqual([
    [500, 500],
    [500, 1400],
  ]);
});

test("a line passes clear of a shape just when it keeps the margin", () =>
  holds(anyShape, point, point, whole(1, 1000), (target, a, b, margin) => {
    expect(passesClear(target, a, b, margin)).toBe(clearBetween(target, { core: [a, b], radius: 0 }) >= margin);
  }));

test("the forbidden shifts are those that bring two shapes within the margin", () =>
  holds(anyShape, anyShape, point, whole(1, 1000), (moving, still, by, margin) => {
    const forbidden = clearance(forbiddenShifts(moving, still, margin), ...by) < 0;
    expect(forbidden).toBe(clearBetween(shifted(moving, by), still) < margin);
  }));

test("the disc round some shapes holds them all", () =>
  holds(fc.array(anyShape, { minLength: 1, maxLength: 4 }), (shapes) => {
    const around = discAround(shapes);
    const overhangs = shapes.flatMap(({ core, radius }) => core.map((corner) => clearance(around, ...corner) + radius));
    expect(Math.max(...overhangs)).toBeCloseTo(0, 6);
  }));
