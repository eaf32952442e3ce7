import type { Clause, Pack, RuleName } from "./pack.ts";

const own = (name: RuleName, says: string): Clause => ({
  source: `Floorproof essentials: ${name}`,
  grade: "own",
  says,
});

/** The rules that every pack has. */
export const EVERYWHERE = {
  journey: own("journey", "Each leg of a journey is as wide as a wheelchair route, or as the journey's own width"),
  ramp: own("ramp", "A ramp steeper than 1:12 needs a look"),
  "keep-clear": own("keep-clear", "No furniture in a keep-clear zone or in the apron before a door"),
  overlap: own("overlap", "Nothing reaches over 1 mm into anything else, or out of the room"),
  seating: own("seating", "Hard seating rules hold, and no table has more guests than seats"),
};

export const AISLE_WIDTH = own("aisle-width", "A way this wide leads from every table and block of chairs to an exit");

export const TABLE_SPACING = own("table-spacing", "Seated tables stand as far apart as the plan's own limit says");

export const OWN_LIMITS = own("limits", "Every limit that the plan sets is one that its pack checks");

export const SCALE = own("scale", "A person has confirmed one known length of a room that comes from a drawing");

export const essentials: Pack = {
  title: "Essentials",
  basis: "Floorproof's own figures, for use anywhere",
  limits: () => ({
    "route-width": 915,
    "turning-space": 1525,
    "door-width": 815,
    "door-apron": 1500,
    "chair-depth": 500,
    "aisle-width": 450,
  }),
  rules: {
    "door-width": own("door-width", "An exit, and a step-free entrance of 815 mm; 815 mm for inner doors on a route"),
    "route-width": own("route-width", "915 mm from an entrance to each station, accessible table and wheelchair user"),
    "turning-space": own("turning-space", "A free circle of 1525 mm on each station"),
    "aisle-width": AISLE_WIDTH,
    ...EVERYWHERE,
  },
  notChecked: ["Escape capacity: the number and width of exits, and the distance to them."],
  turning: "circle",
};
