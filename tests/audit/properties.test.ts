import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { audit } from "../../src/audit/audit.ts";
import { aisles } from "../../src/audit/measures/aisles.ts";
import { walkers } from "../../src/audit/measures/walkers.ts";
import { Walks } from "../../src/audit/measures/walks.ts";
import { exitsOnward } from "../../src/audit/rules/travel-distance.ts";
import { Survey } from "../../src/audit/survey.ts";
import { add, distance, rotate } from "../../src/geometry/point.ts";
import { seatsOf } from "../../src/plan/item.ts";
import { box, chairs, door, entrance, exit, room, round, station, wall } from "../support/rooms.ts";
import { SOUND_LAYOUTS } from "../support/sound-layouts.ts";
import { CASES } from "./cases.ts";
import { trestle, withItems } from "./support.ts";

const seed = Number(process.env.SEED ?? 4);
const scale = Number(process.env.RUNS ?? 1);
const holds = (numRuns, ...args) =>
  fc.assert(fc.property(...args), { seed, numRuns: scale * numRuns, endOnFailure: true });

const OTHER_HAND = { left: "right", right: "left" };
const otherHand = (side) => OTHER_HAND[side] ?? side;

/** The whole plan mirrored, turned and then shifted, with no rounding. */
function transformed(plan, { mirror, turn, by }) {
  const move = ([x, y]) => add(rotate([mirror ? -x : x, y], turn), by);
  const moveItem = (item) => {
    if (item.points) return { ...item, points: (mirror ? item.points.toReversed() : item.points).map(move) };
    if (item.outline) return { ...item, outline: item.outline.map(move) };
    const [x, y] = move([item.x, item.y]);
    const moved = { ...item, x, y, rotation: (mirror ? -1 : 1) * (item.rotation ?? 0) + turn };
    if (mirror && item.hinge) moved.hinge = otherHand(item.hinge);
    if (mirror && item.sides) moved.sides = item.sides.map(otherHand);
    const sameSeat = (seat) =>
      seatsOf(moved, 0).findIndex(({ at }) => distance(at, move(seatsOf(item, 0)[seat - 1].at)) < 1) + 1;
    return item.wheelchairSeats ? { ...moved, wheelchairSeats: item.wheelchairSeats.map(sameSeat) } : moved;
  };
  return { ...plan, room: { outline: plan.room.outline.map(move) }, items: plan.items.map(moveItem) };
}

const upTo = (min, max) => fc.noBias(fc.integer({ min, max }));
const motion = fc.record({
  mirror: fc.boolean(),
  turn: fc.oneof(
    fc.constantFrom(0, 90, 180, 270),
    upTo(0, 3599).map((tenths) => tenths / 10),
  ),
  by: fc.tuple(upTo(-200_000, 200_000), upTo(-200_000, 200_000)),
});

const FURNITURE = [
  (id, x, y) => round(id, x, y),
  (id, x, y) => round(id, x, y, { accessible: true }),
  (id, x, y) => round(id, x, y, { wheelchairSeats: [3] }),
  (id, x, y) => trestle(id, x, y),
  (id, x, y) => chairs(id, x - 1500, y - 1200, 3, 6),
  (id, x, y) => box(id, x - 1500, y - 300, x + 1500, y + 300, { role: "buffet" }),
  (id, x, y) => station(id, x, y),
];
const piece = fc.record({
  kind: upTo(0, FURNITURE.length - 1),
  dx: upTo(-500, 500),
  dy: upTo(-500, 500),
  rotation: upTo(0, 359),
});

/** Twenty pieces set out carelessly, so that most rules have something to say, and perhaps a lobby before them. */
const careless = fc
  .record({
    pack: fc.constantFrom("essentials", "us", "uk", "de"),
    use: fc.constantFrom("tables", "standing"),
    pieces: fc.array(piece, { minLength: 20, maxLength: 20 }),
    secondExit: upTo(5000, 20000),
    hasLobby: fc.boolean(),
  })
  .map(({ pack, use, pieces, secondExit, hasLobby }) => {
    const furniture = pieces.map(({ kind, dx, dy, rotation }, i) => ({
      ...FURNITURE[kind](`p${i}`, 5500 + 3700 * (i % 5) + dx, 2300 + 3700 * Math.floor(i / 5) + dy),
      rotation,
    }));
    const lobby = hasLobby ? [wall("wall", [2500, 0], [2500, 16000]), door("inner", 2500, 5000, 1600)] : [];
    const doors = [entrance("in", 0, 8000), exit("out", secondExit, 16000)];
    return room(pack, 23000, 16000, [...doors, ...lobby, ...furniture], { venue: { use } });
  });

describe("moving, turning or mirroring a whole plan", () => {
  test.each(CASES)("keeps each side of $rule: $name", ({ rule, inside, outside }) => {
    holds(2, motion, (how) => {
      for (const plan of [inside, outside])
        expect(audit(transformed(plan, how)).rules[rule]).toBe(audit(plan).rules[rule]);
    });
  });

  test("leaves sound layouts with no finding", () => {
    const sound = fc.constantFrom(...Object.values(SOUND_LAYOUTS));
    holds(15, sound, fc.constantFrom("us", "uk", "de"), motion, (layout, pack, how) => {
      expect(audit(transformed(layout(pack), how)).findings).toEqual([]);
    });
  });

  test("changes no rule's outcome, and no route's width", () => {
    holds(25, careless, motion, (plan, how) => {
      const [before, after] = [audit(plan), audit(transformed(plan, how))];
      expect(before.findings.filter(({ id }) => id.endsWith(":undecided"))).toEqual([]);
      expect(after.rules).toEqual(before.rules);
      for (const [i, { width }] of before.routes.entries())
        expect(Math.abs(after.routes[i].width - width)).toBeLessThan(0.25);
    });
  });
});

test("the order of a plan's lists changes nothing in its report", () => {
  const shuffled = (plan) =>
    fc.tuple(fc.constant(plan), fc.shuffledSubarray(plan.items, { minLength: plan.items.length }));
  holds(15, careless.chain(shuffled), ([plan, items]) => {
    expect(audit({ ...plan, items })).toEqual(audit(plan));
  });
});

test("adding an obstacle never widens a route", () => {
  holds(25, careless, upTo(500, 22000), upTo(500, 15000), upTo(50, 3000), (plan, x, y, size) => {
    const before = audit(plan).routes;
    const after = audit(withItems(plan, box("extra", x, y, x + size, y + 400))).routes;
    for (const [i, { width }] of after.entries()) expect(width).toBeLessThanOrEqual(before[i].width + 0.11);
  });
});

test("the quick bounds on a walk hold its shortest way between them", () => {
  holds(15, careless, fc.boolean(), (plan, toAisles) => {
    const survey = new Survey({ ...plan, pack: "us" });
    const walks = new Walks(survey, toAisles ? survey.take(aisles).mouths() : exitsOnward(survey));
    const exact = walks.exactly(survey.take(walkers));
    expect(exact.size).toBeGreaterThan(0);
    for (const [walker, length] of exact) {
      expect(length).toBeLessThan(Infinity);
      expect(length).toBeLessThan(walks.atMost(walker) + 0.5);
      expect(length).toBeGreaterThan(walks.atLeast(walker) - 0.5);
    }
  });
});
