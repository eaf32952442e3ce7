import type { LimitName, Limits } from "../../plan/limits.ts";
import type { Use, Venue } from "../../plan/venue.ts";

/** Every rule, with its title in a venue's words. */
export const RULE_TITLES = {
  scale: "Scale of the drawing",
  "door-width": "Doors",
  "route-width": "Wheelchair route",
  "step-free-exit": "Step-free way out",
  journey: "Journey",
  "u-turn": "U-turn",
  "passing-space": "Passing space",
  "turning-space": "Turning space",
  "door-clearance": "Room to open a door",
  ramp: "Ramp",
  "wheelchair-places": "Wheelchair places",
  "wheelchair-space": "Wheelchair space",
  "aisle-width": "Aisle to an exit",
  accessway: "From seat to aisle",
  row: "Rows of chairs",
  "dead-end": "Dead end",
  "common-path": "Choice of ways out",
  "table-spacing": "Table spacing",
  "exit-count": "Number of exits",
  "exit-capacity": "Width of exits",
  "exit-loss": "Losing an exit",
  "main-exit": "Main exit",
  "exit-separation": "Exits apart",
  "travel-distance": "Distance to an exit",
  "keep-clear": "Keep clear",
  overlap: "Overlap",
  seating: "Seating",
  limits: "Own limits",
};
export type RuleName = keyof typeof RULE_TITLES;

/** Where a rule's figures come from. */
export interface Clause {
  /** Cited by each finding. */
  source: string;
  /** `read`: the clause's wording was seen. `second`: a guide gave the figure. `own`: no code; Floorproof chose it. */
  grade: "read" | "second" | "own";
  /** The figures in words, for the manual. */
  says: string;
}

/** How long a row of chairs may be, with aisles at one end or at both. */
export interface RowLimit {
  /** Seats that the least gap serves. */
  free: number;
  /** The gap that each further seat adds; absent where no figure is known. */
  perSeat?: number;
  most: number;
}

/** A pack is data: which rules apply, under which clauses, and with which figures. Lengths are millimetres. */
export interface Pack {
  title: string;
  /** The codes that it draws on. */
  basis: string;
  rules: Partial<Record<RuleName, Clause>>;
  /** `seats` counts those of the whole plan. */
  limits(venue: Venue, seats: { atTables: number; inRows: number }): Limits;
  /** What no plan is checked for under this pack. */
  notChecked: string[];

  /** The shape of a turning space. */
  turning: "circle" | "square";
  /** The width of the arms of a T, where one will do for turning or passing. */
  teeArm?: number;
  /** Whether a route may narrow as the `pinch-` limits say. */
  shortPinches?: boolean;
  /** Limits for which the code's own figure is not known. Breaking one needs a look. */
  unconfirmed?: LimitName[];
  /** Clauses that some findings cite in place of their rule's. */
  cites?: { stage?: string; aisle?: string };
  /** Whether a wheelchair must get to every stage, toilet, bar and buffet, station or no station. */
  amenities?: boolean;
  uTurn?: { roundLessThan: number; approach: number; turn: number; waivedAt: number };
  wheelchairPlaces?: {
    /** How many are needed among so many seats. */
    atTables(seats: number): number;
    inRows(seats: number): number;
    /** Whether the two counts are one, over all the seats. */
    pooled: boolean;
    bindsLooseFurniture: boolean;
  };
  wheelchairSpace?: { width: number; widthInPair: number; depth: number; depthFromSide: number };
  /** An accessway widens with its length, but a short stretch for a few people needs no width. */
  accessway?: { freeLength: number; perStep: number; step: number; exemptLength: number; exemptPeople: number };
  rows?: { oneEnd: RowLimit; bothEnds: RowLimit; widestGap?: number; seatWidth?: number; mostRows?: number };
  /** Limits that differ for seats in rows. With `servingUnder`, only where fewer people than that share the way. */
  inRows?: { "common-path"?: number; "travel-distance"?: number; servingUnder?: number };
  /** Limits that differ for people who are not in a seat. */
  offSeats?: { "common-path"?: number };
  /** The least angle, in degrees, between two exits that are a real choice. */
  choiceAngle?: number;
  escape?: Escape;
}

export interface Escape {
  /** Square millimetres a person; `gross` takes nothing off for walls and columns. */
  areaEach: Record<Use, { area: number; gross?: boolean }>;
  /** The most people for one exit, for two, and so on. */
  mostPeople?: number[];
  /** How many people one exit of a clear width serves. */
  capacity(width: number, venue: Venue): number;
  /** Up to this load, any one exit is enough. */
  anyExitServes?: number;
  /** Whether travel is measured to the room's door, and not on to the building's. */
  travelEndsAtDoor?: boolean;
  /** The share of the load that must still be served when the largest exit is lost. */
  afterLoss?: number;
  /** Above this load the main exit takes half, and so do the others together. */
  mainExitAbove?: number;
  /** Two exits stand this share of the room's longest diagonal apart. */
  separation?(venue: Venue): number;
}
