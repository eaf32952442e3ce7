import {
  box,
  chairs,
  corners,
  door,
  entrance,
  exit,
  room,
  round,
  station,
  wall,
  wheelchairSpace,
} from "../support/rooms.ts";
import { barrier, crossing, FT, IN, withFields, withItems } from "./support.ts";

/** Two lanes either side of a partition, joined past its tip. */
export const switchback = ({ lane = 42 * IN, turn = 48 * IN, partition = 100 }) =>
  room("us", 6000 + turn, 2 * lane + partition, [
    entrance("in", 0, lane / 2, 900),
    box("partition", 0, lane, 6000, lane + partition),
    station("desk", 1000, 1.5 * lane + partition),
  ]);

export const corridor = (pack, length, width = 1300) =>
  room(pack, length + 1000, width, [entrance("in", 0, width / 2, 1000), station("desk", length, width / 2)]);

/** A stage 300 mm high along the top of the room, with a ramp down from it. */
export const ramped = (pack, { run = 3600, width = 1300, floor = 3000 } = {}) =>
  room(pack, 10000, 3000 + run + floor, [
    entrance("in", 0, 5000),
    { id: "stage", type: "platform", outline: corners(0, 0, 10000, 3000), height: 300 },
    { id: "ramp", type: "ramp", x: 6000, y: 3000 + run / 2, width, depth: run },
  ]);

export const partitioned = (pack, width, extra = {}) =>
  crossing(pack, [wall("wall", [6000, 0], [6000, 8000]), door("inner", 6000, 4000, width, { swing: "none" })], extra);

/** The door is hinged on its north side, so its latch is at y = 4500. */
export const pulled = (...items) =>
  withFields(crossing("us", items), "in", { width: 1000, swing: "in", hinge: "left" });

const nearWall = (pack) => (size) => withFields(crossing(pack), "desk", { x: 12000 - size / 2 });
const entranceOf = (pack, venue) => (width) => withFields(crossing(pack, [], { venue }), "in", { width });
const journey = (width) => ({ journeys: [{ id: "j", stops: ["in", "desk"], ...(width && { width }) }] });

/** A stem that runs north from the desk, between two fixtures that leave a bar of 36 in below them. */
const tee = (arm) =>
  crossing("us", [
    box("left", 9000, 2000, 10500 - arm / 2, 4000 - 6 * IN),
    box("right", 10500 + arm / 2, 2000, 12000, 4000 - 6 * IN),
    box("below", 9000, 4000 + 30 * IN, 12000, 6000),
  ]);

const besideChair = (...spaces) => crossing("us", [chairs("companion", 4500, 2500, 1, 1), ...spaces]);

const pair = (width) =>
  withItems(
    besideChair(wheelchairSpace("one", 5000, 2000, width), wheelchairSpace("two", 5000 + width, 2000, width)),
    chairs("second", 5000 + 2 * width, 2500, 1, 1),
  );

/** Its front and back are shut in, so it is entered from the side. */
const sideEntry = (depth) =>
  crossing("us", [wheelchairSpace("space", 5000, 0, 950, depth), box("rail", 5000, depth, 5950, depth + 100)]);

const dining = (pack, tables, places, fixed) =>
  room(pack, 4000 + 4500 * tables, 8000, [
    entrance("in", 0, 4000),
    ...Array.from({ length: tables }, (_, i) =>
      round(`t${i}`, 4000 + 4500 * i, 4000, { fixed, accessible: i < places - 1 || (places > 0 && i === tables - 1) }),
    ),
  ]);

