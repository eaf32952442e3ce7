import { describe, expect, test } from "vitest";
import { audit, solveSeating, whyHere, whyNot } from "../../src/index.ts";
import { smallHall, withItem } from "../support/small-hall.ts";
import { ACROSS_THE_WAY, twoRooms } from "../support/two-rooms.ts";

const rose = (plan) => plan.guests.find(({ id }) => id === "rose");
const withRose = (plan, fields) => ({
  ...plan,
  guests: plan.guests.map((guest) => (guest.id === "rose" ? { ...guest, ...fields } : guest)),
});
/** The findings that the guests bring, over those of the bare room. */
function broughtByGuests(plan) {
  const bare = audit({ ...plan, guests: [], rules: [] }).findings.map(({ id }) => id);
  return audit(plan).findings.filter(({ id }) => !bare.includes(id));
}

/**
 * A table that stands 1.7 m from one wall of a hall, and all but touches the other. The one way to the desk passes
 * seat 1, where a chair leaves it 1.2 m wide and a wheelchair 0.9 m.
 */
const passage = (seat) =>
  smallHall({
    room: {
      outline: [
        [0, 0],
        [14000, 0],
        [14000, 3800],
        [0, 3800],
      ],
    },
    limits: { "route-width": 1100 },
    items: [
      { id: "door", type: "door", x: 0, y: 1900, width: 1600, entrance: true, exit: true, stepFree: true },
      { id: "desk", type: "station", x: 12500, y: 1900, label: "Desk" },
      { id: "oak", type: "table", shape: "round", x: 7000, y: 2450, width: 1500, seats: 4, label: "Oak" },
    ],
    guests: [{ id: "rose", name: "Rose", wheelchair: true, table: "oak", seat }],
  });

describe.each(["essentials", "us", "uk", "de"])("under the %s pack", (pack) => {
  const blocked = { ...twoRooms(ACROSS_THE_WAY), pack };

  test("a bar across a wheelchair's route is found, and reseating mends it with the fewest moves", () => {
    expect(broughtByGuests({ ...twoRooms(), pack })).toEqual([]);
    expect(audit(blocked).findings).toContainEqual(
      expect.objectContaining({
        rule: "route-width",
        items: ["bar", "partition"],
        affects: expect.arrayContaining(["rose"]),
      }),
    );
    const { status, moved, plan } = solveSeating(blocked);
    expect([status, moved]).toEqual(["optimal", ["rose", "tom"]]);
    expect(broughtByGuests(plan)).toEqual([]);
  });

  test("a table marked accessible is no use if it cannot be reached", () => {
    expect(rose(solveSeating(withItem(blocked, "far", { accessible: true })).plan).table).toBe("near");
  });

  test("a wheelchair user pinned out of reach is the conflict", () => {
    expect(solveSeating(withRose(blocked, { pinned: true }))).toMatchObject({
      status: "impossible",
      conflict: ["rose"],
    });
  });

  test("a wheelchair that stands in the way is found, and given another seat", () => {
    const inTheWay = { ...passage(1), pack };
    expect(broughtByGuests(inTheWay).flatMap(({ affects }) => affects)).toContain("desk");
    expect(whyHere(inTheWay, "rose").reasons).toMatchObject([{ kind: "wheelchair", met: false }]);
    const { plan, moved } = solveSeating(inTheWay);
    expect([moved, rose(plan).seat]).toEqual([[], 4]);
    expect(broughtByGuests(plan)).toEqual([]);
  });
});

test("a pack that gives a wheelchair no depth advises of one in the way, and keeps its verdict", () => {
  expect(audit(passage(1))).toMatchObject({
    verdict: "pass",
    findings: [
      { rule: "seating", level: "advice", affects: ["desk"], message: expect.stringContaining("seat 1 at Oak") },
    ],
  });
});

test("a wheelchair user is told from the route why a table will not do", () => {
  const { plan } = solveSeating(twoRooms(ACROSS_THE_WAY));
  expect(whyNot(plan, "rose", "far")).toMatchObject({
    possible: false,
    reasons: [{ kind: "wheelchair", message: "A wheelchair cannot get to any seat at Elm." }],
  });
  expect(whyNot(withItem(plan, "bar", { x: 3000 }), "rose", "far").possible).toBe(true);
});

test("a wheelchair user is given the seat nearest the entrance, or one that is kept for them", () => {
  const hall = smallHall({ guests: [{ id: "rose", name: "Rose", wheelchair: true, table: "t1" }] });
  expect(rose(solveSeating(hall).plan).seat).toBe(6);
  expect(rose(solveSeating(withItem(hall, "t1", { wheelchairSeats: [3] })).plan).seat).toBe(3);
});

test("others leave a kept seat empty until the table is full", () => {
  const seatsOf = (count) => {
    const guests = Array.from({ length: count }, (_, i) => ({ id: `g${i}`, name: "Guest", table: "t1" }));
    return solveSeating(withItem(smallHall({ guests }), "t1", { wheelchairSeats: [2] })).plan.guests.map(
      ({ seat }) => seat,
    );
  };
  expect(seatsOf(7).sort()).toEqual([1, 3, 4, 5, 6, 7, 8]);
  expect(seatsOf(8)).toContain(2);
});
