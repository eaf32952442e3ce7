import fc from "fast-check";
import { expect, test } from "vitest";
import { gridSpacing, snapSpacing } from "../../../src/app/canvas/grid.ts";
import { wheelReader } from "../../../src/app/canvas/input/wheel.ts";
import { fitted, holds, zoomed } from "../../../src/app/canvas/view.ts";
import { toPlan, type View, visibleBox } from "../../../src/drawing/view.ts";
import { boxOf } from "../../../src/geometry/box.ts";
import { distance } from "../../../src/geometry/point.ts";
import { SEEDED } from "./room.ts";

const view: View = { centre: [5000, -3000], zoom: 0.05, width: 800, height: 600 };
const between = (min: number, max: number) => fc.double({ min, max, noNaN: true });
const point = (max: number) => fc.tuple(between(0, max), between(0, max));

test("zooming keeps what is under the pointer there, even at the limits of zoom", () => {
  fc.assert(
    fc.property(between(1e-6, 1e6), point(600), (factor, pixel) => {
      expect(distance(toPlan(zoomed(view, factor, pixel), pixel), toPlan(view, pixel))).toBeLessThan(1e-6);
    }),
    SEEDED,
  );
});

test("a fitted box of any size that a plan may have is wholly in view", () => {
  fc.assert(
    fc.property(point(1e6), point(1e6), (a, b) => holds(visibleBox(fitted(view, boxOf([a, b]), 40)), boxOf([a, b]))),
    SEEDED,
  );
});

test("every grid line is a place that a drag snaps to", () => {
  fc.assert(
    fc.property(between(1e-4, 1), fc.constantFrom("metric", "imperial"), (zoom, units) => {
      const times = gridSpacing(zoom, units) / snapSpacing(zoom, units);
      expect(times).toBeCloseTo(Math.round(times), 9);
    }),
    SEEDED,
  );
});

const still = { deltaX: 0, deltaY: 0, deltaMode: 0, ctrlKey: false, metaKey: false, shiftKey: false, timeStamp: 0 };

test("a mouse's wheel and a pinch zoom", () => {
  expect(wheelReader()(view, { ...still, deltaY: -100 }, [0, 0]).zoom).toBeGreaterThan(view.zoom);
  expect(wheelReader()(view, { ...still, deltaY: 3, deltaMode: 1 }, [0, 0]).zoom).toBeLessThan(view.zoom);
  expect(wheelReader()(view, { ...still, deltaY: -2, ctrlKey: true }, [0, 0]).zoom).toBeGreaterThan(view.zoom);
});

test("two fingers on a trackpad pan, however fast they get", () => {
  const read = wheelReader();
  const begun = read(view, { ...still, deltaY: 5 }, [0, 0]);
  expect(read(begun, { ...still, deltaY: 95, timeStamp: 16 }, [0, 0])).toEqual({ ...view, centre: [5000, -1000] });
});
