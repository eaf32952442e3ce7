import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { audit } from "../../../src/audit/audit.ts";
import { findRoute } from "../../../src/audit/find-route.ts";
import { doorInGap, doorInWall, widthOf } from "../../../src/exchange/drawings/doors.ts";
import { readDxf } from "../../../src/exchange/drawings/dxf/read.ts";
import { chooseLayers, suggestLayers } from "../../../src/exchange/drawings/layers.ts";
import { planOfRoom } from "../../../src/exchange/drawings/plan.ts";
import { previewOf } from "../../../src/exchange/drawings/preview.ts";
import { describeRoom } from "../../../src/exchange/drawings/room/words.ts";
import { boxOf } from "../../../src/geometry/box.ts";
import { rotate } from "../../../src/geometry/point.ts";
import { signedArea } from "../../../src/geometry/polygon.ts";
import { arc, block, box, circle, dxf, hallDxf, insert, line, polyline } from "../../support/dxf.ts";

const SETTINGS = { name: "Hall", pack: "essentials", units: "metric" };
const preview = (entities, parts = { unit: "mm" }, choices = {}) => previewOf(readDxf(dxf(entities, parts)), choices);
const roomOf = (...file) => preview(...file).room;
const areaOf = ({ outline }) => Math.abs(signedArea(outline)) / 1e6;
const SHELL = box("WALL", 0, 0, 12_000, 8000);
/** The widest disc that gets from the left of the room to its right. */
const across = (room, doors = []) =>
  findRoute(planOfRoom(room, SETTINGS, doors), { from: [2500, 4000], to: [9500, 4000], width: 300 }).width;

test("a hall with thick walls, the wrong unit and a stray line comes in at its true size", () => {
  const { room, unit, declaredUnit, layers, box, otherLines } = previewOf(readDxf(hallDxf()));
  expect([declaredUnit, unit, layers]).toEqual(["mm", "m", { walls: ["A-WALL"], columns: ["S-COLS"] }]);
  expect(box.maxX).toBeCloseTo(18_600);
  expect(otherLines).toHaveLength(1);
  expect(boxOf(room.outline)).toEqual({ minX: 300, minY: 300, maxX: 18_300, maxY: 12_300 });
  expect(room.items).toMatchObject([6500, 12_100].map((x) => ({ role: "column", x, y: 3100, width: 400, depth: 400 })));
  expect(room.openings.map(widthOf).sort()).toEqual([1200, 1800]);
  expect(room.remarks).toEqual(["Left out 1 stray line far from the rest."]);
  expect(describeRoom(room, "metric")).toBe("18 m by 12 m, with 0 inner walls and 2 columns.");
});

test("with its doors marked it is audited, and only its scale keeps it from passing", () => {
  const { room } = previewOf(readDxf(hallDxf()));
  const doors = room.openings.map(doorInGap);
  expect(audit(planOfRoom(room, SETTINGS, doors)).rules["door-width"]).toBe("fail");
  const plan = planOfRoom(
    room,
    SETTINGS,
    doors.map((door) => ({ ...door, stepFree: true })),
  );
  expect(audit(plan)).toMatchObject({ verdict: "review", findings: [{ rule: "scale" }] });
});

describe("a gap of 900 mm in a partition", () => {
  const wide = (from, to) => [...polyline("WALL", [from, to]), 43, 200];
  const faces = (from, to) => [5900, 6100].map((x) => line("WALL", [x, from], [x, to]));
  describe.each([
    ["bare lines", [line("WALL", [6000, 0], [6000, 3000]), line("WALL", [6000, 3900], [6000, 8000])]],
    ["closed shapes", [box("WALL", 5900, 0, 200, 3000), box("WALL", 5900, 3900, 200, 4100)]],
    ["faces with open ends", [...faces(0, 3000), ...faces(3900, 8000)]],
    ["lines with a width", [wide([6000, 0], [6000, 3000]), wide([6000, 3900], [6000, 8000])]],
    ["solids", [box("COLUMNS", 5900, 0, 200, 3000), box("COLUMNS", 5900, 3900, 200, 4100)]],
  ])("of %s", (_name, partition) => {
    const room = roomOf([SHELL, ...partition]);
    test("measures that, and is the only way through", () => {
      expect(areaOf(room)).toBeCloseTo(96, 1);
      expect(room.openings.map(widthOf)).toEqual([900]);
      expect(across(room)).toBeCloseTo(900, 0);
    });
    test("takes a door, which is all that is then left open", () => {
      const door = doorInGap(room.openings[0]);
      expect(across(room, [door])).toBeGreaterThan(900);
      expect(across(room, [{ ...door, stepFree: false }])).toBe(0);
    });
  });
});

