import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { STYLE_NAMES } from "../../../src/arrange/generate/request.ts";
import { audit, capacityChart, generateLayout, loadPlan } from "../../../src/index.ts";
import { seatsOf } from "../../../src/plan/item.ts";
import { itemsOf } from "../../../src/plan/plan.ts";
import { bestSquareGrid } from "../../support/square-grid.ts";
import { hall, PACK_NAMES, stageAt, venue } from "../../support/venues.ts";

const slow = { timeout: 120_000 };
const tablesOf = (plan) => itemsOf(plan, "table");
const allSeats = (plan) => plan.items.flatMap((item) => seatsOf(item, 500));
const stocked = (plan, stock) => ({ ...plan, venue: { ...plan.venue, stock } });
const round = (id, x, y, more = {}) => ({ id, type: "table", shape: "round", x, y, width: 1830, seats: 10, ...more });

describe("a banquet", slow, () => {
  test.each(PACK_NAMES)("of 220 passes under %s, numbered from the front, with wheelchair places", (pack) => {
    const { status, plan, people } = generateLayout(hall(26_000, 21_000, pack, [stageAt(13_000)]), {
      style: "banquet",
      guests: 220,
    });
    const tables = tablesOf(loadPlan(plan));
    const report = audit(plan);
    expect([status, people, report.verdict]).toEqual(["passes", 220, "pass"]);
    expect(report.findings.filter(({ rule }) => rule === "wheelchair-places")).toEqual([]);
    expect(tables.toSorted((a, b) => a.y - b.y || a.x - b.x).map(({ number }) => number)).toEqual(
      Array.from({ length: 22 }, (_, i) => i + 1),
    );
    expect(tables.filter(({ accessible }) => accessible).length).toBe(pack === "us" ? 11 : 3);
  });

  test("is symmetrical about the stage, straight or staggered as asked", () => {
    for (const [arrangement, columns] of [
      ["straight", 4],
      ["staggered", 7],
    ]) {
      const { plan } = generateLayout(hall(19_000, 24_000, "essentials", [stageAt(9500)]), {
        style: "banquet",
        guests: arrangement === "straight" ? 160 : 140,
        arrangement,
      });
      const xs = tablesOf(plan).map(({ x }) => Math.round(x));
      expect(xs.map((x) => 19_000 - x).sort()).toEqual(xs.toSorted());
      expect(new Set(xs).size).toBe(columns);
    }
  });

  test("goes round what is locked, counts its seats and passes over its number", () => {
    const locked = round("kept", 8000, 7000, { locked: true, number: 2 });
    const { plan, people } = generateLayout(hall(18_000, 15_000, "essentials", [locked, round("loose", 3000, 8000)]), {
      style: "banquet",
      guests: 60,
    });
    expect(plan.items).toContain(locked);
    expect(people).toBe(60);
    expect(
      tablesOf(plan)
        .map(({ number }) => number)
        .sort(),
    ).toEqual([1, 2, 3, 4, 5, 6]);
  });

  test("keeps to a zone, and leaves the rest of the room alone", () => {
    const zone = {
      id: "east",
      type: "zone",
      use: "area",
      outline: [
        [10_000, 0],
        [20_000, 0],
        [20_000, 15_000],
        [10_000, 15_000],
      ],
    };
    const outside = round("outside", 4000, 8000);
    const { plan, status } = generateLayout(hall(20_000, 15_000, "essentials", [zone, outside]), {
      style: "banquet",
      zone: "east",
    });
    expect(status).toBe("passes");
    expect(tablesOf(plan).filter(({ x }) => x < 10_000 + 1414)).toEqual([outside]);
  });

  test("follows the walls of a room that is drawn askew", () => {
    const upright = hall(18_000, 14_000);
    const turn = ([x, y]) => [0.8 * x - 0.6 * y, 0.6 * x + 0.8 * y];
    const items = upright.items.map((door) => ({
      ...door,
      x: turn([door.x, door.y])[0],
      y: turn([door.x, door.y])[1],
    }));
    const askew = { ...upright, room: { outline: upright.room.outline.map(turn) }, items };
    const { status, people } = generateLayout(askew, { style: "long-tables" });
    expect(status).toBe("passes");
    expect(people).toBeGreaterThan(150);
  });

  test("is the same whatever the order of the plan's items", () => {
    const plan = venue(2, "essentials");
    const tables = (items) => tablesOf(generateLayout({ ...plan, items }, { style: "banquet", guests: 120 }).plan);
    expect(tables(plan.items.toReversed())).toEqual(tables(plan.items));
  });
});

