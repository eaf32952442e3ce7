import fc from "fast-check";
import { expect, test } from "vitest";
import { pushingSide, roomOutline } from "../../../src/app/canvas/gestures/corners.ts";
import { handleAt, handlesOf } from "../../../src/app/canvas/gestures/handles.ts";
import { measuring } from "../../../src/app/canvas/gestures/measure.ts";
import { sceneOf } from "../../../src/drawing/scene.ts";
import { add, distance, type Point, rotate } from "../../../src/geometry/point.ts";
import type { Plan } from "../../../src/plan/plan.ts";
import { after, desk, figure, pointer, room, round, SEEDED, square } from "./room.ts";

const choosing = (ids: string[]) => ({ selection: ids, roomChosen: ids.length === 0 });
const handle = (plan: Plan, ids: string[], at: Point) =>
  handleAt(sceneOf(plan), choosing(ids), pointer(...at)) ?? expect.fail(`No handle at ${at}`);
const pull = (plan: Plan, ids: string[], from: Point, to: Point) =>
  after(plan, handle(plan, ids, from).drag(pointer(...from))(pointer(...to)));

test("resizing by a corner leaves the opposite corner where it is, at any rotation", () => {
  const by = fc.tuple(fc.integer({ min: -3000, max: 3000 }), fc.integer({ min: -3000, max: 3000 }));
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 359 }), by, (rotation, by) => {
      const plan = room(desk("a", 9000, 6000, rotation));
      const [fixed, , grabbed] = figure(plan, "a").shapes[0].core;
      const resized = figure(pull(plan, ["a"], grabbed, add(grabbed, rotate(by, rotation))), "a");
      expect(distance(resized.shapes[0].core[0], fixed)).toBeLessThan(0.1);
      expect(Math.abs(distance(resized.shapes[0].core[1], fixed) - Math.max(50, 2000 + by[0]))).toBeLessThan(51);
    }),
    SEEDED,
  );
});

test("a round table grows about its centre", () => {
  const [table] = pull(room(round("a", 5000, 5000)), ["a"], [5636, 5636], [5790, 5780]).items;
  expect(table).toMatchObject({ x: 5000, y: 5000, width: 2200 });
});

test("a block of chairs grows by whole chairs, from its far side", () => {
  const block = { rows: 2, perRow: 4, seatWidth: 500, seatDepth: 500, rowGap: 400 };
  const plan = room({ id: "a", type: "chairs", x: 5000, y: 5000, ...block });
  expect(pull(plan, ["a"], [6000, 5000], [7100, 5000]).items[0]).toMatchObject({ perRow: 6, rows: 2, x: 5500 });
});

test("a door widens along its wall", () => {
  const plan = room({ id: "a", type: "door", x: 0, y: 5000, width: 1000 });
  expect(pull(plan, ["a"], [0, 5500], [300, 6300]).items[0]).toMatchObject({ x: 0, y: 5400, width: 1800 });
});

test("turning snaps to 15°, and a group turns about its middle", () => {
  const turn = (plan: Plan, ids: string[], about: Point, degrees: number) => {
    const { at } = handlesOf(sceneOf(plan), choosing(ids), { zoom: 0.05 })[0];
    return pull(plan, ids, at, rotate(at, degrees, about)).items;
  };
  expect(turn(room(desk("a", 5000, 5000, 7)), ["a"], [5000, 5000], 40)[0]).toMatchObject({ x: 5000, rotation: 45 });
  expect(turn(room(desk("a", 4000, 5000), desk("b", 8000, 5000)), ["a", "b"], [6000, 5000], 88)).toMatchObject([
    { x: 6000, y: 3000, rotation: 90 },
    { x: 6000, y: 7000, rotation: 90 },
  ]);
});

test("what is locked has no handles", () => {
  const plan = room({ ...desk("a", 5000, 5000), locked: true });
  const locked = sceneOf({ ...plan, room: { ...plan.room, locked: true } });
  expect(handlesOf(locked, choosing(["a"]), { zoom: 0.05 })).toEqual([]);
  expect(handlesOf(locked, choosing([]), { zoom: 0.05 })).toEqual([]);
});

test("a finger takes a handle from further away than a mouse does", () => {
  const scene = sceneOf(room(desk("a", 5000, 5000)));
  expect(handleAt(scene, choosing(["a"]), pointer(6400, 5400))).toBeUndefined();
  expect(handleAt(scene, choosing(["a"]), pointer(5700, 5200, { touch: true }))).toBeUndefined();
  expect(handleAt(scene, choosing(["a"]), pointer(6400, 5400, { touch: true }))?.at).toEqual([6000, 5400]);
});

test("corners are added, moved and removed", () => {
  const plan = room({ id: "a", type: "zone", use: "area", outline: square(2000, 2000, 4000) });
  const added = pull(plan, ["a"], [6000, 4000], [8020, 4030]);
  expect(added.items[0]).toMatchObject({ outline: square(2000, 2000, 4000).toSpliced(2, 0, [8000, 4000]) });
  expect(pull(added, ["a"], [8000, 4000], [6020, 6020])).toEqual(plan);
  const triangle = after(plan, handle(plan, ["a"], [2000, 2000]).remove?.() ?? {});
  expect(triangle.items[0]).toMatchObject({ outline: square(2000, 2000, 4000).slice(1) });
  expect(handle(triangle, ["a"], [6000, 2000]).remove).toBeUndefined();
});

test("a wall that closes on itself stays closed", () => {
  const corners = square(2000, 2000, 4000);
  const plan = room({ id: "a", type: "wall", points: [...corners, corners[0]], thickness: 100 });
  const points = [[1000, 1500], ...corners.slice(1), [1000, 1500]];
  expect(pull(plan, ["a"], [2000, 2000], [1000, 1500]).items[0]).toMatchObject({ points });
});

test("pushing a side of the room takes its door along", () => {
  const plan = room({ id: "door", type: "door", x: 20_000, y: 5000, width: 1000 });
  const side: [Point, Point] = [plan.room.outline[1], plan.room.outline[2]];
  const draft = pushingSide(sceneOf(plan), roomOutline(plan), side, pointer(20_000, 3000))(pointer(22_030, 3900));
  expect(draft.tapes?.map(({ length }) => length)).toEqual([22_000, 22_000]);
  expect(after(plan, draft).items[0]).toMatchObject({ x: 22_000, y: 5000 });
});

test("the tape snaps to faces, and between two things finds the narrowest gap", () => {
  const scene = sceneOf(room(round("a", 5000, 5000), desk("b", 9033, 5000)));
  expect(measuring(scene, pointer(4500, 5600))(pointer(9500, 5100)).tapes?.[0].length).toBe(1633);
  expect(measuring(scene, pointer(20_050, 5020))(pointer(10_100, 4950)).tapes?.[0].length).toBe(9967);
});