test("a gap is never made wider than it was drawn, at any angle or distance from the origin", () => {
  const whole = (min, max) => fc.integer({ min, max });
  fc.assert(
    fc.property(whole(0, 359), whole(600, 2000), whole(50, 350), whole(-1e8, 1e8), (turn, gap, thickness, far) => {
      const parts = [
        SHELL,
        box("WALL", 6000, 0, thickness, 3000),
        box("WALL", 6000, 3000 + gap, thickness, 5000 - gap),
      ];
      const room = roomOf([insert("0", "FLOOR", [far, far], 50, turn)], {
        unit: "mm",
        blocks: [block("FLOOR", parts)],
      });
      const [from, to] = [2500, 9500]
        .map((x) => rotate([x, 4000], turn))
        .map(([x, y]) => [x + far - room.origin[0], -y - far - room.origin[1]]);
      const { width } = findRoute(planOfRoom(room, SETTINGS), { from, to, width: 300 });
      expect(width).toBeGreaterThan(gap - 5);
      expect(width).toBeLessThan(gap + 0.5);
    }),
    { seed: 3, numRuns: 40 },
  );
});

test("a door goes into an unbroken wall, and stays clear of its ends", () => {
  const room = roomOf([SHELL, line("WALL", [6000, 0], [6000, 8000])]);
  const plan = planOfRoom(room, SETTINGS);
  expect(across(room)).toBe(0);
  expect(across(room, [doorInWall(plan, [6050, 4000], 100)])).toBeGreaterThan(900);
  expect(planOfRoom(room, SETTINGS, [doorInWall(plan, [0, 150], 100)]).items.at(-1)).toMatchObject({
    x: 0,
    y: 450,
    exit: true,
  });
  expect(doorInWall(plan, [3000, 4000], 100)).toBeUndefined();
});

test("a wall that ends in line with an unbroken outer wall makes no gap in it", () => {
  const corners = [
    [0, 0],
    [12_000, 0],
    [12_000, 8000],
    [4000, 8000],
    [4000, 10_000],
    [0, 10_000],
  ];
  expect(
    roomOf([
      polyline("WALL", corners, true),
      box("WALL", 5000, 7900, 2000, 90),
      box("WALL", 2000, 7900, 200, 2100),
    ]).openings.filter(({ thickness }) => thickness === 0),
  ).toEqual([]);
});

test("curved walls keep their shape", () => {
  const apse = polyline(
    "WALL",
    [
      [0, 0],
      [12_000, 0, 1],
      [12_000, 8000],
      [0, 8000],
    ],
    true,
  );
  expect(areaOf(roomOf([apse]))).toBeCloseTo(96 + 8 * Math.PI, 0);
  const rotunda = roomOf([arc("WALL", [0, 0], 8000, 5, 355), arc("WALL", [0, 0], 8300, 5, 355)]);
  expect(areaOf(rotunda)).toBeCloseTo(64 * Math.PI, -0.5);
});

test("columns are round, square or as drawn, and a ring of wall stays solid", () => {
  const square = polyline(
    "COLS",
    [
      [5000, 1000],
      [5300, 1300],
      [5000, 1600],
      [4700, 1300],
    ],
    true,
  );
  const wedge = polyline(
    "COLS",
    [
      [1000, 1000],
      [1600, 1000],
      [1000, 1500],
    ],
    true,
  );
  const ring = [1500, 1700].map((radius) => circle("WALL", [9500, 4000], radius));
  const room = roomOf([SHELL, circle("COLS", [3000, 6000], 250), square, wedge, ...ring]);
  const columns = room.items.filter(({ id }) => id.startsWith("column"));
  expect(columns.map(({ shape }) => shape).sort()).toEqual(["polygon", "rect", "round"]);
  expect(columns.find(({ shape }) => shape === "round")).toMatchObject({
    x: expect.closeTo(3000, 0),
    y: 2000,
    width: 500,
  });
  expect(across(room)).toBe(0);
});

