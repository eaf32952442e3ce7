import { inspect } from "../../src/audit/inspect.ts";
import { Survey } from "../../src/audit/survey.ts";
import { audit, type Item, type Limits, limitsOf, type Plan, type Point } from "../../src/index.ts";

/** A round of 10. */
const TABLE = { type: "table", shape: "round", width: 1828.8, seats: 10 } as const;

/** Most tight grids fail one of these, which are much quicker than the whole audit. */
const QUICK = ["aisle-width", "route-width", "exit-count", "exit-capacity", "exit-loss", "accessway"] as const;

function passes(plan: Plan): boolean {
  const survey = new Survey(plan);
  return QUICK.every((rule) => inspect(survey, [rule]).length === 0) && audit(plan).verdict === "pass";
}

function toSegment([x, y]: Point, [ax, ay]: Point, [bx, by]: Point): number {
  const along = ((x - ax) * (bx - ax) + (y - ay) * (by - ay)) / ((bx - ax) ** 2 + (by - ay) ** 2);
  const t = Math.max(0, Math.min(1, along));
  return Math.hypot(x - ax - t * (bx - ax), y - ay - t * (by - ay));
}

const toBox = ([x, y]: Point, at: { x: number; y: number }, width: number, depth: number): number =>
  Math.hypot(Math.max(0, Math.abs(x - at.x) - width / 2), Math.max(0, Math.abs(y - at.y) - depth / 2));

/** The clear floor round a table at a point of a `venue`; negative if it may not stand there. */
function roomRound(plan: Plan, limits: Limits, point: Point): number {
  const radius = TABLE.width / 2 + limits["chair-depth"];
  const edges = plan.room.outline.map((corner, i, all) => [corner, all[(i + 1) % all.length]]);
  const crossed = edges.filter(([a, b]) => a[1] > point[1] !== b[1] > point[1] && a[0] > point[0]);
  if (crossed.length % 2 === 0) return -1;
  let room = Math.min(...edges.map(([a, b]) => toSegment(point, a, b)));
  for (const item of plan.items) {
    if (item.type === "fixture" && item.shape === "rect")
      room = Math.min(room, toBox(point, item, item.width, item.depth));
    if (item.type === "station" && toBox(point, item, 0, 0) < radius + limits["turning-space"] / 2) return -1;
    if (item.type !== "door") continue;
    const [along, across] = [item.width, 2 * limits["door-apron"]];
    if ((item.entrance ? toBox(point, item, along, across) : toBox(point, item, across, along)) < radius) return -1;
  }
  return room - radius;
}

/** Germany asks for wheelchair places, so the tables nearest the entrance are marked for them. */
function furnished(plan: Plan, points: Point[]): Plan {
  const door = plan.items.find(({ id }) => id === "main") as { x: number; y: number };
  const places = plan.pack === "de" ? Math.max(2, Math.ceil(points.length / 10)) : 0;
  const tables = points
    .toSorted((a, b) => toBox(a, door, 0, 0) - toBox(b, door, 0, 0))
    .map(([x, y], i): Item => ({ ...TABLE, id: `t${i}`, x, y, accessible: i < places }));
  return { ...plan, items: [...plan.items, ...tables] };
}

/**
 * The seats of the fullest square grid that passes in a `venue`, if that is over `above`; else 0. It shares nothing with
 * the generator but the audit: every pitch from touching up, at `offsets` offsets each way, leaves out the tables that
 * come within some margin of anything, and the fullest are audited first.
 */
export function bestSquareGrid(plan: Plan, { pitchStep = 100, offsets = 7, above = 0 }): number {
  const limits = limitsOf(plan);
  const touching = TABLE.width + 2 * limits["chair-depth"];
  const margins = new Set([0, limits.accessway ?? 0, limits["side-aisle"] ?? limits["route-width"]]);
  const [width, depth] = [0, 1].map((axis) => Math.max(...plan.room.outline.map((corner) => corner[axis])));
  const grids: { pitch: number; points: Point[] }[] = [];
  for (let pitch = touching; pitch <= touching + 1500; pitch += pitchStep) {
    for (let shift = 0; shift < offsets ** 2; shift++) {
      const points: { point: Point; room: number }[] = [];
      for (let x = (pitch * (shift % offsets)) / offsets; x < width; x += pitch) {
        for (let y = (pitch * Math.floor(shift / offsets)) / offsets; y < depth; y += pitch) {
          points.push({ point: [x, y], room: roomRound(plan, limits, [x, y]) });
        }
      }
      const kept = [...margins].map((margin) => points.filter(({ room }) => room >= margin).map(({ point }) => point));
      grids.push(...kept.filter((one, i) => one.length !== kept[i - 1]?.length).map((points) => ({ pitch, points })));
    }
  }
  const best = grids
    .filter(({ points }) => points.length * TABLE.seats > above)
    .sort((a, b) => b.points.length - a.points.length || b.pitch - a.pitch)
    .find(({ points }) => passes(furnished(plan, points)));
  return (best?.points.length ?? 0) * TABLE.seats;
}
