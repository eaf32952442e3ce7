import { WHEELCHAIR_DEPTH } from "../../routes/wheelchairs.ts";
import { EVERYWHERE } from "./essentials.ts";
import type { Pack } from "./pack.ts";

const perSquareMetre = (people: number): { area: number } => ({ area: 1e6 / people });
const onePercent = (seats: number): number => Math.max(2, Math.ceil(seats / 100));

export const de: Pack = {
  title: "Germany",
  basis: "MVStättVO and DIN 18040-1",
  limits: ({ ceilingHeight = 0, extraPeople = 0 }, { atTables, inRows }): ReturnType<Pack["limits"]> => {
    const aisle = inRows === 0 && atTables + extraPeople <= 200 ? 900 : 1200;
    return {
      "route-width": 1200,
      "turning-space": 1500,
      "door-width": 900,
      "door-apron": 1500,
      "chair-depth": 500,
      "wheelchair-depth": WHEELCHAIR_DEPTH,
      "passing-space": 1800,
      "passing-interval": 15_000,
      "main-aisle": aisle,
      "side-aisle": aisle,
      accessway: 400,
      "row-gap": 400,
      "table-spacing": 1500,
      "aisle-distance": 10_000,
      "travel-distance": Math.min(60_000, 30_000 + 5000 * Math.floor(Math.max(0, ceilingHeight - 5000) / 2500)),
      "exit-width": 900,
    };
  },
  rules: {
    ...EVERYWHERE,
    "door-width": { source: "DIN 18040-1", grade: "second", says: "0.90 m" },
    "route-width": {
      source: "DIN 18040-1",
      grade: "second",
      says: "1.20 m, also to each stage, toilet, bar and buffet",
    },
    "step-free-exit": { source: "DIN 18040-1", grade: "second", says: "The same route back out to a step-free exit" },
    "passing-space": {
      source: "DIN 18040-1",
      grade: "second",
      says: "A 1.80 m square at least every 15 m (the interval is from din18040.de/flaechen.htm)",
    },
    "turning-space": { source: "DIN 18040-1", grade: "second", says: "A 1.50 m square" },
    "wheelchair-places": {
      source: "MVStättVO §10(7)",
      grade: "read",
      says: "1% of places and at least 2, each with a companion seat",
    },
    accessway: {
      source: "MVStättVO §10(6)",
      grade: "read",
      says: "10 m from any seat at a table to an aisle of 1.20 m (0.90 m for up to 200 places, §7(4)), by a way as wide as a row's",
    },
    row: {
      source: "MVStättVO §10(3)-(5)",
      grade: "read",
      says: "Seats 0.50 m wide with 0.40 m clear; 10 seats with one aisle and 20 with two; 30 rows to a block",
    },
    "table-spacing": { source: "MVStättVO §10(6)", grade: "read", says: "1.50 m from table to table, as advice" },
    "exit-capacity": {
      source: "MVStättVO §7(4)",
      grade: "read",
      says: "1.20 m for each 200 people, in steps of 0.60 m unless the state allows less; 0.90 m serves a room of up to 200. People a m² (§1(2)): 2 standing or in rows, 1 at tables (second, from brandschutzfachplaner.de)",
    },
    "travel-distance": {
      source: "MVStättVO §7(1)",
      grade: "read",
      says: "30 m to the room's exit; 5 m more for each 2.5 m of height above 5 m; 60 m at most",
    },
  },
  notChecked: [
    "Anything with height: signs, handrails, sight lines and headroom.",
    "How many people each aisle carries.",
    "The size of wheelchair spaces, and how long a route stays under 1.50 m wide.",
    "The number of exits, and what each state adds to the model code.",
  ],

  turning: "square",
  amenities: true,
  wheelchairPlaces: { atTables: onePercent, inRows: onePercent, pooled: true, bindsLooseFurniture: true },
  rows: { oneEnd: { free: 10, most: 10 }, bothEnds: { free: 20, most: 20 }, seatWidth: 500, mostRows: 30 },
  escape: {
    areaEach: {
      standing: perSquareMetre(2),
      chairs: perSquareMetre(2),
      tables: perSquareMetre(1),
      classroom: perSquareMetre(1),
      outpatient: perSquareMetre(1),
    },
    capacity: (width, { widthsBetweenSteps }) =>
      width < 1200 ? 0 : widthsBetweenSteps ? width / 6 : 100 * Math.floor(width / 600),
    anyExitServes: 200,
    travelEndsAtDoor: true,
  },
};