test("solids that close round a space leave that space, and no way into it", () => {
  const frame = [
    box("COLS", 8000, 2500, 3000, 200),
    box("COLS", 8000, 5300, 3000, 200),
    box("COLS", 8000, 2500, 200, 3000),
    box("COLS", 10_800, 2500, 200, 3000),
  ];
  const room = roomOf([SHELL, ...frame]);
  expect(across(room)).toBe(0);
  expect(findRoute(planOfRoom(room, SETTINGS), { from: [9200, 4000], to: [9800, 4000], width: 900 }).ok).toBe(true);
});

test("an outer wall drawn as one wide line has its inner face for the outline", () => {
  expect(areaOf(roomOf([[...SHELL, 43, 400]]))).toBeCloseTo(11.6 * 7.6, 2);
});

test("walls round a small, dense detail are no strays", () => {
  const detail = Array.from({ length: 12 }, (_, i) => box("WALL", 6000 + 10 * i, 4000, 200, 200));
  const room = roomOf([SHELL, ...detail]);
  expect(areaOf(room)).toBeCloseTo(96, 1);
  expect(room.remarks).toEqual([]);
});

test("it says when the walls do not close, or some are left outside", () => {
  const open = roomOf([line("WALL", [0, 0], [9000, 0]), line("WALL", [0, 6000], [9000, 6000])]);
  expect(open.remarks).toEqual([expect.stringContaining("do not close")]);
  expect(roomOf([SHELL, box("WALL", 20_000, 0, 3000, 3000)]).remarks).toEqual([
    expect.stringContaining("23% of the walls"),
  ]);
});

test.each([
  ["mm", 1, "m"],
  ["m", 1000, "mm"],
  ["in", 25.4, "mm"],
])("a hall drawn in %s is taken to be, whatever the file says", (unit, millimetres, declared) => {
  const shell = box("WALL", 0, 0, 18_000 / millimetres, 12_000 / millimetres);
  expect(preview([shell], { unit: declared }).unit).toBe(unit);
});

test("a known length corrects the unit", () => {
  expect(areaOf(roomOf([SHELL], { unit: "mm" }, { factor: 1.5 }))).toBeCloseTo(216, 1);
});

test.each([
  ["too small a unit", [box("WALL", 0, 0, 20, 10)], { unit: "mm" }, /only 20 mm across. It may be in metres/],
  ["too large a unit", [SHELL], { unit: "m" }, /over the 1 km.*millimetres/],
  ["no layers", [SHELL], { layers: { walls: [], columns: [] } }, /at least one layer/],
  ["one line", [line("WALL", [0, 0], [9000, 0])], {}, /do not enclose/],
  [
    "cross-hatching",
    Array.from({ length: 200 }, (_, i) => box("WALL", 40 * i, 40 * i, 9000, 9000)),
    {},
    /as hatching does/,
  ],
  ["too many lines", Array.from({ length: 5001 }, (_, i) => box("WALL", i, i, 900, 900)), {}, /over 20,000 lines/],
])("%s makes no room, and says why", (_name, entities, choices, fault) => {
  expect(preview(entities, {}, choices)).toMatchObject({ fault: expect.stringMatching(fault) });
});

describe("layers", () => {
  const drawingOf = (names, tables = []) =>
    readDxf(
      dxf(
        names.map((name) => line(name, [0, 0], [1, 1])),
        { tables },
      ),
    );
  test.each([
    [["A-WALL", "A-WALL-PATT", "site$0$S-COLS", "A-FURN"], ["A-WALL"], ["site$0$S-COLS"]],
    [["0", "Doors", "Text"], ["0"], []],
    [["Pillars"], ["Pillars"], []],
    [["Furniture"], ["Furniture"], []],
  ])("of %j, the likely ones are suggested", (names, walls, columns) => {
    expect(suggestLayers(drawingOf(names))).toEqual({ walls, columns });
  });

  test("a frozen one is not", () => {
    expect(suggestLayers(drawingOf(["Walls", "Old walls"], [0, "LAYER", 2, "OLD WALLS", 70, 1])).walls).toEqual([
      "Walls",
    ]);
  });

  test("they can be typed in any case, and a wrong name lists them", () => {
    const drawing = drawingOf(["site|A-WALL", "Stuff"]);
    expect(chooseLayers(drawing, { layers: [" a-wall"], columns: ["STUFF"] })).toEqual({
      walls: ["site|A-WALL"],
      columns: ["Stuff"],
    });
    expect(() => chooseLayers(drawing, { layers: ["Wals"] })).toThrow(/"Wals".*"Stuff" and "A-WALL"/);
  });
});
