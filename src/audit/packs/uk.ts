import { WHEELCHAIR_DEPTH } from "../../routes/wheelchairs.ts";
import { EVERYWHERE } from "./essentials.ts";
import type { Pack } from "./pack.ts";

const squareMetres = (count: number): { area: number } => ({ area: count * 1e6 });

export const uk: Pack = {
  title: "England",
  basis: "Approved Documents B and M, volume 2",
  limits: ({ existingBuilding }) => ({
    "route-width": 1200,
    "turning-space": 1500,
    "door-width": existingBuilding ? 750 : 800,
    "entrance-width": existingBuilding ? 775 : 1000,
    "door-apron": 1500,
    "chair-depth": 500,
    "wheelchair-depth": WHEELCHAIR_DEPTH,
    "passing-space": 1800,
    "passing-interval": 50_000,
    "main-aisle": 1050,
    "side-aisle": 1050,
    accessway: 300,
    "row-gap": 300,
    "aisle-distance": 7000,
    "common-path": 18_000,
    "travel-distance": 45_000,
    "exit-width": 750,
  }),
  rules: {
    ...EVERYWHERE,
    "door-width": {
      source: "M Table 2",
      grade: "second",
      says: "800 mm, and 1000 mm at a public entrance; 750 and 775 mm in an existing building",
    },
    "route-width": {
      source: "M 3.14, 3.28",
      grade: "second",
      says: "1200 mm, also to each stage, toilet, bar and buffet",
    },
    "step-free-exit": { source: "M 3.14, 3.28", grade: "second", says: "The same route back out to a step-free exit" },
    "passing-space": {
      source: "M 3.14, 3.28",
      grade: "second",
      says: "An 1800 mm square. No interval is confirmed, so 50 m without one needs a look",
    },
    "turning-space": { source: "M 3.14, 3.28", grade: "second", says: "A 1500 mm square" },
    accessway: {
      source: "Fire service guidance, BS 9999 annex D",
      grade: "second",
      says: "300 mm from each seat to a gangway of 1050 mm. No distance is confirmed, so over 7 m, as from the middle of the longest row, needs a look",
    },
    row: {
      source: "Fire service guidance, BS 9999 annex D",
      grade: "second",
      says: "At most 12 seats with one gangway and 28 with two. A 300 mm seatway serves 7 and 14; longer rows with a wider one need a look. The source is weak",
    },
    "common-path": {
      source: "B Table 2.1",
      grade: "second",
      says: "18 m in one direction, 15 m from seats in rows; a choice is two exits 45° apart",
    },
    "exit-count": {
      source: "B Table 2.2",
      grade: "second",
      says: "1 up to 60 people, 2 to 600, then 3. m² each (B Table D1): standing 0.3, chairs 0.5, tables, classroom and clinic 1.0",
    },
    "exit-capacity": {
      source: "B Table 2.3",
      grade: "second",
      says: "750 mm serves 60, 850 mm 110, 1050 mm 220, and wider 5 mm each",
    },
    "exit-loss": { source: "B 2.21", grade: "read", says: "Everyone is still served with the largest exit lost" },
    "travel-distance": { source: "B Table 2.1", grade: "second", says: "45 m; 32 m from seats in rows" },
  },
  notChecked: [
    "Anything with height: signs, handrails, sight lines and headroom.",
    "How many people each gangway carries.",
    "The number of wheelchair places.",
  ],

  turning: "square",
  unconfirmed: ["passing-interval", "aisle-distance"],
  amenities: true,
  rows: { oneEnd: { free: 7, most: 12 }, bothEnds: { free: 14, most: 28 } },
  inRows: { "common-path": 15_000, "travel-distance": 32_000 },
  choiceAngle: 45,
  escape: {
    areaEach: {
      standing: squareMetres(0.3),
      chairs: squareMetres(0.5),
      tables: squareMetres(1),
      classroom: squareMetres(1),
      outpatient: squareMetres(1),
    },
    mostPeople: [60, 600],
    capacity: (width) => (width > 1100 ? Math.floor(width / 5) : width >= 1050 ? 220 : width >= 850 ? 110 : 60),
    afterLoss: 1,
  },
};
