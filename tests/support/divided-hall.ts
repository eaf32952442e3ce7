import type { Plan } from "../../src/plan/plan.ts";
import { smallHall } from "./small-hall.ts";

/**
 * A hall of 14 by 9 m that passes. A wall divides it but for 3 m at the bottom, which the piano can block. The only
 * step-free door is on the left, and the desk is on the right.
 */
export const dividedHall = (extra: Partial<Plan> = {}): Plan =>
  smallHall({
    name: "Divided hall",
    items: [
      {
        id: "front",
        type: "door",
        label: "Front door",
        x: 0,
        y: 4500,
        width: 1600,
        entrance: true,
        exit: true,
        stepFree: true,
        locked: true,
      },
      { id: "back", type: "door", label: "Back door", x: 14000, y: 7000, width: 1600, exit: true },
      {
        id: "wall",
        type: "wall",
        label: "Partition",
        points: [
          [7000, 0],
          [7000, 6000],
        ],
        thickness: 100,
      },
      { id: "piano", type: "fixture", label: "Piano", shape: "rect", x: 3500, y: 7750, width: 1000, depth: 2500 },
      { id: "register", type: "station", label: "Register", x: 4000, y: 2000 },
      { id: "desk", type: "station", label: "Desk", x: 12500, y: 4500 },
      { id: "oak", type: "table", label: "Oak", shape: "round", x: 10000, y: 2500, width: 1500, seats: 8 },
    ],
    ...extra,
  });

/** Where the piano leaves 500 mm between itself and the end of the wall. */
export const PIANO_IN_THE_GAP = { x: 7000, y: 7750 };
