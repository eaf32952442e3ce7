import { chairs, door, entrance, exit, room, wall } from "../support/rooms.ts";
import { FT, IN } from "./support.ts";

/** A small room with up to four exits of the given widths, the first an entrance, that must serve so many people. */
export function crowded(pack, people, widths, venue = {}) {
  const spots = [
    [0, 2500],
    [5000, 2500],
    [2500, 0],
    [2500, 5000],
  ];
  const doors = widths.map((width, i) => (i === 0 ? entrance : exit)(`d${i + 1}`, ...spots[i], width));
  return room(pack, 5000, 5000, doors, { venue: { use: "classroom", extraPeople: people, ...venue } });
}

/** 60 by 127 ft, with two exits in one long wall. */
export const exitsApart = (apart, venue = {}) =>
  room("us", 127 * FT, 60 * FT, [entrance("a", 2000, 0), exit("b", 2000 + apart, 0)], {
    venue: { use: "tables", ...venue },
  });

/** A hall of chairs whose inner doors open on to a lobby with exits to spare. */
export function behindALobby(pack, rows, perRow, widths) {
  const inner = widths.map((width, i) => door(`inner${i + 1}`, 4000, 2000 + 16000 * i, width));
  const exits = [entrance("a", 0, 3000, 4000), exit("b", 0, 10000, 4000), exit("c", 0, 17000, 4000)];
  const items = [...exits, wall("wall", [4000, 0], [4000, 20000]), ...inner, chairs("seats", 7000, 3000, rows, perRow)];
  return room(pack, 20000, 20000, items, { venue: { use: "classroom" } });
}

const wide = (count) => Array(count).fill(2400);
const BOTH = { sprinklers: true, voiceAlarm: true };

/** As `ACCESS_CASES`. */
export const ESCAPE_CASES = [
  ["exit-count", "us, one", (people) => crowded("us", people, wide(1)), 49, 50],
  ["exit-count", "us, two", (people) => crowded("us", people, wide(2)), 500, 501],
  ["exit-count", "us, three", (people) => crowded("us", people, wide(3)), 1000, 1001],
  ["exit-count", "uk, one", (people) => crowded("uk", people, wide(1)), 60, 61],
  ["exit-count", "uk, two", (people) => crowded("uk", people, wide(2)), 600, 601],
  ["exit-count", "us, the narrowest that counts", (width) => crowded("us", 50, [1000, width]), 32 * IN, 812],
  ["exit-count", "an inner room", (perRow) => behindALobby("us", 7, perRow, [1800]), 7, 8],
  ["exit-capacity", "185 people need 37 in", (width) => crowded("us", 185, [width]), 37 * IN, 939],
  ["exit-capacity", "us, 37 in", (people) => crowded("us", people, [37 * IN]), 185, 186],
  [
    "exit-capacity",
    "us, with sprinklers and voice alarm",
    (width) => crowded("us", 227, [width], BOTH),
    227 * 0.15 * IN,
    864,
  ],
  ["exit-capacity", "uk, 750 mm", (people) => crowded("uk", people, [849]), 60, 61],
  ["exit-capacity", "uk, 850 mm", (people) => crowded("uk", people, [1049]), 110, 111],
  ["exit-capacity", "uk, 1050 mm", (people) => crowded("uk", people, [1050]), 220, 221],
  ["exit-capacity", "uk, 1200 mm", (people) => crowded("uk", people, [1200]), 240, 241],
  ["exit-capacity", "1,200 people need 7.20 m", (width) => crowded("de", 1200, [2400, 2400, width]), 2400, 2399],
  ["exit-capacity", "de, 0.90 m", (people) => crowded("de", people, [900]), 200, 201],
  ["exit-capacity", "de, in steps", (people) => crowded("de", people, [1500]), 200, 201],
  [
    "exit-capacity",
    "de, between steps",
    (people) => crowded("de", people, [1500], { widthsBetweenSteps: true }),
    250,
    251,
  ],
  ["exit-capacity", "an inner room", (width) => behindALobby("de", 15, 20, [width]), 1800, 1799],
  ["exit-loss", "us", (people) => crowded("us", people, [2400, 36 * IN]), 360, 361],
  [
    "exit-loss",
    "doors of 1000, 1100 and 1200 mm serve 330",
    (people) => crowded("uk", people, [1000, 1100, 1200]),
    330,
    331,
  ],
  ["exit-loss", "three doors of 850 mm serve 220", (people) => crowded("uk", people, [850, 850, 850]), 220, 221],
  ["exit-loss", "an inner room", (width) => behindALobby("uk", 10, 12, [1800, width]), 1050, 1049],
  ["main-exit", "its half", (people) => crowded("us", people, [32 * IN, 2400]), 320, 321],
  ["main-exit", "the others", (people) => crowded("us", people, [2400, 36 * IN]), 360, 361],
  ["main-exit", "no others", (people) => crowded("us", people, [2400]), 300, 301],
  ["exit-separation", "70.23 ft", (apart) => exitsApart(apart), 70.23 * FT, 70.22 * FT],
  [
    "exit-separation",
    "46.82 ft with sprinklers",
    (apart) => exitsApart(apart, { sprinklers: true }),
    46.82 * FT,
    46.81 * FT,
  ],
];
