import fc from "fast-check";
import { expect, test } from "vitest";
import { applyPatch, diff, invert } from "../../src/plan/patch.ts";
import { smallHall, withItem } from "../support/small-hall.ts";

/** Some of the same few records, in the same order, each in one of two states. */
const records = (make) =>
  fc
    .array(fc.constantFrom(undefined, 1, 2), { maxLength: 6 })
    .map((states) => states.flatMap((state, i) => (state ? make(`r${i}`, state) : [])));
const plan = fc
  .record(
    {
      items: records((id, x) => ({ id, type: "station", x, y: 0 })),
      guests: records((id, state) => ({ id, name: "Rose", ...(state > 1 && { pinned: true }) })),
      units: fc.constantFrom("metric", "imperial"),
    },
    { requiredKeys: ["items"] },
  )
  .map(smallHall);

test("a patch, even after a trip through JSON, leads from one plan to the other, and its inverse leads back", () =>
  fc.assert(
    fc.property(plan, plan, (before, after) => {
      const patch = JSON.parse(JSON.stringify(diff(before, after)));
      expect(applyPatch(before, patch)).toStrictEqual(after);
      expect(applyPatch(after, invert(patch))).toStrictEqual(before);
    }),
    { seed: 2, numRuns: 300 },
  ));

test("a patch holds only what changed, and leaves the rest the same objects", () => {
  const before = smallHall();
  const patch = diff(before, structuredClone(withItem(before, "t1", { x: 1 })));
  expect(patch).toMatchObject([{ of: "items", id: "t1", before: { x: 5000 }, after: { x: 1 } }]);
  expect(applyPatch(before, patch).items[3]).toBe(before.items[3]);
});
