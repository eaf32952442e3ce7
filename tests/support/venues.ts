import type { Item, Plan, Point } from "../../src/index.ts";
import { seededRandom } from "./ballroom.ts";

export const PACK_NAMES = ["essentials", "us", "uk", "de"] as const;

const door = (id: string, [x, y]: Point, width: number, entrance = false): Item => ({
  id,
  type: "door",
  x,
  y,
  width,
  exit: true,
  stepFree: true,
  swing: "out",
  ...(entrance && { entrance }),
});

/** A bare hall with an entrance in the south wall, and an exit towards the far end of each side wall. */
export function hall(width: number, depth: number, pack: Plan["pack"] = "essentials", items: Item[] = []): Plan {
  const doorWidth = 600 * Math.max(3, Math.ceil((width * depth) / 1e6 / 280) + 1);
  return {
    format: "floorproof",
    version: 1,
    name: "Hall",
    pack,
    venue: { use: "tables" },
    room: {
      outline: [
        [0, 0],
        [width, 0],
        [width, depth],
        [0, depth],
      ],
    },
    items: [
      door("main", [Math.round(width / 4), depth], doorWidth, true),
      door("west", [0, 3000], doorWidth),
      door("east", [width, 3000], doorWidth),
      ...items,
    ],
  };
}

export const stageAt = (x: number, y = 1200): Item => ({
  id: "stage",
  type: "fixture",
  role: "stage",
  shape: "rect",
  x,
  y,
  width: 4800,
  depth: 2400,
  locked: true,
});

/** An empty room of 13 to 28 m a side. Some are L-shaped, and some have columns, a stage or a bar. */
export function venue(seed: number, pack: Plan["pack"]): Plan {
  const random = seededRandom(seed);
  const roll = (count: number) => Math.floor(random() * count);
  const from = (least: number, most: number): number => least + 10 * roll((most - least) / 10);
  const [width, depth] = [from(13_000, 28_000), from(13_000, 22_000)];
  const plan = hall(width, depth, pack);
  const isL = seed % 3 === 1;
  const [notchX, notchY] = isL
    ? [Math.round(width * 0.6) + from(0, 1500), Math.round(depth * 0.55) + from(0, 1500)]
    : [width, depth];
  if (isL)
    plan.room.outline = [
      [0, 0],
      [width, 0],
      [width, notchY],
      [notchX, notchY],
      [notchX, depth],
      [0, depth],
    ];
  if (seed % 2 === 0) {
    const [bay, size] = [from(5500, 8000), from(400, 700)];
    for (let x = bay; x < width - 3000; x += bay) {
      for (let y = bay; y < depth - 3500; y += bay) {
        if (x > notchX - 2000 && y > notchY - 2000) continue;
        plan.items.push({
          id: `column-${x}-${y}`,
          type: "fixture",
          role: "column",
          shape: "rect",
          x,
          y,
          width: size,
          depth: size,
        });
      }
    }
  }
  if (roll(2) === 0) plan.items.push(stageAt(Math.round(width / 2)));
  if (roll(3) === 0) {
    const y = Math.round(depth * 0.6);
    plan.items.push(
      { id: "bar", type: "fixture", role: "bar", shape: "rect", x: 400, y, width: 700, depth: 2400, locked: true },
      { id: "bar-front", type: "station", x: 1600, y, attachedTo: "bar" },
    );
  }
  return plan;
}
