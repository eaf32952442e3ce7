import { formatLength, type Units } from "../geometry/length.ts";
import { distance, type Point, rotate } from "../geometry/point.ts";
import type { Item } from "./item.ts";
import { describeMotion } from "./motion-words.ts";
import { changedFields, POSE, type RecordChange } from "./patch.ts";

const LENGTHS = new Set(["width", "depth", "height", "thickness"]);
const SHAPES = new Set(["outline", "points", "corners"]);
const FLAG_WORDS: Record<string, string> = { stepFree: "step-free", entrance: "an entrance", exit: "an exit" };

function describeField(field: string, before: unknown, after: unknown, units?: Units): string {
  if (SHAPES.has(field)) return "has its corners moved";
  if (field === "locked") return after ? "is locked" : "is unlocked";
  if (typeof (after ?? before) === "boolean") {
    return `is ${after ? "now" : "no longer"} marked as ${FLAG_WORDS[field] ?? field}`;
  }
  const show = (value: unknown): string =>
    value === undefined ? "none" : LENGTHS.has(field) ? formatLength(value as number, units) : String(value);
  return `has its ${field === "attachedTo" ? "attachment" : field} changed from ${show(before)} to ${show(after)}`;
}

function describeChange(before: Item, after: Item, units?: Units): string {
  const [was, now]: Record<string, unknown>[] = [before, after];
  const motion =
    "x" in before && "x" in after
      ? describeMotion([after.x - before.x, after.y - before.y], (after.rotation ?? 0) - (before.rotation ?? 0), units)
      : [];
  const fields = changedFields(before, after).filter((field) => !POSE.has(field));
  const parts = [...motion, ...fields.map((field) => describeField(field, was[field], now[field], units))];
  return parts.join(", ") || "stays where it is";
}

/** Where a point lies as seen from an item. */
const relativeTo = (item: Item | undefined, { x, y }: { x: number; y: number }): Point | undefined =>
  item && "x" in item ? rotate([x - item.x, y - item.y], -(item.rotation ?? 0)) : undefined;

/** A station that only keeps its place at its desk is part of the desk's move. */
export function isCarried(
  { before, after }: RecordChange<"items">,
  changes: Map<string, RecordChange<"items">>,
): boolean {
  if (before?.type !== "station" || after?.type !== "station") return false;
  const carrier = changes.get(before.attachedTo ?? "");
  const [was, now] = [relativeTo(carrier?.before, before), relativeTo(carrier?.after, after)];
  return (
    Boolean(was && now && distance(was, now) < 1) && changedFields(before, after).every((field) => POSE.has(field))
  );
}

/** Follows the item's name: "moves 140 mm right". */
export const itemAction = ({ before, after }: RecordChange<"items">, units?: Units): string =>
  before && after ? describeChange(before, after, units) : after ? "is added" : "is taken out";
