import { expect, test } from "vitest";
import { shortfall } from "../../../src/drawing/findings.ts";
import { labelRoomIn } from "../../../src/drawing/looks/area.ts";
import { branchesOf } from "../../../src/drawing/routes.ts";
import type { Point } from "../../../src/geometry/point.ts";
import { contains } from "../../../src/geometry/polygon.ts";

test("a pinch names its unit once, unless the two differ", () => {
  expect(shortfall(840, 915, "metric")).toBe("840 mm, needs 915");
  expect(shortfall(838.2, 914.4, "imperial")).toBe("33 in, needs 36");
  expect(shortfall(9000, 12_000, "metric")).toBe("9000 mm, needs 12 m");
});

test("a stretch that routes share is painted once, and a failed route not at all", () => {
  const route = (...points: Point[]) => ({
    from: "door",
    to: "x",
    ok: points.length > 0,
    width: 1000,
    length: 1,
    points,
  });
  const [door, fork, left, right]: Point[] = [
    [0, 0],
    [5, 0],
    [9, 4],
    [9, -4],
  ];
  const routes = [route(door, fork, left), route(), route(door, fork, right), route(door, fork)];
  expect(branchesOf(routes)).toEqual([
    [door, fork, left],
    [fork, right],
  ]);
});

test("the label of an L-shaped area is inside it", () => {
  const outline: Point[] = [
    [0, 0],
    [9000, 0],
    [9000, 2000],
    [2000, 2000],
    [2000, 9000],
    [0, 9000],
  ];
  expect(contains(outline, labelRoomIn(outline).at)).toBe(true);
});
