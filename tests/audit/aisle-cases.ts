import { box, chairs, entrance, exit, room, round } from "../support/rooms.ts";
import { barrier, crossing, FT, IN, trestle } from "./support.ts";

const TABLES = { venue: { use: "tables" } };
const CHAIRS = { venue: { use: "chairs" } };

/** Two tables that run out from the west wall with their chairs back to back, some way from edge to edge. */
export const backToBack = (pack, length, apart, { seats = 2 * Math.round(length / (2 * FT)), ...extra } = {}) =>
  room(
    pack,
    length + 4000,
    9000,
    [
      entrance("in", length + 4000, 1500),
      exit("out", length + 4000, 7500),
      trestle("a", length / 2, 4500 - apart / 2 - 381, { width: length, seats }),
      trestle("b", length / 2, 4500 + apart / 2 + 381, { width: length, seats }),
    ],
    { ...TABLES, ...extra },
  );

/** One block with a clear way before it and behind it. An aisle of no width puts that end at the wall. */
export function block(
  pack,
  perRow,
  { rowGap = 450, left = 2000, right = 2000, rows = 3, seatWidth = 500, ...extra } = {},
) {
  const [width, depth] = [left + perRow * seatWidth + right, 6000 + rows * (500 + rowGap)];
  const items = [entrance("in", width / 2, 0), exit("out", width / 2, depth)];
  return room(pack, width, depth, [...items, chairs("block", left, 3000, rows, perRow, { rowGap, seatWidth })], {
    ...CHAIRS,
    ...extra,
  });
}

/** Two blocks of five a row, from wall to wall but for a centre aisle, with some floor behind them. */
export function centreAisle(aisle, { rows = 3, rowGap = 450, behind = 3000, pack = "us" } = {}) {
  const [width, depth] = [5000 + aisle, 3000 + rows * (500 + rowGap) - rowGap + behind];
  const doors = [entrance("in", 0, 1500), exit("out", width, 1500)];
  const blocks = [
    chairs("left", 0, 3000, rows, 5, { rowGap }),
    chairs("right", 2500 + aisle, 3000, rows, 5, { rowGap }),
  ];
  return room(pack, width, depth, [...doors, ...blocks], CHAIRS);
}

/** A table for one whose chair backs on to the only door, the middle of the chair some way from it. */
export function farSeat(pack, length, venue = {}, doorFields = {}) {
  const chair = pack === "us" ? 19 * IN : 500;
  const table = trestle("t", length + chair / 2 + 300, 3000, { width: 600, depth: 600, seats: 1, sides: ["left"] });
  return room(pack, length + 2000, 6000, [entrance("in", 0, 3000, 1800, doorFields), table], {
    venue: { use: "tables", ...venue },
  });
}

/** The same for a lone row of five that faces the door. Its end seats are 1 m off the door's line. */
function farRow(pack, length, extraPeople = 0) {
  const x = Math.sqrt((length - 250 - 150) ** 2 - 1000 ** 2) + 250 + 150;
  const row = { ...chairs("row", 0, 0, 1, 5), x, y: 3000, rotation: 270 };
  return room(pack, length + 2000, 6000, [entrance("in", 0, 3000), row], { venue: { use: "chairs", extraPeople } });
}

/** A table whose only seat is at the far end of a passage 600 mm wide, measured from the middle of the chair. */
const upAPassage = (pack) => (length) =>
  room(
    pack,
    4000 + length + 850,
    8000,
    [
      entrance("in", 0, 4000),
      ...barrier(4000, 600, length + 850),
      trestle("t", 4000 + length + 550, 4000, { width: 600, depth: 600, seats: 1, sides: ["left"] }),
    ],
    TABLES,
  );

/** Chairs with their backs to the north wall, which can be left only along the table, eastward. */
const againstTheWall = (length, seats) =>
  room(
    "us",
    8000,
    8000,
    [entrance("in", 8000, 4000), trestle("t", length / 2, 19 * IN + 381, { width: length, seats, sides: ["top"] })],
    TABLES,
  );

const behindAScreen = (gap) => {
  const plan = block("us", 5, { rows: 1, rowGap: 0 });
  return { ...plan, items: [...plan.items, box("screen", 2000, 2900 - gap, 4500, 3000 - gap)] };
};

