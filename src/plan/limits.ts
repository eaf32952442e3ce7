const least = (label: string): { label: string; bound: "least" | "most" } => ({ label, bound: "least" });
const most = (label: string): { label: string; bound: "least" | "most" } => ({ label, bound: "most" });

/** Every length that a pack may set and a plan's `limits` may replace, and whether it is a least or a most. */
export const LIMITS = {
  "route-width": least("Wheelchair route"),
  "turning-space": least("Turning space"),
  "door-width": least("Door for a wheelchair"),
  "door-apron": least("Clear before a door"),
  "chair-depth": least("Chair depth"),
  "aisle-width": least("Way out from every table"),
  "entrance-width": least("Public entrance"),
  "wheelchair-depth": least("Wheelchair, out from its table"),
  "pinch-width": least("Short pinch in a route"),
  "pinch-length": most("Length of a pinch"),
  "pinch-spacing": least("Between two pinches"),
  "passing-space": least("Passing space"),
  "passing-interval": most("Between passing spaces"),
  "pull-clearance": least("Pull side of a door"),
  "latch-clearance": least("Past a door's latch"),
  "ramp-width": least("Ramp width"),
  "ramp-landing": least("Ramp landing"),
  "main-aisle": least("Aisle, seats on both sides"),
  "side-aisle": least("Aisle, seats on one side"),
  accessway: least("Between chair backs"),
  "row-gap": least("Between rows"),
  "table-spacing": least("From table to table"),
  "aisle-distance": most("From a seat to an aisle"),
  "dead-end": most("Dead-end aisle"),
  "common-path": most("To a choice of ways out"),
  "travel-distance": most("Travel to an exit"),
  "exit-width": least("Exit width"),
};

export type LimitName = keyof typeof LIMITS;
export const LIMIT_NAMES = Object.keys(LIMITS) as LimitName[];

/** In millimetres. Every pack sets these five; it sets the others only if it has a rule that uses them. */
export type Limits = Record<"route-width" | "turning-space" | "door-width" | "door-apron" | "chair-depth", number> &
  Partial<Record<LimitName, number>>;
