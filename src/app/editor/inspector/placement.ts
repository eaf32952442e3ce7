import { hungAlong } from "../../../commands/hang-doors.ts";
import { sizeOf } from "../../../commands/resize.ts";
import { distance } from "../../../geometry/point.ts";
import { doorways } from "../../../plan/doorways.ts";
import type { Item } from "../../../plan/item.ts";
import { itemsOf, type Plan } from "../../../plan/plan.ts";
import { idsOf } from "../../ids.ts";
import { ANYWHERE } from "../../ui/fields/LengthField.tsx";
import { type Property, sets, update } from "./property.ts";

const isRound = (item: Item): boolean => "shape" in item && item.shape === "round";

/** A block of chairs is sized by its counts instead. */
const isOblong = (item: Item): boolean => !isRound(item) && item.type !== "door" && item.type !== "chairs";

const size = (label: string, side: "width" | "depth", appliesTo: (item: Item) => boolean): Property => ({
  label,
  control: "length",
  read: (item) => (appliesTo(item) ? sizeOf(item)?.[side === "width" ? 0 : 1] : undefined),
  write: (items, length) => [{ type: "resize", ids: idsOf(items), [side]: length }],
});

const position = (label: string, axis: "x" | "y"): Property => ({
  label,
  control: "length",
  range: ANYWHERE,
  alone: true,
  read: (item) => ("x" in item ? item[axis] : undefined),
  write: ([{ id }], value) => [{ type: "place", id, [axis]: value }],
});

/** What a tape gives: from the corner before a door, going clockwise, to the near side of its opening. */
const FROM_THE_CORNER: Property = {
  label: "From the corner",
  control: "length",
  range: { min: 0 },
  alone: true,
  read(item, plan): number | undefined {
    const doorway = item.type === "door" ? doorways(plan).get(item.id) : undefined;
    return doorway && distance(doorway.host.run[0], doorway.centre) - doorway.door.width / 2;
  },
  write: (items, offset, plan) =>
    items
      .flatMap(({ id }) => doorways(plan).get(id) ?? [])
      .map(({ door, host }) => hungAlong(door, host.run, offset + door.width / 2))
      .map(({ id, x, y }) => ({ type: "place", id, x, y })),
};

/** Such as "Desk station 2". One that has a name of its own, or is locked, keeps it. */
const stationsNamedAfter = ({ id }: Item, plan: Plan): Item[] =>
  itemsOf(plan, "station").filter(
    ({ attachedTo, label = "", locked }) => attachedTo === id && !locked && / station( \d+)?$/.test(label),
  );

/** What most kinds have: a name, a place, a size and a turn. */
export const PLACEMENT: Property[] = [
  {
    label: "Name",
    control: "text",
    alone: true,
    wide: true,
    read: (item) => item.label ?? "",
    write: ([item], label, plan) => [
      update([item], { label: label || null }),
      ...(label
        ? stationsNamedAfter(item, plan).map((station) => update([station], { label: `${label} station` }))
        : []),
    ],
  },
  {
    label: "Text",
    control: "text",
    wide: true,
    read: (item) => (item.type === "note" ? item.text : undefined),
    write: sets("text"),
  },
  position("Across", "x"),
  position("Down", "y"),
  size("Diameter", "width", isRound),
  size("Width", "width", isOblong),
  size("Depth", "depth", isOblong),
  size("Clear width", "width", ({ type }) => type === "door"),
  FROM_THE_CORNER,
  {
    label: "Rotation",
    control: "angle",
    read: (item) => ("x" in item && item.type !== "door" && item.type !== "station" ? (item.rotation ?? 0) : undefined),
    write: (items, rotation) => items.map(({ id }) => ({ type: "place", id, rotation })),
  },
];
