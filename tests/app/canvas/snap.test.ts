import fc from "fast-check";
import { describe, expect, test } from "vitest";
import type { Pointer } from "../../../src/app/canvas/gestures/gesture.ts";
import { moving } from "../../../src/app/canvas/gestures/move.ts";
import { placing } from "../../../src/app/canvas/gestures/place.ts";
import { snapPoint } from "../../../src/app/canvas/gestures/snap-point.ts";
import { centreOf, sceneOf } from "../../../src/drawing/scene.ts";
import { gap } from "../../../src/geometry/gap.ts";
import { meets } from "../../../src/geometry/length.ts";
import { degreesOf, direction, distance, heading, type Point, step } from "../../../src/geometry/point.ts";
import { doorways } from "../../../src/plan/doorways.ts";
import type { Item } from "../../../src/plan/item.ts";
import type { Plan } from "../../../src/plan/plan.ts";
import { after, desk, figure, pointer, room, round, SEEDED, square } from "./room.ts";

function drag(plan: Plan, id: string, to: Pointer) {
  const grabbed = figure(plan, id);
  const draft = moving(sceneOf(plan), [grabbed], grabbed, pointer(...centreOf(grabbed)))(to);
  return { draft, landed: figure(after(plan, draft), id) };
}

const anywhere = fc.tuple(fc.integer({ min: -500, max: 20_500 }), fc.integer({ min: -500, max: 12_500 }));

describe("a dragged item", () => {
  const alone = room(round("a", 5033, 5033));

  test("lands on the grid, in the plan's units", () => {
    expect(centreOf(drag(alone, "a", pointer(9040, 6070)).landed)).toEqual([9000, 6100]);
    expect(centreOf(drag({ ...alone, units: "imperial" }, "a", pointer(9130, 6070)).landed)).toEqual([9144, 6096]);
  });

  test("does not snap while Alt is held", () => {
    expect(centreOf(drag(alone, "a", pointer(9040, 6070, { free: true })).landed)).toEqual([9040, 6070]);
  });

  test("lines up with a neighbour at a wheelchair's width, and says so", () => {
    const { draft, landed } = drag(room(round("a", 15_000, 9000), round("b", 5033, 5033)), "a", pointer(8800, 5090));
    expect(centreOf(landed)).toEqual([5033 + 2800 + 915, 5033]);
    expect(draft.guides).toHaveLength(1);
    expect(draft.tapes).toContainEqual(expect.objectContaining({ length: 915, note: "wheelchair" }));
  });

  test("goes into a corner, touching both walls", () => {
    expect(centreOf(drag(room(desk("a", 9000, 9000)), "a", pointer(1070, 330)).landed)).toEqual([1000, 400]);
  });

  test("keeps the venue's own width, where it has set one", () => {
    const plan = { ...alone, limits: { "route-width": 1234 } };
    expect(centreOf(drag(plan, "a", pointer(2600, 6000)).landed)).toEqual([1400 + 1234, 6000]);
  });

  test("that snaps to a clearance passes it, from any direction", () => {
    const plan = room(round("a", 2000, 2000), round("b", 10_011, 6017));
    let snapped = 0;
    fc.assert(
      fc.property(fc.integer({ min: 0, max: 359 }), fc.integer({ min: -60, max: 60 }), (angle, off) => {
        const { draft, landed } = drag(plan, "a", pointer(...step([10_011, 6017], heading(angle), 3715 + off)));
        const { width } = gap(landed.shapes[0], figure(plan, "b").shapes[0]);
        if (Math.abs(width - 915) > 1) return;
        snapped++;
        expect(meets(width, 915)).toBe(true);
        expect(draft.tapes?.map(({ note }) => note)).toContain("wheelchair");
      }),
      SEEDED,
    );
    expect(snapped).toBeGreaterThan(0.9 * SEEDED.numRuns);
  });

  test("never lands far from the pointer", () => {
    const plan = room(
      desk("a", 2000, 2000, 30),
      round("b", 6000, 6000),
      round("c", 9500, 6200),
      desk("d", 14_000, 3000, 75),
    );
    fc.assert(
      fc.property(anywhere, (at) => distance(centreOf(drag(plan, "a", pointer(...at)).landed), at) <= 3 * 120),
      { ...SEEDED, numRuns: 600 },
    );
  });

  test("is not measured through one neighbour to the next", () => {
    const plan = room(desk("a", 15_000, 9000), round("near", 8200, 4900), round("far", 5000, 4900));
    const { tapes = [] } = drag(plan, "a", pointer(9700, 6200, { free: true })).draft;
    expect(tapes.map(({ length }) => Math.sign(length))).toEqual([-1]);
  });

  test("shows an overlap as one", () => {
    const { draft } = drag(room(round("a", 2000, 2000), round("b", 10_000, 6000)), "a", pointer(8000, 6000));
    expect(draft.tapes).toContainEqual(expect.objectContaining({ length: -800 }));
  });
});

