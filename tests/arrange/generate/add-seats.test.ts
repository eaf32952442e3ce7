import { describe, expect, test } from "vitest";
import { addSeats, audit, diff, generateLayout } from "../../../src/index.ts";
import { itemsOf } from "../../../src/plan/plan.ts";
import { hall } from "../../support/venues.ts";

const round = (number, x, y, seats = 10) => ({
  id: `t${number}`,
  type: "table",
  shape: "round",
  x,
  y,
  width: 1830,
  seats,
  number,
});
const twoRows = (seats) =>
  [0, 1, 2, 3, 4, 5].map((i) => round(i + 1, 4000 + 4000 * (i % 3), 3000 + 4000 * Math.floor(i / 3), seats));
const changes = (before, { plan }) => diff(before, plan);

/** A room with no floor for another table, and a wide door in its south wall. */
function corridor(length, tables) {
  const plan = hall(length, 5400, "essentials", tables);
  return { ...plan, items: plan.items.filter(({ id }) => id !== "west" && id !== "east") };
}

describe("more seats", { timeout: 60_000 }, () => {
  test("go on free floor, in line, at tables that take the next numbers", () => {
    const plan = hall(16_000, 16_000, "essentials", twoRows());
    const after = addSeats(plan, { seats: 14 });
    expect([after.status, after.people]).toEqual(["passes", 14]);
    expect(
      changes(plan, after).map(({ before, after: { number, seats, x, y } }) => [before, number, seats, x % 4000, y]),
    ).toEqual([
      [undefined, 7, 7, 0, 11_000],
      [undefined, 8, 7, 0, 11_000],
    ]);
  });

  test("are extra chairs if they are few, but never at a locked table", () => {
    const tables = twoRows().map((table) => ({ ...table, locked: table.number < 5 }));
    const plan = hall(16_000, 16_000, "essentials", tables);
    expect(changes(plan, addSeats(plan, { seats: 2 })).map(({ id, after }) => [id, after.seats])).toEqual([
      ["t5", 11],
      ["t6", 11],
    ]);
  });

  test("move a neighbour aside only when there is no other way", () => {
    const plan = corridor(10_500, [round(1, 2400, 1500, 12), round(2, 8000, 1500, 12)]);
    const after = addSeats(plan, { seats: 10 });
    expect([after.status, audit(after.plan).verdict]).toEqual(["passes", "pass"]);
    expect(itemsOf(after.plan, "table").map(({ id, number }) => [id, number])).toEqual([
      ["t1", 1],
      ["t2", 2],
      ["table-1", 3],
    ]);
  });

  test("stay within the stock, and say how many fit", () => {
    const plan = {
      ...hall(16_000, 16_000, "essentials", twoRows()),
      venue: { stock: { tables: [{ width: 1830, count: 6 }], chairs: 67 } },
    };
    const { status, plan: after, notes } = addSeats(plan, { seats: 14 });
    expect([status, itemsOf(after, "table").length]).toEqual(["short", 6]);
    expect(notes[0]).toBe("Only 7 of the 14 fit. The venue has no more chairs.");
  });

  test.each(["theatre", "classroom", "cabaret", "long-tables"])("in %s style leave the rest as it is", (style) => {
    const { plan } = generateLayout(hall(20_000, 20_000, "us"), { style, guests: 48 });
    const after = addSeats(plan, { seats: 14 });
    expect([after.status, after.people]).toEqual(["passes", 14]);
    expect(
      changes(plan, after).filter(({ before, after }) => before && (before.x !== after.x || before.y !== after.y)),
    ).toEqual([]);
  });

  test("need a layout to add to", () => {
    expect(addSeats(hall(16_000, 16_000), { seats: 4 }).status).toBe("none");
  });
});
