import type { Plan } from "../../src/plan/plan.ts";
import { smallHall } from "./small-hall.ts";

/** Where the bar leaves room to walk into the far room, but not to wheel. */
export const ACROSS_THE_WAY = { x: 10_000, y: 7_900 };

/**
 * A hall parted by a wall that stops 2.8 m short, with a table on each side and a bar out of the way. Rose, who uses a
 * wheelchair, sits in the far room with Tom, whom she must sit with, and Ann.
 */
export const twoRooms = (bar = { x: 3000, y: 7900 }): Plan =>
  smallHall({
    name: "Two rooms",
    room: {
      outline: [
        [0, 0],
        [18000, 0],
        [18000, 9000],
        [0, 9000],
      ],
    },
    items: [
      { id: "door", type: "door", x: 0, y: 4500, width: 1600, entrance: true, exit: true, stepFree: true },
      {
        id: "partition",
        type: "wall",
        points: [
          [10000, 0],
          [10000, 6200],
        ],
        thickness: 100,
      },
      { id: "near", type: "table", shape: "round", x: 5500, y: 3000, width: 1500, seats: 4, label: "Oak" },
      { id: "far", type: "table", shape: "round", x: 14000, y: 3000, width: 1500, seats: 4, label: "Elm" },
      { id: "bar", type: "fixture", role: "bar", shape: "rect", width: 700, depth: 2000, label: "Bar", ...bar },
    ],
    guests: [
      { id: "rose", name: "Rose", wheelchair: true, table: "far", seat: 3 },
      { id: "tom", name: "Tom", table: "far", seat: 4 },
      { id: "ann", name: "Ann", table: "far", seat: 1 },
      { id: "bob", name: "Bob", table: "near", seat: 1 },
    ],
    rules: [{ id: "couple", type: "together", guests: ["rose", "tom"] }],
  });