/** Rule, what is varied, the plan for a value, a value just inside, one just outside, and the level there if not `fail`. */
export const ACCESS_CASES = [
  ["route-width", "essentials", (gap) => crossing("essentials", barrier(5000, gap)), 915, 914],
  ["route-width", "us", (gap) => crossing("us", barrier(5000, gap)), 36 * IN, 913],
  ["route-width", "uk", (gap) => crossing("uk", barrier(5000, gap)), 1200, 1199],
  ["route-width", "de", (gap) => crossing("de", barrier(5000, gap)), 1200, 1199],
  ["route-width", "a pinch's width", (gap) => crossing("us", barrier(5000, gap, 600)), 32 * IN, 812],
  ["route-width", "a pinch's length", (length) => crossing("us", barrier(5000, 850, length)), 24 * IN, 611],
  [
    "route-width",
    "the spacing of pinches",
    (spacing) => crossing("us", [...barrier(4000, 850, 500), ...barrier(4500 + spacing, 850, 500)]),
    48 * IN,
    1218,
  ],
  ["route-width", "a wheelchair space entered from the side", sideEntry, 60 * IN, 1523],
  [
    "route-width",
    "the room behind a wheelchair at a table",
    (behind) => crossing("us", [round("t", 6000, behind + 31 * IN + 915, { wheelchairSeats: [1] })]),
    36 * IN,
    913,
  ],
  [
    "step-free-exit",
    "the way out",
    (gap) =>
      room("uk", 12000, 8000, [
        door("in", 0, 4000, 1800, { entrance: true }),
        station("desk", 3000, 4000),
        ...barrier(6000, gap),
        exit("out", 12000, 4000),
      ]),
    1200,
    1199,
  ],
  ["door-width", "essentials", entranceOf("essentials"), 815, 814],
  ["door-width", "us", entranceOf("us"), 32 * IN, 812],
  ["door-width", "uk", entranceOf("uk"), 1000, 999],
  ["door-width", "uk, existing", entranceOf("uk", { existingBuilding: true }), 775, 774],
  ["door-width", "de", entranceOf("de"), 900, 899],
  ["door-width", "essentials, inner", (width) => partitioned("essentials", width), 815, 814],
  ["door-width", "uk, inner", (width) => partitioned("uk", width), 800, 799],
  [
    "door-width",
    "uk, inner, existing",
    (width) => partitioned("uk", width, { venue: { existingBuilding: true } }),
    750,
    749,
  ],
  ["door-clearance", "depth to pull", (depth) => pulled(box("bin", depth, 3800, depth + 400, 4200)), 60 * IN, 1522],
  ["door-clearance", "past the latch", (past) => pulled(box("bin", 0, 4500 + past, 400, 5500)), 18 * IN, 455],
  [
    "keep-clear",
    "depth to push",
    (depth) => crossing("us", [box("bin", depth, 3800, depth + 400, 4200)]),
    48 * IN,
    1217,
  ],
  [
    "keep-clear",
    "apron",
    (depth) => crossing("essentials", [box("bin", depth, 3800, depth + 400, 4200)]),
    1499.5,
    1498,
  ],
  [
    "keep-clear",
    "zone, chairs included",
    (y) =>
      crossing("essentials", [
        { id: "lane", type: "zone", use: "keep-clear", outline: corners(3000, 0, 9000, 1000) },
        round("t", 6000, y),
      ]),
    2415,
    2413,
  ],
  [
    "overlap",
    "two tables",
    (apart) => crossing("essentials", [round("a", 4000, 2000), round("b", 4000 + apart, 2000)]),
    2829.5,
    2828,
  ],
  ["overlap", "the wall", (y) => crossing("essentials", [round("a", 4000, y)]), 1414.5, 1413],
  ["turning-space", "essentials", nearWall("essentials"), 1525, 1524],
  [
    "turning-space",
    "us",
    (size) => withItems(nearWall("us")(size), box("counter", 9000, 2000, 12000 - size, 6000)),
    60 * IN,
    1523,
  ],
  ["turning-space", "uk", nearWall("uk"), 1500, 1499],
  ["turning-space", "de", nearWall("de"), 1500, 1499],
  ["turning-space", "a T", tee, 36 * IN, 913],
  ["u-turn", "the lanes", (lane) => switchback({ lane }), 42 * IN, 1066],
  ["u-turn", "the turn", (turn) => switchback({ turn }), 48 * IN, 1218],
  ["u-turn", "the waiver", (turn) => switchback({ lane: 36 * IN, turn }), 60 * IN, 1523],
  ["u-turn", "what is turned round", (partition) => switchback({ lane: 950, turn: 950, partition }), 48 * IN, 1218],
  ["passing-space", "us interval", (length) => corridor("us", length), 200 * FT, 200 * FT + 1],
  ["passing-space", "uk interval", (length) => corridor("uk", length), 50_000, 50_001, "review"],
  ["passing-space", "de interval", (length) => corridor("de", length), 15_000, 15_001],
  ["passing-space", "us size", (width) => corridor("us", 70_000, width), 60 * IN, 1523],
  ["passing-space", "de size", (width) => corridor("de", 20_000, width), 1800, 1799],
  ["ramp", "slope", (run) => ramped("us", { run }), 3600, 3599],
  ["ramp", "slope, where no figure is cited", (run) => ramped("uk", { run }), 3600, 3599, "review"],
  ["ramp", "width", (width) => ramped("us", { width }), 36 * IN, 913],
  ["ramp", "landing", (floor) => ramped("us", { floor }), 60 * IN, 1522],
  ["journey", "a wheelchair", (gap) => crossing("essentials", barrier(5000, gap), journey()), 915, 914],
  [
    "journey",
    "a stretcher, with no pinch allowed",
    (gap) => crossing("us", barrier(5000, gap, 100), journey(900)),
    900,
    899,
  ],
  ["journey", "a stretcher in a door", (width) => partitioned("us", width, journey(1100)), 1100, 1099],
  ["journey", "a trolley in a door", (width) => partitioned("us", width, journey(600)), 600, 599],
  ["wheelchair-space", "width", (width) => besideChair(wheelchairSpace("one", 5000, 2000, width)), 36 * IN, 913],
  ["wheelchair-space", "width in a pair", pair, 33 * IN, 837],
  ["wheelchair-space", "depth", (depth) => besideChair(wheelchairSpace("one", 5000, 2000, 950, depth)), 48 * IN, 1218],
  ["wheelchair-space", "companion", (apart) => besideChair(wheelchairSpace("one", 5000 + apart, 2000)), 149, 151],
  ["wheelchair-places", "5% at fixed tables", (places) => dining("us", 5, places, true), 3, 2],
  ["wheelchair-places", "5% at loose tables", (places) => dining("us", 5, places, false), 3, 2, "advice"],
  ["wheelchair-places", "de, at least 2", (places) => dining("de", 5, places, false), 2, 1],
  ["wheelchair-places", "de, 1%", (tables) => dining("de", tables, 2, false), 20, 21],
];
