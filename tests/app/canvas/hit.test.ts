import fc from "fast-check";
import { expect, test } from "vitest";
import { figureAt, figuresInBox, sideAt } from "../../../src/app/canvas/hit.ts";
import { sceneOf } from "../../../src/drawing/scene.ts";
import { boxOf } from "../../../src/geometry/box.ts";
import type { Point } from "../../../src/geometry/point.ts";
import { clearance } from "../../../src/geometry/shape.ts";
import { footprintOf } from "../../../src/plan/item.ts";
import { desk, room, round, SEEDED, square } from "./room.ts";

const scene = sceneOf(
  room(
    { id: "zone", type: "zone", use: "area", outline: square(1000, 1000, 9000) },
    round("table", 5000, 5000),
    { id: "station", type: "station", x: 6300, y: 5000 },
    { id: "door", type: "door", x: 0, y: 6000, width: 1800 },
    { id: "note", type: "note", x: 15_000, y: 9000, text: "Band loads in here" },
  ),
);
const idAt = (at: Point) => figureAt(scene, at, 100)?.item.id;
const idsIn = (a: Point, b: Point) => figuresInBox(scene, boxOf([a, b])).map(({ item }) => item.id);

test("the topmost thing is hit, and a zone only where nothing stands on it", () => {
  expect(idAt([5000, 3700])).toBe("table");
  expect(idAt([5000, 3550])).toBe("table");
  expect(idAt([6300, 5000])).toBe("station");
  expect(idAt([2000, 2000])).toBe("zone");
  expect(idAt([15_000, 2000])).toBeUndefined();
});

test("a door is hit all along its opening, and a note all along its text", () => {
  expect(idAt([-100, 6850])).toBe("door");
  expect(idAt([16_000, 9000])).toBe("note");
});

test("the room's wall is hit through its thickness, which lies outside the outline", () => {
  expect(sideAt(scene, [9000, -250], 100)?.core).toEqual([
    [0, 0],
    [20_000, 0],
  ]);
  expect(sideAt(scene, [9000, 250], 100)).toBeUndefined();
});

test("a marquee takes what it touches, but a zone only when it holds all of it", () => {
  expect(idsIn([2000, 2000], [5000, 4000])).toEqual(["table"]);
  expect(idsIn([2000, 2000], [3800, 3800])).toEqual([]);
  expect(idsIn([500, 500], [11_000, 11_000]).sort()).toEqual(["station", "table", "zone"]);
});

test("the index finds exactly the footprint that a search of all of them finds nearest", () => {
  const place = fc.tuple(fc.integer({ min: 0, max: 9000 }), fc.integer({ min: 0, max: 9000 }));
  const poses = fc.array(fc.tuple(place, fc.integer({ min: -90, max: 180 })), { minLength: 1, maxLength: 25 });
  fc.assert(
    fc.property(poses, place, (poses, at) => {
      const items = poses.map(([[x, y], turn], i) => (turn < 0 ? round(`${i}`, x, y) : desk(`${i}`, x, y, turn)));
      const away = items.map((item) => Math.max(0, clearance(footprintOf(item, 500)[0], ...at)));
      const hit = figureAt(sceneOf(room(...items)), at, 300);
      expect(hit && away[Number(hit.item.id)]).toBe(Math.min(...away) <= 300 ? Math.min(...away) : undefined);
    }),
    SEEDED,
  );
});
