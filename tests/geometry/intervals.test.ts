import fc from "fast-check";
import { expect, test } from "vitest";
import { cut, cutAngles, mapIntervals, TURN } from "../../src/geometry/intervals.ts";

const cuts = fc.array(fc.tuple(fc.integer({ min: -30, max: 60 }), fc.integer({ min: 1, max: 12 })), { maxLength: 8 });
const holds = (intervals, value) => mapIntervals(intervals, (from, to) => from <= value && value <= to).includes(true);

test("cuts leave, in order, all that is not strictly inside one", () =>
  fc.assert(
    fc.property(cuts, (list) => {
      const left = [0, 40];
      for (const [from, length] of list) cut(left, from, from + length);
      expect(left).toEqual(left.toSorted((a, b) => a - b));
      for (let value = 0; value <= 40; value += 0.5) {
        expect(holds(left, value)).toBe(!list.some(([from, length]) => from < value && value < from + length));
      }
    }),
    { seed: 2 },
  ));

test("cuts of angle wrap round", () =>
  fc.assert(
    fc.property(cuts, (list) => {
      const hour = TURN / 24;
      const left = [0, TURN];
      for (const [from, length] of list) cutAngles(left, from * hour, (from + length) * hour);
      for (let value = 0.5; value < 24; value++) {
        expect(holds(left, value * hour)).toBe(!list.some(([from, length]) => (value - from + 72) % 24 < length));
      }
    }),
    { seed: 2 },
  ));
