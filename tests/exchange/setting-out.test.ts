import fc from "fast-check";
import { expect, test } from "vitest";
import { furnitureCounts } from "../../src/exchange/setting-out/furniture.ts";
import { describeOffset, tapeLength, Walls } from "../../src/exchange/setting-out/walls.ts";
import { cross, direction, rotate, subtract } from "../../src/geometry/point.ts";
import { contains } from "../../src/geometry/polygon.ts";
import { layout } from "../support/paper.ts";
import { smallHall } from "../support/small-hall.ts";

const roomOf = (outline) => ({ ...smallHall(), room: { outline }, items: [] });
const told = (plan, point) => new Walls(plan).fix(point).map((offset) => describeOffset(offset, point));

test("in any room, two distances lead back to the very point", () => {
  const shapes = [
    layout("wedding").room.outline,
    [
      [0, 0],
      [23_000, 0],
      [9000, 20_000],
    ],
    [
      [0, 0],
      [23_000, 0],
      [11_000, 1500],
    ],
    Array.from({ length: 40 }, (_, i) => rotate([11_000, 0], 9 * i, [11_000, 11_000])),
  ];
  const coordinate = fc.integer({ min: 1, max: 22_000 });
  const property = fc.property(
    fc.constantFrom(...shapes),
    fc.integer({ min: 0, max: 359 }),
    coordinate,
    coordinate,
    (shape, turn, x, y) => {
      const [outline, point] = [shape.map((corner) => rotate(corner, turn)), rotate([x, y], turn)];
      const offsets = new Walls(roomOf(outline)).fix(point);
      expect(Math.abs(cross(...offsets.map(({ wall }) => direction(...wall.run))))).toBeGreaterThan(0.1);
      for (const { wall, length, direct } of offsets) {
        const inward = cross(direction(...wall.run), subtract(point, wall.run[0]));
        expect(direct ? inward : Math.abs(inward)).toBeCloseTo(length, 3);
        if (direct && length > 50) expect(contains(outline, point)).toBe(true);
      }
    },
  );
  fc.assert(property, { seed: 8, numRuns: 300 });
});

test("a tape never goes through a wall, and a partition is measured from its face", () => {
  const clinic = layout("clinic");
  expect(told(clinic, [5800, 450])).toEqual(["450 mm from A", "1550 mm right of H"]);
  expect(told(clinic, [17_000, 11_000])).toEqual(["1000 mm from B", "1000 mm from C"]);
  expect(told(clinic, [1000, -500])).toEqual(["500 mm above the line of A", "1000 mm right of the line of D"]);
});

test("a tape in feet reads to an eighth of an inch", () => {
  expect([0, 304.7, 1000, 3657.6].map((length) => tapeLength(length, "imperial"))).toEqual([
    "0 ft 0 in",
    "1 ft 0 in",
    "3 ft 3 3/8 in",
    "12 ft 0 in",
  ]);
});

test("a wheelchair's place gets no chair, and what is fixed is not brought", () => {
  const table = { type: "table", shape: "round", x: 0, y: 0, width: 1800, seats: 10 };
  const items = [
    { ...table, id: "a", wheelchairSeats: [1, 2] },
    { ...table, id: "b", fixed: true },
  ];
  const guests = [{ table: "a", seat: 1 }, { table: "a" }, { table: "b" }, { table: "b", seat: 4, rsvp: "declined" }];
  const plan = {
    ...smallHall(),
    items,
    guests: guests.map((guest, i) => ({ id: `g${i}`, name: "", wheelchair: true, ...guest })),
  };
  expect(furnitureCounts(plan)).toEqual([
    { kind: "Table", size: "1800 mm round", count: 1 },
    { kind: "Chair", size: "at tables", count: 17 },
  ]);
});
