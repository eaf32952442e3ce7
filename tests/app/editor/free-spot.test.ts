import { expect, test } from "vitest";
import { fitInPlace, shiftToFreeSpot } from "../../../src/app/editor/free-spot.ts";
import { block, furnished, itemIn, roomWith, round } from "../../support/editing.ts";

test("takes the spot asked for if it is free, and else leaves a wheelchair route", () => {
  const table = round("new", 0, 0);
  expect(shiftToFreeSpot(roomWith([]), [table], [10000, 6000])).toEqual([10000, 6000]);
  expect(shiftToFreeSpot(roomWith([round("t", 10000, 6000)]), [table], [10000, 6000])).toEqual([13500, 6000]);
});

test("falls back on the spot asked for when nothing fits", () => {
  expect(shiftToFreeSpot(roomWith([]), [block("huge", 0, 0, 30000, 30000)], [5000, 5000])).toEqual([5000, 5000]);
});

test.each(["lane", "note", "main", "wall"])("a copy of %s does not hide on top of it", (id) => {
  const plan = furnished();
  expect(fitInPlace(plan, [itemIn(plan, id)])).toBe(false);
  expect(shiftToFreeSpot(plan, [itemIn(plan, id)], [2500, 1500])).not.toEqual([0, 0]);
});

test("a whole layout fits in place in the same room, but nothing fits outside it", () => {
  expect(fitInPlace(roomWith([]), furnished().items)).toBe(true);
  expect(fitInPlace(roomWith([]), [round("t", 25000, 6000)])).toBe(false);
});
