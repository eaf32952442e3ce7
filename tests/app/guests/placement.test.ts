import fc from "fast-check";
import { expect, test } from "vitest";
import { chartOf, everyoneAt, guestsWith } from "../../../src/app/guests/chart.ts";
import { placementOf } from "../../../src/app/guests/moving/placement.ts";
import { dispatch } from "../../../src/commands/dispatch.ts";
import { after } from "../../support/editing.ts";
import { placesIn, supper } from "../../support/supper.ts";
import { SEEDED } from "../canvas/room.ts";

const placing = (plan, ids, destination) => placementOf(chartOf(plan), guestsWith(chartOf(plan), ids), destination);
const placed = (ids, destination, plan = supper()) =>
  placesIn(after(plan, ...placing(plan, ids, destination).commands));

test("a table holds a guest to the table alone, and a seat to the seat", () => {
  expect(placed(["tom"], { table: "t2" }).tom).toBe("t2 pinned");
  expect(placed(["tom"], { table: "t2", seat: 3 }).tom).toBe("t2 3 pinned");
});

test("a taken seat swaps, and pins both", () => {
  expect(placed(["tom"], { table: "t2", seat: 1 })).toMatchObject({ tom: "t2 1 pinned", zoe: "t1 1 pinned" });
});

test("someone with no place to give leaves the sitter with none", () => {
  const { ousted, outcome } = placing(supper(), ["rose"], { table: "t2", seat: 1 });
  expect([ousted.map(({ id }) => id), outcome]).toEqual([["zoe"], "Take the place of Zoë O’Brien"]);
  expect(placed(["rose"], { table: "t2", seat: 1 })).not.toHaveProperty("zoe");
});

test("a party takes the free seats clockwise, or swaps for a run of taken ones", () => {
  expect(placed(["rose", "ajay"], { table: "t2", seat: 4 })).toMatchObject({
    rose: "t2 4 pinned",
    ajay: "t2 2 pinned",
    zoe: "t2 1",
  });
  expect(placed(["tom", "zoe"], { table: "t3", seat: 2 })).toEqual({
    tom: "t3 2 pinned",
    zoe: "t3 1 pinned",
    lan: "t1 1 pinned",
    wei: "t2 1 pinned",
  });
});

test("a table without room refuses, and a drop where they already are does nothing", () => {
  expect(placing(supper(), ["tom"], { table: "t3" })).toMatchObject({ refused: true, outcome: "Table 3 is full." });
  expect(placing(supper(), ["rose", "ajay", "wei", "lan"], { table: "t1" }).outcome).toBe(
    "Table 1 has room for 3, not 4.",
  );
  for (const destination of [{ table: "t1" }, { table: "t1", seat: 1 }])
    expect(placing(supper(), ["tom"], destination)).toMatchObject({ commands: [], refused: false });
});

test("a guest with no seat is shown in a spare chair, and one too many stands", () => {
  const plan = after(supper(), {
    type: "seat",
    places: [
      { guest: "rose", table: "t1" },
      { guest: "ajay", table: "t3" },
    ],
  });
  const { tables } = chartOf(plan);
  expect(tables.get("t1").chairs.map((guest) => guest?.id)).toEqual(["tom", "rose", undefined, undefined]);
  expect(tables.get("t3").standing.map(({ id }) => id)).toEqual(["ajay"]);
  expect(placed(["zoe"], { table: "t1", seat: 2 }, plan)).toMatchObject({ zoe: "t1 2 pinned", rose: "t2 1 pinned" });
});

test("no run of drops is refused by the commands, overfills a table or moves anyone unannounced", () => {
  const ids = supper().guests.map(({ id }) => id);
  const spots = supper().items.flatMap(({ id: table, seats }) =>
    seats ? [{ table }, ...Array.from({ length: seats }, (_, i) => ({ table, seat: i + 1 }))] : [],
  );
  const drop = fc.tuple(fc.shuffledSubarray(ids, { minLength: 1, maxLength: 3 }), fc.constantFrom("list", ...spots));
  fc.assert(
    fc.property(fc.array(drop, { maxLength: 10 }), (drops) => {
      let plan = supper();
      for (const [movers, destination] of drops) {
        const { commands, places, ousted } = placing(plan, movers, destination);
        const outcome = dispatch(plan, commands, "person");
        expect(outcome.message).toBeUndefined();
        plan = outcome.plan;
        const { guests, tables } = chartOf(plan);
        const told = [...movers, ...places.map(({ guest }) => guest), ...ousted.map(({ id }) => id)];
        expect(told).toEqual(expect.arrayContaining(outcome.patch.map(({ id }) => id)));
        for (const sitting of tables.values())
          expect(everyoneAt(sitting).length).toBeLessThanOrEqual(sitting.table.seats);
        if (places.length > 0)
          for (const id of movers) expect(guests.get(id)).toMatchObject({ table: destination.table, pinned: true });
      }
    }),
    { ...SEEDED, numRuns: 100 },
  );
});
