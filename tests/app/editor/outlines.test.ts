import { expect, test } from "vitest";
import { withCornerAfter, withSideLength } from "../../../src/app/editor/inspector/corner-edits.ts";
import { lShapedRoom, NOTCH_CORNERS, rectangleRoom, walkedRoom } from "../../../src/app/editor/new-room/outlines.ts";
import { contains, signedArea } from "../../../src/geometry/polygon.ts";
import { box } from "../../support/editing.ts";

const walk = (...walls) => walkedRoom(walls.map(([length, degrees]) => ({ length, degrees })));

test("a rectangle starts at the origin", () => {
  expect(rectangleRoom(9000, 6000)).toEqual({ corners: box(0, 0, 9000, 6000) });
});

test.each(NOTCH_CORNERS)("an L-shape runs clockwise and lacks its %s", (corner) => {
  const { corners } = lShapedRoom(9000, 6000, { width: 3000, depth: 2000, corner });
  expect(signedArea(corners)).toBe(48e6);
  expect(contains(corners, [corner.endsWith("left") ? 1 : 8999, corner.startsWith("top") ? 1 : 5999])).toBe(false);
});

test("a cut-out as wide as the room is refused", () => {
  expect(lShapedRoom(9000, 6000, { width: 9000, depth: 2000, corner: "top left" }).fault).toMatch(/narrower/);
});

test("typed walls make the same room with or without the last", () => {
  const three = [
    [9000, 0],
    [6000, 90],
    [9000, 180],
  ];
  expect(walk(...three)).toEqual(rectangleRoom(9000, 6000));
  expect(walk(...three, [6000, 270])).toEqual(rectangleRoom(9000, 6000));
});

test("typed walls that cross or run too far are refused", () => {
  expect(walk([9000, 0], [6000, 90], [3000, 180], [9000, 270]).fault).toMatch(/cross/);
  expect(walk([9e5, 0], [9e5, 0], [6000, 90]).fault).toMatch(/1 km/);
});

test("a longer side keeps a room square, and pushes the rest of a wall along", () => {
  expect(withSideLength(box(0, 0, 900, 600), true, 0, 1000)).toEqual(box(0, 0, 1000, 600));
  expect(withSideLength(box(0, 0, 900, 600), true, 3, 1000)).toEqual(box(0, -400, 900, 600));
  expect(
    withSideLength(
      [
        [0, 0],
        [900, 0],
        [900, 600],
      ],
      false,
      0,
      500,
    ),
  ).toEqual([
    [0, 0],
    [500, 0],
    [500, 600],
  ]);
});

test("a new corner halves a side, or extends a wall", () => {
  expect(withCornerAfter(box(0, 0, 900, 600), true, 3)[4]).toEqual([0, 300]);
  expect(
    withCornerAfter(
      [
        [0, 0],
        [900, 0],
      ],
      false,
      1,
    )[2],
  ).toEqual([1900, 0]);
});