describe("a door", () => {
  const door: Item = { id: "door", type: "door", x: 0, y: 3000, width: 900 };
  const plan = room(door, {
    id: "wall",
    type: "wall",
    points: [
      [7000, 2000],
      [13_333, 9001],
    ],
    thickness: 100,
  });

  test("stays whole in a wall wherever it is dragged", () => {
    fc.assert(
      fc.property(anywhere, (at) => {
        const doorway = doorways(after(plan, drag(plan, "door", pointer(...at)).draft)).get("door");
        for (const end of doorway?.host.run ?? expect.fail()) {
          expect(distance(end, doorway?.centre as Point)).toBeGreaterThan(449.8);
        }
      }),
      SEEDED,
    );
  });

  test("is a round distance from the nearer corner", () => {
    const { draft, landed } = drag(plan, "door", pointer(17_470, 300));
    expect(centreOf(landed)).toEqual([17_450, 0]);
    expect(draft.tapes?.map(({ length }) => length)).toEqual([17_000, 2100]);
  });
});

test.each([
  [[6000, 8300], { x: 6000, y: 9500, rotation: 0 }],
  [[8200, 6000], { x: 9500, y: 6000, rotation: 270 }],
  [[15_000, 6000], { x: 15_000, y: 6000 }],
])("a ramp placed at %j climbs to the raised area's edge, if that is near", ([x, y], pose) => {
  const plan = room({ id: "dais", type: "platform", outline: square(4000, 4000, 4000).reverse(), height: 200 });
  const ramp: Item = { id: "ramp", type: "ramp", x: 0, y: 0, width: 1200, depth: 3000 };
  expect(after(plan, placing(sceneOf(plan), [ramp], pointer(x, y))).items[1]).toMatchObject(pose);
});

test.each([
  [[6000, 400], undefined, [0, 1200]],
  [[400, 6000], 270, [1200, 0]],
  [[19_600, 6000], 90, [-1200, 0]],
  [[6000, 6000], undefined, [0, 1200]],
])("a counter placed at %j turns its back to the wall, if that is near", ([x, y], rotation, offset) => {
  const bar: Item = { id: "bar", type: "fixture", shape: "rect", x: 0, y: 0, width: 2400, depth: 800 };
  const front: Item = { id: "front", type: "station", x: 0, y: 1200, attachedTo: "bar" };
  const [counter, station] = after(room(), placing(sceneOf(room()), [bar, front], pointer(x, y))).items;
  expect(counter.rotation).toBe(rotation);
  expect([station.x - counter.x, station.y - counter.y]).toEqual(offset);
});

describe("a corner", () => {
  const scene = sceneOf(
    room({
      id: "wall",
      type: "wall",
      points: [
        [7013, 2017],
        [7013, 9000],
      ],
      thickness: 100,
    }),
  );

  test("lands on a corner or a line that is there", () => {
    expect(snapPoint(scene, pointer(7100, 2100)).at).toEqual([7013, 2017]);
    expect(snapPoint(scene, pointer(7100, 5040)).at).toEqual([7013, 5000]);
  });

  test("makes a square side of a round length", () => {
    expect(snapPoint(scene, pointer(14_050, 3100), { anchors: [[10_011, 3022]] }).at).toEqual([14_011, 3022]);
  });

  test("makes a slanting side of a round angle and length", () => {
    const from: Point = [10_000, 3000];
    const { at } = snapPoint(scene, pointer(...step(from, heading(31), 4060)), { anchors: [from] });
    expect(degreesOf(direction(from, at))).toBeCloseTo(30, 2);
    expect(distance(from, at)).toBeCloseTo(4000, 0);
  });

  test("lines up with an earlier corner, to close a rectangle", () => {
    const round = { anchors: [[15_000, 8022]] as Point[], peers: [[10_011, 3022]] as Point[] };
    expect(snapPoint(scene, pointer(10_100, 8100), round).at).toEqual([10_011, 8022]);
  });
});
