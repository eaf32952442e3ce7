import fc from "fast-check";
import { apart, clearBetween, cornersOf, cross, nearestPair, sides } from "../support/plane.ts";

const [WIDTH, DEPTH] = [9000, 7000];
const OUTLINES = [
  [
    [0, 0],
    [WIDTH, 0],
    [WIDTH, DEPTH],
    [0, DEPTH],
  ],
  [
    [0, 0],
    [WIDTH, 0],
    [WIDTH, DEPTH],
    [6000, DEPTH],
    [6000, 3000],
    [3000, 3000],
    [3000, DEPTH],
    [0, DEPTH],
  ],
  [
    [0, 0],
    [WIDTH, 0],
    [WIDTH, 4000],
    [4500, DEPTH],
    [0, 5000],
  ],
];

/** Off any grid, so that the oracle's own lines never run through a corner. */
export const [START, END] = [
  [703.17, 1311.29],
  [8207.43, 2903.71],
];

/** Fixtures on a grid of `step`: a coarse one makes them touch and line up, as in a snapped drawing. */
const fixtures = (step, rotation) => {
  const on = (min, max) => fc.noBias(fc.integer({ min: Math.ceil(min / step), max: max / step })).map((n) => n * step);
  const round = fc.record({ shape: fc.constant("round"), width: on(500, 2000) });
  const rect = fc.record({ shape: fc.constant("rect"), width: on(500, 3000), depth: on(100, 1000), rotation });
  return fc.array(fc.tuple(on(1500, 7500), on(0, DEPTH), fc.oneof(round, rect)), { minLength: 3, maxLength: 12 });
};

export const clutteredRoom = fc
  .tuple(
    fc.constantFrom(...OUTLINES),
    fc.oneof(fixtures(1, fc.integer({ min: 0, max: 359 })), fixtures(500, fc.constantFrom(0, 45, 90))),
  )
  .map(([outline, things]) => ({
    format: "floorproof",
    version: 1,
    name: "Clutter",
    pack: "essentials",
    room: { outline },
    items: things.map(([x, y, size], i) => ({ id: `f${i}`, type: "fixture", x, y, ...size })),
  }));

export const obstaclesOf = ({ room, items }) => [
  ...sides(room.outline).map((core) => ({ core, radius: 0 })),
  ...items.map((item) =>
    item.shape === "round"
      ? { core: [[item.x, item.y]], radius: item.width / 2 }
      : { core: cornersOf(item), radius: 0 },
  ),
];

/** The clear width round a point or along a segment. */
export const widthAlong = (obstacles, ...core) =>
  2 * Math.min(...obstacles.map((obstacle) => clearBetween(obstacle, { core, radius: 0 })));

/**
 * The widest disc that gets from `START` to `END`. Gaps close from the narrowest up, until a loop of them crosses the
 * line between the two an odd number of times, and so parts them.
 */
export function widestWay(obstacles) {
  const crosses = (path) => path.slice(1).filter((point, i) => cross(path[i], point, START, END)).length % 2;
  const gaps = obstacles.flatMap((a, i) =>
    obstacles.slice(0, i).map((b, j) => ({
      i,
      j,
      width: clearBetween(a, b),
      odd: crosses([a.core[0], ...nearestPair(a.core, b.core), b.core[0]]),
    })),
  );
  const atEnds = Math.min(widthAlong(obstacles, START), widthAlong(obstacles, END));
  const groups = obstacles.map((_, group) => ({ group, odd: 0 }));
  for (const { i, j, width, odd } of gaps.sort((a, b) => a.width - b.width)) {
    const [from, to, flip] = [groups[i].group, groups[j].group, groups[i].odd ^ groups[j].odd ^ odd];
    if (from === to && flip) return Math.max(0, Math.min(atEnds, width));
    for (const member of groups)
      if (member.group === from) Object.assign(member, { group: to, odd: member.odd ^ flip });
  }
  return Math.max(0, atEnds);
}

const FACETS = 16;

/** Dijkstra over polygons drawn just outside the grown obstacles: never shorter than the shortest way. */
export function someShortWay(obstacles, width) {
  const round = (corner, radius) =>
    Array.from({ length: FACETS }, (_, i) => {
      const [out, angle] = [(radius + width / 2 + 0.1) / Math.cos(Math.PI / FACETS), (2 * Math.PI * i) / FACETS];
      return [corner[0] + out * Math.cos(angle), corner[1] + out * Math.sin(angle)];
    });
  const isClear = (...core) => obstacles.every((obstacle) => clearBetween(obstacle, { core, radius: 0 }) >= width / 2);
  const points = obstacles.flatMap(({ core, radius }) => core.flatMap((corner) => round(corner, radius)));
  const open = [START, END, ...points.filter((point) => isClear(point))].map((at, i) => ({ at, cost: i && Infinity }));
  for (;;) {
    const { at, cost } = open.sort((a, b) => b.cost + apart(b.at, END) - a.cost - apart(a.at, END) || 0).pop();
    if (at === END || cost === Infinity) return cost;
    for (const next of open) {
      if (cost + apart(at, next.at) < next.cost && isClear(at, next.at)) next.cost = cost + apart(at, next.at);
    }
  }
}
