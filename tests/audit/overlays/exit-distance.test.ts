import { expect, test } from "vitest";
import { exitDistances } from "../../../src/audit/overlays/exit-distance.ts";
import { distance } from "../../../src/geometry/point.ts";
import { dividedHall } from "../../support/divided-hall.ts";
import { smallHall, withItem } from "../../support/small-hall.ts";

/** The grid's point nearest to one that is wanted, and its walk. */
function sample({ origin, spacing, columns, lengths }, wanted) {
  const [column, row] = [0, 1].map((axis) => Math.round((wanted[axis] - origin[axis]) / spacing));
  return { at: [origin[0] + column * spacing, origin[1] + row * spacing], length: lengths[row * columns + column] };
}

test("in the open it is the straight line to the door, plus the walk beyond it", () => {
  const map = exitDistances(withItem(smallHall({ pack: "uk" }), "door", { onward: 5000 }));
  const { at, length } = sample(map, [12_000, 4500]);
  expect(length).toBeCloseTo(distance(at, [0, 4500]) + 5000, 0);
  expect(map.limit).toBe(45_000);
});

test("it goes round walls, and tells furniture from floor with no way out", () => {
  const plan = withItem(dividedHall(), "back", { closed: true });
  const { at, length } = sample(exitDistances(plan), [7600, 1000]);
  const taut = distance([0, 4500], [7000, 6000]) + distance([7000, 6000], at);
  expect(length - taut).toBeGreaterThan(0);
  expect(length - taut).toBeLessThan(700);
  const sealed = exitDistances(withItem(plan, "piano", { x: 7000, y: 7500, depth: 3000 }));
  expect(
    [
      [7600, 1000],
      [10_000, 2500],
    ].map((point) => sample(sealed, point).length),
  ).toEqual([Infinity, Number.NaN]);
});