/** As `ACCESS_CASES`. */
export const AISLE_CASES = [
  [
    "aisle-width",
    "essentials",
    (gap) => crossing("essentials", [...barrier(3000, gap), round("t", 8000, 4000)]),
    450,
    449,
  ],
  ["accessway", "8 ft tables back to back", (apart) => backToBack("us", 8 * FT, apart), 50 * IN, 50 * IN - 1],
  ["accessway", "20 ft tables back to back", (apart) => backToBack("us", 20 * FT, apart), 54 * IN, 54 * IN - 1],
  ["accessway", "12 ft tables back to back", (apart) => backToBack("us", 12 * FT, apart), 50 * IN, 50 * IN - 1],
  ["accessway", "14 ft tables back to back", (apart) => backToBack("us", 14 * FT, apart), 51 * IN, 51 * IN - 1],
  ["accessway", "people in a squeeze", (seats) => againstTheWall(1500, seats), 4, 5],
  ["accessway", "the length of a squeeze", (length) => againstTheWall(2 * length, 1), 1670, 1680],
  ["accessway", "uk", (apart) => backToBack("uk", 8 * FT, apart), 1300, 1299],
  ["accessway", "de", (apart) => backToBack("de", 8 * FT, apart), 1400, 1399],
  ["accessway", "de, to an aisle", upAPassage("de"), 10_000, 10_001],
  ["accessway", "uk, to a gangway", upAPassage("uk"), 7000, 7001, "review"],
  ["table-spacing", "de", (apart) => backToBack("de", 8 * FT, apart), 1500, 1499, "advice"],
  ["row", "14 with two aisles", (rowGap) => block("us", 14, { rowGap }), 12 * IN, 304],
  ["row", "25 with two aisles", (rowGap) => block("us", 25, { rowGap }), 15.3 * IN, 388],
  ["row", "7 with one aisle", (rowGap) => block("us", 7, { rowGap, left: 0 }), 12 * IN, 304],
  ["row", "12 with one aisle", (rowGap) => block("us", 12, { rowGap, left: 0 }), 15 * IN, 380],
  ["row", "22 in is always enough", (rowGap) => block("us", 100, { rowGap }), 22 * IN, 558],
  ["row", "the gap before the first", behindAScreen, 12 * IN, 304],
  ["row", "an aisle with seats on one side", (right) => block("us", 5, { left: 0, right }), 36 * IN, 913],
  ["row", "an aisle with seats on both sides", (aisle) => centreAisle(aisle), 42 * IN, 1066],
  ["row", "uk gangway", (right) => block("uk", 5, { left: 0, right }), 1050, 1049],
  ["row", "uk seatway", (rowGap) => block("uk", 14, { rowGap }), 300, 299],
  ["row", "uk, 300 mm with two gangways", (seats) => block("uk", seats, { rowGap: 300 }), 14, 15],
  ["row", "uk, 300 mm with one gangway", (seats) => block("uk", seats, { rowGap: 300, left: 0 }), 7, 8],
  ["row", "uk, a wider seatway", (seats) => block("uk", seats), 14, 15, "review"],
  ["row", "de aisle", (right) => block("de", 5, { left: 0, right }), 1200, 1199],
  ["row", "de gap", (rowGap) => block("de", 20, { rowGap }), 400, 399],
  ["row", "de seat width", (seatWidth) => block("de", 10, { seatWidth }), 500, 499],
  ["row", "de seat width, in a lone row", (seatWidth) => block("de", 10, { seatWidth, rows: 1 }), 500, 499],
  ["row", "de with two aisles", (seats) => block("de", seats), 20, 21],
  ["row", "de with one aisle", (seats) => block("de", seats, { left: 0 }), 10, 11],
  ["row", "de rows in a block", (rows) => block("de", 10, { rows }), 30, 31],
  ["dead-end", "a centre aisle", (rowGap) => centreAisle(1100, { rows: 8, rowGap, behind: 0 }), 397, 398],
  ["common-path", "us", (length) => farSeat("us", length, { extraPeople: 60 }), 30 * FT, 30 * FT + 1],
  [
    "common-path",
    "us, where one exit is enough",
    (length) => ({
      ...farSeat("us", length),
      venue: { use: "outpatient" },
      room: {
        outline: [
          [0, 2000],
          [length + 700, 2000],
          [length + 700, 4000],
          [0, 4000],
        ],
      },
    }),
    70 * FT,
    75 * FT + 1,
  ],
  ["common-path", "us, rows that serve under 50", (length) => farRow("us", length, 60), 75 * FT - 2, 75 * FT + 2],
  ["common-path", "uk", (length) => farSeat("uk", length), 18_000, 18_001],
  ["common-path", "uk rows", (length) => farRow("uk", length), 15_000, 15_001],
  ["travel-distance", "us", (length) => farSeat("us", length), 200 * FT, 200 * FT + 1],
  [
    "travel-distance",
    "us, sprinklered",
    (length) => farSeat("us", length, { sprinklers: true }),
    250 * FT,
    250 * FT + 1,
  ],
  ["travel-distance", "us, past the door", (onward) => farSeat("us", 100 * FT, {}, { onward }), 100 * FT, 100 * FT + 1],
  ["travel-distance", "uk", (length) => farSeat("uk", length), 45_000, 45_001],
  ["travel-distance", "uk rows", (length) => farRow("uk", length), 32_000, 32_001],
  ["travel-distance", "de", (length) => farSeat("de", length, {}, { onward: 20_000 }), 30_000, 30_001],
  ["travel-distance", "de, by height", (ceilingHeight) => farSeat("de", 35_000, { ceilingHeight }), 7500, 7499],
  ["travel-distance", "de, at most", (length) => farSeat("de", length, { ceilingHeight: 40_000 }), 60_000, 60_001],
];
