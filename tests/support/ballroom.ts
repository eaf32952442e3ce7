import type { Item } from "../../src/plan/item.ts";
import type { Plan } from "../../src/plan/plan.ts";

/** Numbers from 0 up to 1, by the Lehmer generator: the same seed always gives the same run. */
export function seededRandom(seed: number): () => number {
  const modulus = 2 ** 31 - 1;
  let state = (Math.imul(seed, 0x9e3779b1) >>> 1) % modulus || 1;
  return () => {
    state = (state * 48_271) % modulus;
    return state / modulus;
  };
}

const PITCH = { across: 3900, down: 3450 };
const JITTER = 130;

/** A banquet hall with a door in each wall, two stations, and staggered ten-seat rounds set out by eye. */
export function ballroom(seed: number, columns = 20, rows = 10): Plan {
  const random = seededRandom(seed);
  const byEye = (position: number): number => position + Math.round((2 * random() - 1) * JITTER);
  const width = 9000 + columns * PITCH.across;
  const depth = 7000 + rows * PITCH.down;

  const doorsAt = { north: [width / 2, 0], east: [width, depth / 2], south: [width / 2, depth], west: [0, depth / 2] };
  const doors = Object.entries(doorsAt).map(
    ([id, [x, y]]): Item => ({ id, type: "door", x, y, width: 2400, entrance: true, exit: true, stepFree: true }),
  );
  const stations: Item[] = [
    { id: "bar", type: "station", x: 1500, y: 1500 },
    { id: "stage", type: "station", x: width - 1500, y: depth - 1500 },
  ];
  const tables = Array.from({ length: columns * rows }, (_, index): Item => {
    const row = Math.floor(index / columns);
    const column = (index % columns) + (row % 2) / 2;
    const [x, y] = [byEye(5400 + column * PITCH.across), byEye(5200 + row * PITCH.down)];
    const number = index + 1;
    return { id: `t${number}`, type: "table", shape: "round", x, y, width: 1830, seats: 10, number, accessible: true };
  });

  return {
    format: "floorproof",
    version: 1,
    name: `Ballroom of ${tables.length} tables`,
    pack: "essentials",
    room: {
      outline: [
        [0, 0],
        [width, 0],
        [width, depth],
        [0, depth],
      ],
    },
    items: [...doors, ...stations, ...tables],
  };
}

/** The same hall under a national pack: sprinklered, 10 m high, and with a pair of doors about every 12 m of wall. */
export function licensedBallroom(pack: Plan["pack"], seed: number, columns = 20, rows = 10): Plan {
  const hall = ballroom(seed, columns, rows);
  const [width, depth] = hall.room.outline[2];
  const along = (length: number): number[] => {
    const count = Math.floor(length / 12_000);
    return Array.from({ length: count }, (_, i) => Math.round(((i + 0.5) * length) / count));
  };
  const doors = [
    ...along(width).flatMap((x) => [0, depth].map((y) => ({ x, y }))),
    ...along(depth).flatMap((y) => [0, width].map((x) => ({ x, y }))),
  ].map(({ x, y }, i): Item => {
    const main = y === depth;
    return { id: `d${i + 1}`, type: "door", x, y, width: 2400, entrance: main, main, exit: true, stepFree: true };
  });
  return {
    ...hall,
    pack,
    venue: { use: "tables", sprinklers: true, ceilingHeight: 10_000 },
    items: [...doors, ...hall.items.filter(({ type }) => type !== "door")],
  };
}

const GIVEN = ["Rose", "Tom", "Anika", "Zoë", "Chidi", "Margaret", "Wei", "Yusuf", "Ingrid", "Bartholomew", "Leyla"];
const FAMILY = ["Menon", "Reyes", "O’Brien", "Eze", "Ellery", "Chen", "Demir", "Dahl", "Lindqvist", "Oyelaran"];

/** The plan with a guest in every seat, in couples who must sit together. */
export function withFullHouse(plan: Plan, seed: number): Plan {
  const random = seededRandom(seed);
  const anyOf = (words: string[]): string => words[Math.floor(random() * words.length)];
  const guests = plan.items
    .flatMap((item) =>
      Array.from({ length: item.type === "table" ? (item.seats ?? 0) : 0 }, (_, i) => ({
        table: item.id,
        seat: i + 1,
      })),
    )
    .map((place, i) => ({
      id: `g${i}`,
      name: `${anyOf(GIVEN)} ${anyOf(FAMILY)}`,
      party: `Booking ${i >> 1}`,
      meal: anyOf(["Beef", "Salmon", "Risotto"]),
      tags: { company: anyOf(FAMILY) },
      ...place,
    }));
  const rules = Array.from({ length: guests.length >> 1 }, (_, i) => ({
    id: `r${i}`,
    type: "together" as const,
    guests: [`g${2 * i}`, `g${2 * i + 1}`],
  }));
  return { ...plan, guests, rules };
}
