import fc from "fast-check";
import { expect, test } from "vitest";
import { clockwise, contains, convexParts, isSimple, signedArea } from "../../src/geometry/polygon.ts";
import { inside } from "../support/plane.ts";

/** Corners at rising angles about the origin never cross. */
const star = fc.array(fc.integer({ min: 500, max: 5000 }), { minLength: 3, maxLength: 14 }).map((reaches) =>
  reaches.map((reach, i) => {
    const angle = (2 * Math.PI * i) / reaches.length;
    return [Math.round(reach * Math.cos(angle)), Math.round(reach * Math.sin(angle))];
  }),
);
const offGrid = fc.noBias(fc.integer({ min: -4000, max: 4000 })).map((n) => n + 0.137);

test("convex parts cover an outline once, and nothing else", () =>
  fc.assert(
    fc.property(star, fc.tuple(offGrid, offGrid), (outline, point) => {
      const parts = convexParts(outline.toReversed());
      expect(isSimple(outline)).toBe(true);
      expect(parts.reduce((sum, part) => sum + signedArea(part), 0)).toBe(signedArea(outline));
      expect(parts.filter((part) => inside(point, part))).toHaveLength(contains(outline, point) ? 1 : 0);
    }),
    { seed: 2, numRuns: 300 },
  ));

test("an outline is the same however it is closed or wound", () => {
  const ring = [
    [0, 0],
    [4, 0],
    [4, 3],
  ];
  expect(clockwise([...ring, ring[0]])).toEqual(ring);
  expect(clockwise([ring[2], ring[1], ring[1], ring[0]])).toEqual(ring);
});

test.each([
  [
    "crosses itself",
    [
      [0, 0],
      [4, 4],
      [4, 0],
      [0, 5],
    ],
  ],
  [
    "touches itself",
    [
      [0, 0],
      [4, 0],
      [4, 4],
      [2, 0],
      [0, 4],
    ],
  ],
  [
    "has no floor",
    [
      [0, 0],
      [2, 0],
      [4, 0],
    ],
  ],
])("an outline that %s is not simple", (_, outline) => expect(isSimple(outline)).toBe(false));
