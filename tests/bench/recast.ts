// The peer: recast-navigation, given the least work that still routes a wheelchair to each destination.
import { init, NavMeshQuery } from "recast-navigation";
import { generateSoloNavMesh } from "recast-navigation/generators";
import { essentials } from "../../src/audit/packs/essentials.ts";
import { itemsOf, type Plan } from "../../src/plan/plan.ts";

await init();

/** Recast works in metres, with y up. */
const CELL = 0.05;
const TABLE_HEIGHT = 0.75;
const SIDES = 24;
const ESSENTIAL_LIMITS = essentials.limits({}, { atTables: 0, inRows: 0 });
const WHEELCHAIR_RADIUS = ESSENTIAL_LIMITS["route-width"] / 2000;
/** How far short of its goal a route may stop: the mesh's edges are coarser than its cells. */
const TOLERANCE = 3 * CELL;

interface Place {
  x: number;
  y: number;
  z: number;
  /** What it occupies, chairs included. */
  radius: number;
}

const placeOf = ({ x, y }: { x: number; y: number }, radius = 0): Place => ({
  x: x / 1000,
  y: 0,
  z: y / 1000,
  radius: radius / 1000,
});
const apart = (a: { x: number; z: number }, b: Place): number => Math.hypot(a.x - b.x, a.z - b.z);

/** The floor, and over it one lid for each table: too low to pass under, and face down so that it is no floor. */
function triangles(plan: Plan, tables: Place[]): { positions: number[]; indices: number[] } {
  const positions = plan.room.outline.flatMap(([x, y]) => [x / 1000, 0, y / 1000]);
  const indices = [0, 2, 1, 0, 3, 2];
  for (const { x, z, radius } of tables) {
    const first = positions.length / 3;
    for (let side = 0; side < SIDES; side++) {
      const angle = (2 * Math.PI * side) / SIDES;
      positions.push(x + radius * Math.cos(angle), TABLE_HEIGHT, z + radius * Math.sin(angle));
      if (side >= 2) indices.push(first, first + side - 1, first + side);
    }
  }
  return { positions, indices };
}

/**
 * Builds the mesh of a `ballroom` and routes to each table and station, from the door nearest as the crow flies.
 * Returns how many routes arrive. Unlike an audit it tries no other door, and measures no widths.
 */
export function routeWithRecast(plan: Plan): number {
  const tables = itemsOf(plan, "table").map((item) => placeOf(item, item.width / 2 + ESSENTIAL_LIMITS["chair-depth"]));
  const stations = itemsOf(plan, "station").map((item) => placeOf(item));
  const doors = itemsOf(plan, "door").map((item) => placeOf(item));

  const { positions, indices } = triangles(plan, tables);
  const { navMesh } = generateSoloNavMesh(positions, indices, {
    cs: CELL,
    ch: 0.25,
    walkableRadius: Math.round(WHEELCHAIR_RADIUS / CELL),
    walkableHeight: 5,
    walkableClimb: 0,
  });
  if (!navMesh) throw new Error("Recast built no mesh.");

  const query = new NavMeshQuery(navMesh, { maxNodes: 8192 });
  const arrivals = [...tables, ...stations].filter((goal) => {
    const door = doors.reduce((best, other) => (apart(other, goal) < apart(best, goal) ? other : best));
    const end = query.computePath(door, goal, { halfExtents: { x: 2, y: 1, z: 2 } }).path.at(-1);
    if (!end) return false;
    const short = apart(end, goal) - (goal.radius && goal.radius + WHEELCHAIR_RADIUS);
    return Math.abs(short) <= TOLERANCE;
  });
  query.destroy();
  navMesh.destroy();
  return arrivals.length;
}