describe("an audience", slow, () => {
  test.each(["theatre", "classroom", "cabaret"])("in %s style faces a stage on a side wall", (style) => {
    const stage = { ...stageAt(18_800, 9000), rotation: 90 };
    const { plan, status } = generateLayout(hall(20_000, 18_000, "uk", [stage]), { style, guests: 48 });
    const seats = allSeats(plan);
    expect(status).toBe("passes");
    expect(Math.max(...seats.map(({ at }) => at[0]))).toBeLessThan(17_600 - 1500);
    expect(seats.reduce((sum, { facing }) => sum + facing[0], 0) / seats.length).toBeGreaterThan(
      style === "cabaret" ? 0.35 : 0.99,
    );
  });

  test.each(["us", "de"])("in rows has the wheelchair spaces that %s asks for", (pack) => {
    const { plan, people } = generateLayout(hall(20_000, 18_000, pack), { style: "theatre", guests: 200 });
    expect(people).toBe(200);
    expect(audit(plan).findings).toEqual([]);
    expect(itemsOf(plan, "fixture").length).toBe(pack === "us" ? 5 : 2);
  });
});

describe("what cannot be done is said:", slow, () => {
  test("too few exits for the floor", () => {
    const room = hall(20_000, 15_000, "us");
    const { status, verdict, notes, faults } = generateLayout(
      { ...room, items: room.items.slice(0, 1) },
      { style: "banquet", guests: 40 },
    );
    expect([status, verdict]).toEqual(["room-fails", "fail"]);
    expect(faults.map(({ rule }) => rule)).toContain("exit-count");
    expect(notes[0]).toMatch(/needs 2 exits/);
  });

  test.each(["theatre", "reception"])("more people than the exits serve, in %s style", (style) => {
    const room = hall(20_000, 15_000, "uk");
    const items = room.items.map((door) => ({ ...door, width: 1000 + 50 * Number(door.id !== "west") }));
    const { status, people, notes } = generateLayout({ ...room, items }, { style, guests: 400 });
    expect(status).toBe("short");
    expect(people).toBeLessThanOrEqual(220 + 110);
    if (style === "theatre") expect(notes[0]).toBe("Only 330 of the 400 fit. The exits serve no more people.");
  });

  test("a room too small for one table", () => {
    const plan = { ...hall(2500, 9000), items: [] };
    expect(generateLayout(plan, { style: "banquet" })).toMatchObject({ status: "none", plan, people: 0 });
  });

  test.each([
    [{ style: "ballroom" }, /style must be "banquet" or/],
    [{ style: "banquet", guests: 0 }, /guests must be at least 1/],
    [{ style: "banquet", zone: "main" }, /no zone with the id "main"/],
    [{ style: "banquet", facing: "nothing" }, /no item with the id "nothing"/],
  ])("the request %j", (request, message) => {
    expect(() => generateLayout(hall(12_000, 12_000), request)).toThrow(message);
  });
});

describe("stock", slow, () => {
  const room = hall(22_000, 18_000);

  test("of one size runs out, and smaller rounds follow", () => {
    const stock = {
      tables: [
        { width: 1800, count: 4 },
        { width: 1524, count: 3 },
      ],
    };
    const { plan, status, notes } = generateLayout(stocked(room, stock), { style: "banquet", guests: 100 });
    expect(tablesOf(plan).map(({ width, seats }) => `${width}: ${seats}`)).toEqual([
      ...Array(4).fill("1800: 10"),
      ...Array(3).fill("1524: 8"),
    ]);
    expect(status).toBe("short");
    expect(notes[0]).toBe("Only 64 of the 100 fit. The venue has no more of these tables.");
  });

  test("counts the tables that stay", () => {
    const plan = stocked(
      { ...room, items: [...room.items, round("kept", 8000, 7000, { locked: true })] },
      { tables: [{ width: 1828.8, count: 3 }] },
    );
    expect(tablesOf(generateLayout(plan, { style: "banquet" }).plan)).toHaveLength(3);
  });

  test.each(["banquet", "theatre", "u-shape"])("of chairs caps %s", (style) => {
    const { plan, people } = generateLayout(stocked(room, { chairs: 25 }), { style });
    expect(people).toBe(25);
    expect(allSeats(plan).length).toBeLessThanOrEqual(25);
  });

  test("without the kind of table offers nothing", () => {
    const { status, notes } = generateLayout(stocked(room, { tables: [{ width: 1830, count: 9 }] }), {
      style: "classroom",
    });
    expect([status, notes]).toEqual(["none", ["The venue's stock has no rectangular tables to spare."]]);
  });
});

