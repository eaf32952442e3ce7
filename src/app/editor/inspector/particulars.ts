import { wrapDegrees } from "../../../geometry/point.ts";
import { MAX } from "../../../plan/fields.ts";
import { type Item, type ItemOf, type ItemType, isMovable, nameOf } from "../../../plan/item.ts";
import { hingeOf } from "../../../plan/items/door.ts";
import { ROLES } from "../../../plan/items/fixture.ts";
import { SIDES, type Side, seatedSides } from "../../../plan/items/table.ts";
import { type Property, sets, setsIfAny, update } from "./property.ts";

/** Reads items of one type, and gives undefined for the rest. */
function of<T extends ItemType, Value>(type: T, read: (item: ItemOf<T>) => Value): (item: Item) => Value | undefined {
  return (item) => (item.type === type ? read(item as ItemOf<T>) : undefined);
}

const sidesOf = of("table", (table) => (table.shape === "rect" && table.seats ? seatedSides(table) : undefined));

/** The table's own side that is nearest to lying on `side` on screen, now that the table is turned. */
function ownSide(item: Item, side: Side): Side {
  const turned = "x" in item ? (item.rotation ?? 0) : 0;
  return SIDES[Math.round(wrapDegrees(90 * SIDES.indexOf(side) - turned) / 90) % 4];
}

const seatedSide = (side: Side): Property => ({
  label: `Seats on ${side}`,
  control: "flag",
  read: (item) => sidesOf(item)?.includes(ownSide(item, side)),
  write: (items, seated) =>
    items.map((item) => {
      const sides = SIDES.filter((each) => (each === ownSide(item, side) ? seated : sidesOf(item)?.includes(each)));
      return update([item], sides.length > 0 ? { sides } : { sides: null, seats: 0, wheelchairSeats: null });
    }),
});

const TABLE: Property[] = [
  {
    label: "Seats",
    control: "count",
    min: 0,
    max: MAX.seats,
    read: of("table", ({ seats = 0 }) => seats),
    write: (items, seats) =>
      items.map((item) => {
        const kept = item.type === "table" ? item.wheelchairSeats?.filter((seat) => seat <= seats) : undefined;
        return update([item], { seats, wheelchairSeats: kept?.length ? kept : null });
      }),
  },
  {
    label: "Table number",
    control: "count",
    min: 1,
    max: 999_999,
    alone: true,
    read: of("table", ({ number }) => number ?? null),
    write: sets("number"),
  },
  {
    label: "Wheelchair table",
    control: "flag",
    wide: true,
    read: of("table", ({ accessible = false }) => accessible),
    write: setsIfAny("accessible"),
  },
  ...(["top", "bottom", "left", "right"] as const).map(seatedSide),
];

const chairCount = (label: string, field: "rows" | "perRow"): Property => ({
  label,
  control: "count",
  min: 1,
  max: MAX.seats,
  read: of("chairs", (block) => block[field]),
  write: sets(field),
});

const chairLength = (label: string, field: "rowGap" | "seatWidth" | "seatDepth"): Property => ({
  label,
  control: "length",
  range: field === "rowGap" ? { min: 0, max: 5000 } : { max: 2000 },
  read: of("chairs", (block) => block[field]),
  write: sets(field),
});

const CHAIRS: Property[] = [
  chairLength("Clear between rows", "rowGap"),
  chairCount("Rows", "rows"),
  chairCount("Chairs in a row", "perRow"),
  chairLength("Chair width", "seatWidth"),
  chairLength("Chair depth", "seatDepth"),
];

const doorFlag = (label: string, field: "entrance" | "exit" | "stepFree" | "closed"): Property => ({
  label,
  control: "flag",
  read: of("door", (door) => door[field] ?? false),
  write: setsIfAny(field),
});

const DOOR: Property[] = [
  {
    label: "Swing",
    control: "choice",
    options: () => Object.entries({ in: "Inwards", out: "Outwards", none: "Sliding or open" }),
    read: of("door", ({ swing = "in" }) => swing),
    write: sets("swing"),
  },
  {
    label: "Hinges",
    control: "choice",
    options: () => Object.entries({ left: "Left", right: "Right", both: "Double doors" }),
    read: of("door", hingeOf),
    write: sets("hinge"),
  },
  doorFlag("Entrance", "entrance"),
  doorFlag("Exit", "exit"),
  doorFlag("Step-free", "stepFree"),
  doorFlag("Closed today", "closed"),
  {
    label: "Main way out",
    control: "flag",
    wide: true,
    read: of("door", ({ exit, main = false }) => (exit ? main : undefined)),
    write: setsIfAny("main"),
  },
  {
    label: "Onward walk to the building's exit",
    control: "length",
    wide: true,
    range: { min: 0, large: true },
    read: of("door", ({ exit, onward }) => (exit ? (onward ?? null) : undefined)),
    write: sets("onward"),
  },
];

const FIXTURE: Property[] = [
  {
    label: "Kind",
    control: "choice",
    options: () => [...Object.entries(ROLES).map(([role, { noun }]): [string, string] => [role, noun]), ["", "Other"]],
    read: of("fixture", ({ role }) => role ?? ""),
    write: setsIfAny("role"),
  },
  {
    label: "A repair may move it",
    control: "flag",
    wide: true,
    read: of("fixture", isMovable),
    write: sets("movable"),
  },
];

/** What only one kind has. */
export const PARTICULARS: Property[] = [
  ...TABLE,
  ...CHAIRS,
  {
    label: "Fixed to the floor",
    control: "flag",
    wide: true,
    read: (item) => (item.type === "table" || item.type === "chairs" ? (item.fixed ?? false) : undefined),
    write: setsIfAny("fixed"),
  },
  ...DOOR,
  ...FIXTURE,
  { label: "Thickness", control: "length", read: of("wall", ({ thickness }) => thickness), write: sets("thickness") },
  { label: "Height", control: "length", read: of("platform", ({ height }) => height), write: sets("height") },
  {
    label: "Keep clear of furniture",
    control: "flag",
    wide: true,
    read: of("zone", ({ use }) => use === "keep-clear"),
    write: (items, clear) => [update(items, { use: clear ? "keep-clear" : "area" })],
  },
  {
    label: "Moves with",
    control: "choice",
    wide: true,
    options: ({ items }) => [
      ["", "Nothing"],
      ...items
        .filter(({ type }) => type === "fixture" || type === "table")
        .map((item): [string, string] => [item.id, nameOf(item)]),
    ],
    read: of("station", ({ attachedTo = "" }) => attachedTo),
    write: setsIfAny("attachedTo"),
  },
];
