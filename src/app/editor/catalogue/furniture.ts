import { inches } from "../../../geometry/length.ts";
import { tenth } from "../../../geometry/point.ts";
import type { Item } from "../../../plan/item.ts";
import type { Role } from "../../../plan/items/fixture.ts";
import { SIDES, type Side } from "../../../plan/items/table.ts";
import type { Entry, Section } from "./entry.ts";

export const AT_ORIGIN = { id: "new", x: 0, y: 0 };

const round = (name: string, across: number, seats: number, also = "dinner"): Entry => ({
  name,
  also: `${also} ${across}in ${across / 12}ft`,
  items: [{ ...AT_ORIGIN, type: "table", shape: "round", width: inches(across), seats }],
});

const oblong = (name: string, [width, depth]: number[], seats: number, sides?: Side[]): Entry => ({
  name,
  also: `rectangular trestle ${width}in ${width / 12}ft`,
  items: [
    {
      ...AT_ORIGIN,
      type: "table",
      shape: "rect",
      width: inches(width),
      depth: inches(depth),
      seats,
      ...(sides && { sides }),
    },
  ],
});

const CHAIR = { seatWidth: inches(20), seatDepth: inches(20), rowGap: inches(18) };

const chairs = (name: string, rows: number, perRow: number): Entry => ({
  name,
  also: "theatre audience ceremony waiting",
  items: [{ ...AT_ORIGIN, type: "chairs", label: name, rows, perRow, ...CHAIR }],
});

export const fixture = (name: string, [width, depth]: number[], role?: Role, also?: string): Entry => ({
  name,
  also,
  items: [
    {
      ...AT_ORIGIN,
      type: "fixture",
      label: name,
      shape: "rect",
      width: inches(width),
      depth: inches(depth),
      ...(role && { role }),
    },
  ],
});

/** From a counter's front to its station: half a turning circle, and a little over. */
const STATION_SETBACK = inches(32);

function served(name: string, size: number[], role: Role, also: string): Entry {
  const entry = fixture(name, size, role, also);
  const y = tenth(inches(size[1]) / 2 + STATION_SETBACK);
  const station: Item = { id: "station", type: "station", label: `${name} station`, x: 0, y, attachedTo: AT_ORIGIN.id };
  return { ...entry, items: [...entry.items, station] };
}

export const FURNITURE: Section[] = [
  {
    name: "Tables",
    entries: [
      round("Round table, 4 ft", 48, 6),
      round("Round table, 5 ft", 60, 8),
      round("Round table, 5½ ft", 66, 8),
      round("Round table, 6 ft", 72, 10),
      oblong("Banquet table, 6 ft", [72, 30], 6),
      oblong("Banquet table, 8 ft", [96, 30], 8),
      oblong("Banquet table with ends", [96, 30], 10, [...SIDES]),
      oblong("Head table, 8 ft", [96, 30], 4, ["top"]),
      oblong("Head table, 16 ft", [192, 30], 8, ["top"]),
      oblong("Classroom table, 6 ft", [72, 18], 2, ["bottom"]),
      oblong("Classroom table, 8 ft", [96, 18], 3, ["bottom"]),
      round("Cocktail table", 30, 0, "poseur highboy standing"),
      round("Cocktail table, large", 36, 0, "poseur highboy standing"),
    ],
  },
  {
    name: "Chairs",
    entries: [
      chairs("Chair", 1, 1),
      chairs("Row of chairs", 1, 6),
      chairs("Block of chairs", 5, 8),
      fixture("Wheelchair space", [36, 48], "wheelchair-space", "accessible theatre row"),
    ],
  },
  {
    name: "Service",
    entries: [
      served("Bar", [96, 30], "bar", "drinks counter"),
      served("Buffet", [96, 30], "buffet", "food catering servery"),
      served("Desk", [60, 30], "desk", "reception registration check-in office"),
      fixture("Cot", [75, 28], "cot", "bed couch clinic shelter"),
      fixture("Toilet", [44, 48], "toilet", "portable loo wc restroom"),
      fixture("Accessible toilet", [62, 86], "toilet", "portable loo wc restroom wheelchair"),
    ],
  },
  {
    name: "Staging",
    entries: [
      fixture("Stage", [192, 96], "stage", "riser band"),
      fixture("Dance floor", [180, 180], "dance-floor"),
      fixture("Projection screen", [120, 24], "screen", "av display"),
      fixture("Privacy screen", [72, 12], "screen", "divider booth"),
      fixture("Lectern", [24, 20], undefined, "podium speaker"),
    ],
  },
];