describe("guests", slow, () => {
  const party = (table, count, first = {}) =>
    Array.from({ length: count }, (_, i) => ({
      id: `${table}-${i}`,
      name: `Guest ${i}`,
      table,
      seat: i + 1,
      ...(i === 0 && first),
    }));
  const tables = [
    round("a", 4000, 7000, { number: 1 }),
    round("b", 9000, 7000, { number: 2 }),
    round("c", 14_000, 7000, { number: 3 }),
  ];
  const plan = {
    ...hall(18_000, 16_000, "us", tables),
    guests: [...party("a", 10), ...party("b", 4, { wheelchair: true }), ...party("c", 2, { pinned: true })],
    rules: [{ id: "r", type: "at-table", guests: ["a-1"], tables: ["a"] }],
  };

  test("keep their tables, their rules and their pins", () => {
    const after = generateLayout(plan, { style: "banquet", guests: 80 });
    expect([after.status, after.unseated]).toEqual(["passes", []]);
    expect(after.plan.guests.map(({ table }) => table)).toEqual(plan.guests.map(({ table }) => table));
    expect(after.plan.rules).toEqual(plan.rules);
    expect(after.plan.items).toContain(tables[2]);
    expect(audit(after.plan).routes.find(({ to }) => to === "b-0").ok).toBe(true);
  });

  test.each([
    [{ style: "banquet", seatsPerTable: 8 }, 2],
    [{ style: "theatre" }, 14],
  ])("who lose a table to %j are counted, and stay on the list", (request, count) => {
    const after = generateLayout(plan, { ...request, guests: 58 });
    expect(after.unseated).toHaveLength(count);
    expect(after.notes[0]).toContain(`${count} seated guests lose their tables`);
    expect(loadPlan(after.plan).guests).toHaveLength(plan.guests.length);
  });
});

describe("in any room", slow, () => {
  const rooms = fc.record({ seed: fc.integer({ min: 1, max: 1e6 }), pack: fc.constantFrom(...PACK_NAMES) });

  test("every style of the chart passes, and holds the people that it claims", () => {
    const property = fc.property(rooms, ({ seed, pack }) => {
      const chart = capacityChart(venue(seed, pack));
      expect(chart.map(({ style }) => style)).toEqual(STYLE_NAMES);
      for (const { style, status, plan, people } of chart.filter(
        ({ style, status }) => style !== "u-shape" || status !== "none",
      )) {
        const spaces = itemsOf(plan, "fixture").filter(({ role }) => role === "wheelchair-space");
        expect([status, audit(loadPlan(plan)).verdict]).toEqual(["passes", "pass"]);
        if (style !== "reception") expect(allSeats(plan).length + spaces.length).toBe(people);
      }
    });
    fc.assert(property, { numRuns: 2, endOnFailure: true });
  });

  test("no square grid that passes seats more than the banquet", () => {
    const property = fc.property(rooms, ({ seed, pack }) => {
      const { people } = generateLayout(venue(seed, pack), { style: "banquet" });
      expect(bestSquareGrid(venue(seed, pack), { pitchStep: 200, offsets: 4, above: people })).toBe(0);
    });
    fc.assert(property, { numRuns: 3, endOnFailure: true });
    expect(bestSquareGrid(hall(13_000, 13_000), { pitchStep: 200, offsets: 4 })).toBeGreaterThanOrEqual(90);
  });
});
