import type { Plan } from "../../src/plan/plan.ts";

/** A sound room with an entrance, a desk's station and two rounds. `extra` replaces whole fields. */
export const smallHall = (extra: Partial<Plan> = {}): Plan => ({
  format: "floorproof",
  version: 1,
  name: "Small hall",
  pack: "essentials",
  room: {
    outline: [
      [0, 0],
      [14000, 0],
      [14000, 9000],
      [0, 9000],
    ],
  },
  items: [
    { id: "door", type: "door", x: 0, y: 4500, width: 1600, entrance: true, exit: true, stepFree: true },
    { id: "desk", type: "station", x: 12500, y: 4500 },
    { id: "t1", type: "table", shape: "round", x: 5000, y: 2200, width: 1500, seats: 8, label: "Oak" },
    { id: "t2", type: "table", shape: "round", x: 9000, y: 6800, width: 1500, seats: 8, label: "Elm" },
  ],
  ...extra,
});

export const withItem = (plan: Plan, id: string, fields: object): Plan => ({
  ...plan,
  items: plan.items.map((item) => (item.id === id ? { ...item, ...fields } : item)),
});

/** The small hall with Oak standing in its doorway. */
export const blockedHall = (): Plan => withItem(smallHall(), "t1", { x: 1600, y: 4500 });
