import { expect, test } from "vitest";
import { causesOf } from "../../../src/app/checks/causes.ts";
import { dividedHall } from "../../support/divided-hall.ts";

const grouped = (...findings) =>
  causesOf(
    findings.map(([rule, ...items]) => ({ rule, items })),
    dividedHall(),
  ).map(({ title, findings }) => [title, findings.map(({ rule }) => rule)]);

test("findings that share a piece of furniture come together, in the order of the worst", () => {
  expect(
    grouped(["route-width", "wall", "piano"], ["overlap", "oak", "room"], ["keep-clear", "front", "piano"]),
  ).toEqual([
    ["Piano", ["route-width", "keep-clear"]],
    ["Oak", ["overlap"]],
  ]);
});

test("one pinch is named by both of its sides, and a wall gathers nothing", () => {
  expect(grouped(["route-width", "wall", "piano"], ["overlap", "wall", "oak"], ["journey", "piano", "wall"])).toEqual([
    ["Piano and Partition", ["route-width", "journey"]],
    ["Oak and Partition", ["overlap"]],
  ]);
});

test("the exits, the seating and the room are causes of their own", () => {
  expect(grouped(["exit-count", "front"], ["seating", "oak"], ["main-exit", "back"], ["door-width"])).toEqual([
    ["The exits", ["exit-count", "main-exit"]],
    ["Seating", ["seating"]],
    ["The room", ["door-width"]],
  ]);
});
