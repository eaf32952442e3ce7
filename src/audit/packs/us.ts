import { FOOT, INCH } from "../../geometry/length.ts";
import { WHEELCHAIR_DEPTH } from "../../routes/wheelchairs.ts";
import { EVERYWHERE } from "./essentials.ts";
import type { Pack } from "./pack.ts";

const squareFeet = (count: number): { area: number } => ({ area: count * FOOT * FOOT });

/** The most seats for 1, 2, 4, 5 and 6 spaces. IBC asks for 5 from 101 seats, where ADA waits for 151. */
const SPACES: [seats: number, spaces: number][] = [
  [3, 0],
  [25, 1],
  [50, 2],
  [100, 4],
  [300, 5],
  [500, 6],
];

export const us: Pack = {
  title: "United States",
  basis: "ADA 2010 and IBC 2021",
  limits: ({ sprinklers }) => ({
    "route-width": 36 * INCH,
    "turning-space": 60 * INCH,
    "door-width": 32 * INCH,
    "door-apron": 48 * INCH,
    "chair-depth": 19 * INCH,
    "wheelchair-depth": WHEELCHAIR_DEPTH,
    "pinch-width": 32 * INCH,
    "pinch-length": 24 * INCH,
    "pinch-spacing": 48 * INCH,
    "passing-space": 60 * INCH,
    "passing-interval": 200 * FOOT,
    "pull-clearance": 60 * INCH,
    "latch-clearance": 18 * INCH,
    "ramp-width": 36 * INCH,
    "ramp-landing": 60 * INCH,
    "main-aisle": 42 * INCH,
    "side-aisle": 36 * INCH,
    accessway: 12 * INCH,
    "row-gap": 12 * INCH,
    "dead-end": 20 * FOOT,
    "common-path": 30 * FOOT,
    "travel-distance": (sprinklers ? 250 : 200) * FOOT,
    "exit-width": 32 * INCH,
  }),
  rules: {
    ...EVERYWHERE,
    "door-width": { source: "ADA 404.2.3", grade: "second", says: "32 in clear" },
    "route-width": {
      source: "ADA 403.5.1",
      grade: "read",
      says: "36 in; 32 in for up to 24 in, with 48 in between such pinches. Also to each stage (ADA 206.2.6), toilet, bar and buffet, and to a wheelchair standing 31 in out from its table (ADA 305.3, 902; second)",
    },
    "step-free-exit": { source: "ADA 403.5.1", grade: "read", says: "The same route back out to a step-free exit" },
    "u-turn": {
      source: "ADA 403.5.2",
      grade: "read",
      says: "Round something under 48 in wide: 42 in each side and 48 in at the turn, unless the turn has 60 in",
    },
    "passing-space": { source: "ADA 403.5.3", grade: "read", says: "A 60 in square at least every 200 ft" },
    "turning-space": { source: "ADA 304.3", grade: "read", says: "A 60 in circle, or a T within a 60 in square" },
    "door-clearance": {
      source: "ADA 404.2.4.1",
      grade: "read",
      says: "To pull: 60 in deep and 18 in past the latch. To push: 48 in deep, which is the door's apron",
    },
    ramp: { source: "ADA 405", grade: "read", says: "1:12, 36 in wide, with landings of 60 in" },
    "wheelchair-places": {
      source: "ADA 226, 221.2.1.1, IBC 1109.2.2.1",
      grade: "read",
      says: "5% of places at tables, spread out; in rows from 1 space for 4 seats to 6 for 500, and so on. Advice unless the furniture is fixed",
    },
    "wheelchair-space": {
      source: "ADA 802.1, 221.3",
      grade: "read",
      says: "36 in wide (33 in a pair) and 48 in deep (60 from the side), with a companion seat",
    },
    accessway: {
      source: "IBC 1030.13.1.1",
      grade: "second",
      says: "From each seat to an aisle of 42 in, or 36 in with seats on one side (IBC 1030.9.1): 12 in, plus 0.5 in for each foot beyond 12 ft; none for 6 ft serving up to 4. Widths start 19 in from a seated edge (IBC 1030.13.1)",
    },
    row: {
      source: "IBC 1030.13.2",
      grade: "read",
      says: "12 in clear, plus 0.3 in a seat over 14 with two aisles (100 seats at most) or 0.6 in a seat over 7 with one (second); 22 in is always enough",
    },
    "dead-end": { source: "IBC 1030.9.5", grade: "second", says: "20 ft (from one source)" },
    "common-path": {
      source: "IBC 1030.8, 1030.13.1.2",
      grade: "read",
      says: "30 ft from any seat to a choice of two exits; 75 ft in rows serving under 50 (second). Floorproof also allows 75 ft where one exit is enough, and for people who stand",
    },
    "exit-count": {
      source: "IBC 1006.2.1",
      grade: "second",
      says: "1 up to 49 people, 2 to 500, 3 to 1,000, then 4. Net ft² each (IBC 1004.5): standing 5, chairs 7, tables 15, classroom 20; clinic 100 gross",
    },
    "exit-capacity": {
      source: "IBC 1005.3.2",
      grade: "read",
      says: "0.2 in a person; 0.15 in with both sprinklers and voice alarm",
    },
    "exit-loss": { source: "IBC 1005.5", grade: "second", says: "Half the capacity remains with any one exit lost" },
    "main-exit": {
      source: "IBC 1030.2, 1030.3",
      grade: "second",
      says: "Over 300 people: the main exit takes half, and so do the others",
    },
    "exit-separation": {
      source: "IBC 1007.1.1",
      grade: "read",
      says: "Half the longest diagonal; a third with sprinklers",
    },
    "travel-distance": { source: "IBC 1017.2", grade: "second", says: "200 ft; 250 ft with sprinklers" },
  },
  notChecked: [
    "Anything with height: signs, handrails, sight lines and headroom.",
    "How many people each aisle carries.",
    "How wheelchair spaces are spread among rows.",
  ],

  turning: "circle",
  teeArm: 36 * INCH,
  shortPinches: true,
  amenities: true,
  uTurn: { roundLessThan: 48 * INCH, approach: 42 * INCH, turn: 48 * INCH, waivedAt: 60 * INCH },
  wheelchairPlaces: {
    atTables: (seats) => Math.ceil(seats / 20),
    inRows: (seats) =>
      SPACES.find(([most]) => seats <= most)?.[1] ??
      (seats <= 5000 ? 6 + Math.ceil((seats - 500) / 150) : 36 + Math.ceil((seats - 5000) / 200)),
    pooled: false,
    bindsLooseFurniture: false,
  },
  wheelchairSpace: { width: 36 * INCH, widthInPair: 33 * INCH, depth: 48 * INCH, depthFromSide: 60 * INCH },
  accessway: { freeLength: 12 * FOOT, perStep: 0.5 * INCH, step: FOOT, exemptLength: 6 * FOOT, exemptPeople: 4 },
  rows: {
    oneEnd: { free: 7, perSeat: 0.6 * INCH, most: Infinity },
    bothEnds: { free: 14, perSeat: 0.3 * INCH, most: 100 },
    widestGap: 22 * INCH,
  },
  inRows: { "common-path": 75 * FOOT, servingUnder: 50 },
  offSeats: { "common-path": 75 * FOOT },
  cites: { stage: "ADA 206.2.6", aisle: "IBC 1030.9.1" },
  escape: {
    areaEach: {
      standing: squareFeet(5),
      chairs: squareFeet(7),
      tables: squareFeet(15),
      classroom: squareFeet(20),
      outpatient: { ...squareFeet(100), gross: true },
    },
    mostPeople: [49, 500, 1000],
    capacity: (width, { sprinklers, voiceAlarm }) => width / ((sprinklers && voiceAlarm ? 0.15 : 0.2) * INCH),
    afterLoss: 0.5,
    mainExitAbove: 300,
    separation: ({ sprinklers }) => (sprinklers ? 1 / 3 : 1 / 2),
  },
};
