import fc from "fast-check";
import { expect, test } from "vitest";
import { formatLength, meets, reported } from "../../src/geometry/length.ts";

test("a width meets its limit when both are rounded to the millimetre", () => {
  expect([914.4, 914.5].map((width) => meets(width, 915))).toEqual([false, true]);
  expect([913.4, 913.5].map((width) => meets(width, 914.4))).toEqual([false, true]);
});

test("rounding a width for a report never changes whether it passes", () =>
  fc.assert(
    fc.property(fc.integer({ min: 913_000, max: 917_000 }), (microns) => {
      expect(meets(reported(microns / 1000), 915)).toBe(meets(microns / 1000, 915));
    }),
    { seed: 2, numRuns: 500, examples: [[914_499], [914_450]] },
  ));

test.each([
  [840.4, "metric", "840 mm"],
  [12_500, "metric", "12.5 m"],
  [838.2, "imperial", "33 in"],
  [2286, "imperial", "7 ft 6 in"],
  [3048, "imperial", "10 ft"],
])("%d mm in %s units reads %s", (length, units, text) => expect(formatLength(length, units)).toBe(text));
