import { expect, test } from "vitest";
import { colouringOf } from "../../../src/app/guests/colouring.ts";
import { MEAL } from "../../../src/app/guests/facets.ts";

const guests = Array.from({ length: 20 }, (_, i) => ({
  id: `g${i}`,
  name: "Ann",
  meal: i < 19 ? `Meal ${i}` : undefined,
}));

test("every mark differs by more than its colour, and the legend accounts for everyone", () => {
  const { legend, markOf } = colouringOf(guests, MEAL);
  expect(new Set(legend.map(({ mark }) => `${mark.path} ${Boolean(mark.hollow)}`)).size).toBe(18);
  expect(legend.slice(-2).map(({ label, count }) => [label, count])).toEqual([
    ["Others", 3],
    ["Not given", 1],
  ]);
  for (const { mark, count } of legend) expect(guests.filter((guest) => markOf(guest) === mark)).toHaveLength(count);
});
