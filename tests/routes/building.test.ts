import { describe, expect, test } from "vitest";
import { findRoute, InputError } from "../../src/index.ts";
import { smallHall } from "../support/small-hall.ts";

const hall = (...items) => smallHall({ items: [smallHall().items[0], ...items] });
const across = (plan, width = 915) => findRoute(plan, { from: [2000, 4500], to: [12000, 4500], width });

describe("a wall across the room", () => {
  const wall = {
    id: "wall",
    type: "wall",
    points: [
      [7000, 0],
      [7000, 9000],
    ],
    thickness: 100,
  };
  const door = (fields) => ({ id: "inner", type: "door", x: 7000, y: 4500, width: 1000, stepFree: true, ...fields });

  test("leaves no way", () => expect(across(hall(wall))).toMatchObject({ ok: false, width: 0, points: [] }));

  test("ends square, at its end point", () => {
    const short = {
      ...wall,
      points: [
        [7000, 0],
        [7000, 8085],
      ],
    };
    expect(across(hall(short))).toMatchObject({ ok: true, width: 915 });
  });

  test("is passed straight through its door", () =>
    expect(across(hall(wall, door()))).toMatchObject({ ok: true, length: 10000 }));

  test("is passed by a door that is narrower than the route but wide enough for a door", () =>
    expect(across(hall(wall, door({ width: 815 }))).ok).toBe(true));

  test.each([{ width: 814 }, { closed: true }, { stepFree: false }])("is not passed by a door with %o", (fields) =>
    expect(across(hall(wall, door(fields))).ok).toBe(false),
  );

  test("is not passed by a door with a cupboard behind it", () => {
    const cupboard = { id: "cupboard", type: "fixture", shape: "rect", x: 7750, y: 4500, width: 600, depth: 3000 };
    expect(across(hall(wall, door(), cupboard))).toMatchObject({ ok: false, width: 400 });
  });
});

describe("a raised area", () => {
  const dais = {
    id: "dais",
    type: "platform",
    height: 150,
    outline: [
      [10000, 2000],
      [14000, 2000],
      [14000, 7000],
      [10000, 7000],
    ],
  };
  const climb = (type) => ({ id: "up", type, x: 9000, y: 4500, width: 1200, depth: 2000, rotation: 90 });

  test("is out of reach with no way up", () => expect(across(hall(dais)).ok).toBe(false));
  test("is out of reach by steps", () => expect(across(hall(dais, climb("steps"))).ok).toBe(false));
  test("is reached by a ramp, at the ramp's width", () =>
    expect(across(hall(dais, climb("ramp")))).toMatchObject({ ok: true, width: 1200, length: 10000 }));
});

describe("a table", () => {
  const table = { id: "t", type: "table", shape: "rect", x: 7000, y: 4500, width: 2400, depth: 800, seats: 8 };

  test("is reached on a seated side, behind its chairs", () => {
    const { points } = findRoute(hall(table), { from: "door", to: "t", width: 1000 });
    expect(points[0]).toEqual([0, 4500]);
    expect(Math.abs(points.at(-1)[1] - 4500)).toBeCloseTo(400 + 500 + 500, -0.5);
  });

  test("is as far from a point as the point is from it", () => {
    const [there, back] = [
      ["t", [500, 500]],
      [[500, 500], "t"],
    ].map(([from, to]) => findRoute(hall(table), { from, to }));
    expect(there.points).toEqual(back.points.toReversed());
  });
});

test("an id that is not in the plan is refused by name", () =>
  expect(() => findRoute(hall(), { from: "door", to: "bar" })).toThrow(
    new InputError('The plan has no item with the id "bar".'),
  ));
