import { expect, test } from "@playwright/test";
import { audit, capacityChart, generateLayout } from "floorproof";
import { bestSquareGrid } from "../support/square-grid.ts";
import { hall, PACK_NAMES, stageAt, venue } from "../support/venues.ts";
import { median, printFigures, timed } from "./measure.ts";

const ROOMS = 50;

// Every room is new in every run, so nothing can be tuned to one seed.
const firstSeed = Number(process.env.SEED ?? Date.now() % 1e6);

test("capacity in seeded rooms, against the best square grid", () => {
  const rooms = Array.from({ length: ROOMS }, (_, i) => {
    // Even seeds have columns, so the pack changes every other room.
    const seed = firstSeed + i;
    const plan = venue(seed, PACK_NAMES[(seed >> 1) % PACK_NAMES.length]);
    const { ms, result: chart } = timed(() => capacityChart(plan));
    const layouts = chart.filter(({ status }) => status !== "none");
    const passing = layouts.filter((layout) => audit(layout.plan).verdict === "pass").length;
    const [banquet, grid] = [chart[0].people, bestSquareGrid(plan, {})];
    expect.soft(passing, `layouts that pass, for seed ${seed}`).toBe(layouts.length);
    expect.soft(banquet, `banquet seats, for seed ${seed}`).toBeGreaterThanOrEqual(grid);
    return { ms, layouts: layouts.length, passing, banquet, grid };
  });
  const total = (key: keyof (typeof rooms)[number]): number => rooms.reduce((sum, room) => sum + room[key], 0);
  printFigures(`${ROOMS} rooms from seed ${firstSeed}`, {
    "Layouts generated": total("layouts"),
    "  that pass their pack (target: all)": total("passing"),
    "Rooms where the grid seats more (target: 0)": rooms.filter(({ banquet, grid }) => grid > banquet).length,
    "Rooms where the banquet seats more": rooms.filter(({ banquet, grid }) => banquet > grid).length,
    "Banquet seats, for each 100 of the grid's": (100 * total("banquet")) / total("grid"),
    "A chart of seven styles, median (ms)": median(rooms.map(({ ms }) => ms)),
  });
});

test("a banquet for a given number", () => {
  const sizes = [
    { guests: 220, width: 26_000, depth: 21_000 },
    { guests: 900, width: 48_000, depth: 36_000 },
  ];
  const figures = sizes.flatMap(({ guests, width, depth }) =>
    PACK_NAMES.map((pack) => {
      const plan = hall(width, depth, pack, [stageAt(width / 2)]);
      const { ms, result } = timed(() => generateLayout(plan, { style: "banquet", guests }));
      return [`${result.people} of ${guests} guests, ${pack}: ${result.status} (ms)`, ms];
    }),
  );
  printFigures("Rounds of 10", Object.fromEntries(figures));
});
