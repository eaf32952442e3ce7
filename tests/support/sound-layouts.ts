import type { Item } from "../../src/plan/item.ts";
import type { Plan } from "../../src/plan/plan.ts";
import { box, chairs, entrance, exit, room, round, station, wheelchairSpace } from "./rooms.ts";

/** Ordinary layouts that an experienced planner would draw. Each passes every pack with no finding at all. */
export const SOUND_LAYOUTS = { banquet, theatre, classroom };

const grid = (xs: number[], ys: number[]): { x: number; y: number; number: number }[] =>
  ys.flatMap((y, row) => xs.map((x, column) => ({ x, y, number: row * xs.length + column + 1 })));

/** 240 at rounds of ten, in islands of four with chair backs 570 mm apart, with a stage, a bar and a buffet. */
export function banquet(pack: Plan["pack"]): Plan {
  const tables = grid([3800, 7200, 12200, 15600, 20600, 24000], [6600, 10000, 15000, 18400]).map(({ x, y, number }) =>
    // Seat 1 is at the top, which in every other row is on an aisle.
    round(`t${number}`, x, y, { number, ...([6600, 15000].includes(y) && { wheelchairSeats: [1] }) }),
  );
  const items = [
    entrance("main", 13900, 23500, 2400),
    exit("west", 0, 12500),
    exit("east", 27800, 12500),
    exit("north", 4000, 0),
    box("stage", 10300, 0, 17500, 2400, { role: "stage" }),
    box("bar", 2000, 22700, 6000, 23500, { role: "bar" }),
    box("buffet", 20000, 22700, 25000, 23500, { role: "buffet" }),
    { ...station("bar-front", 4000, 21500), attachedTo: "bar" },
    ...tables,
  ];
  return room(pack, 27800, 23500, items, { name: "Banquet for 240", venue: { use: "tables", extraPeople: 20 } });
}

/** 436 chairs in two blocks of fourteen a row, and six wheelchair spaces behind them, each beside a companion. */
export function theatre(pack: Plan["pack"]): Plan {
  const backRow = [1900, 10800].flatMap((left, side) =>
    [0, 1, 2].flatMap((place) => [
      wheelchairSpace(`space${3 * side + place + 1}`, left + place * 2450, 20700),
      chairs(`companions${3 * side + place + 1}`, left + place * 2450 + 950, 21700, 1, place < 2 ? 3 : 2),
    ]),
  );
  const items = [
    entrance("main", 9850, 24500, 2400),
    exit("west", 0, 3700),
    exit("east", 19700, 3700),
    exit("side", 0, 19700),
    box("stage", 5850, 0, 13850, 2400, { role: "stage" }),
    chairs("left", 1900, 5000, 15, 14),
    chairs("right", 10800, 5000, 15, 14),
    ...backRow,
  ];
  return room(pack, 19700, 24500, items, { name: "Theatre for 436", venue: { use: "chairs" } });
}

/** 60 at 8 ft tables of three, in pairs either side of a centre aisle, all facing the front. */
export function classroom(pack: Plan["pack"]): Plan {
  const tables = grid([3120, 5560, 9900, 12340], [3500, 5500, 7500, 9500, 11500]).map(
    ({ x, y, number }): Item => ({
      id: `t${number}`,
      type: "table",
      shape: "rect",
      x,
      y,
      width: 2440,
      depth: 460,
      seats: 3,
      sides: ["bottom"],
      number,
      ...(number > 16 && { wheelchairSeats: [2] }),
    }),
  );
  const items = [
    entrance("main", 7730, 15000),
    exit("front", 0, 1600),
    box("lectern", 7330, 600, 8130, 1200),
    station("speaker", 9500, 1400),
    ...tables,
  ];
  return room(pack, 15460, 15000, items, { name: "Classroom for 60", venue: { use: "classroom" } });
}
