import { withCarried, withoutCarried } from "../../commands/carried.ts";
import type { Command } from "../../commands/dispatch.ts";
import { boxCentre } from "../../geometry/box.ts";
import { formatLength, INCH } from "../../geometry/length.ts";
import { type Point, scale } from "../../geometry/point.ts";
import type { Item } from "../../plan/item.ts";
import { changesTo } from "../../plan/patch.ts";
import { idsOf } from "../ids.ts";
import { announce, edit, notifyWithUndo, select, useApp } from "../store.ts";
import { bringIntoView } from "./bring-into-view.ts";
import { boundsOfAll, shiftToFreeSpot } from "./free-spot.ts";
import { counted, nameOfAll } from "./words.ts";

/** Acts on the selected items, leaving out any that another of them carries. With none selected, it says so. */
export function onSelection(act: (items: Item[]) => void): () => void {
  return () => {
    const { plan, selection } = useApp.getState();
    if (selection.length === 0) announce("Nothing is selected.");
    else act(withoutCarried(plan, selection));
  };
}

/** Commits a command that makes items, then selects and shows them. Returns whether it was committed. */
export function create(command: Command, label: string): boolean {
  const outcome = edit([command], label);
  if (!outcome.ok) return false;
  const made = withoutCarried(
    outcome.plan,
    changesTo(outcome.patch, "items").map(({ id }) => id),
  );
  select(idsOf(made));
  bringIntoView(made);
  return true;
}

export function duplicate(items: Item[]): void {
  const { plan } = useApp.getState();
  const ids = idsOf(items);
  const by = shiftToFreeSpot(plan, withCarried(plan, ids), boxCentre(boundsOfAll(plan, items)));
  create({ type: "duplicate", ids, by }, `Duplicate ${nameOfAll(items)}`);
}

export function remove(items: Item[]): void {
  const outcome = edit([{ type: "remove", ids: idsOf(items) }], `Delete ${nameOfAll(items)}`);
  const unseated = outcome.ok ? changesTo(outcome.patch, "guests").length : 0;
  if (unseated === 0) return;
  const text = `Deleted ${nameOfAll(items)} and unseated ${counted(unseated, "guest")}, who ${unseated === 1 ? "stays" : "stay"} on the list.`;
  notifyWithUndo(text);
}

/** Locks the items, unless all of them are locked already. */
export function toggleLock(items: Item[], ids = idsOf(items)): void {
  const type = items.every(({ locked }) => locked) ? "unlock" : "lock";
  edit([{ type, ids }], `${type === "lock" ? "Lock" : "Unlock"} ${nameOfAll(items)}`);
}

/** A lock does not pass to what an item carries, so selected stations and doors take their own. */
export const toggleSelectionLock = onSelection((items) => toggleLock(items, useApp.getState().selection));

export function turn(items: Item[], degrees: number): void {
  const way = degrees > 0 ? "clockwise" : "anticlockwise";
  edit([{ type: "move", ids: idsOf(items), turn: degrees }], `Turn ${nameOfAll(items)} ${Math.abs(degrees)}° ${way}`);
}

const DIRECTIONS = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] } satisfies Record<string, Point>;
export type Direction = keyof typeof DIRECTIONS;

export const STEPS = { metric: { near: 50, far: 500 }, imperial: { near: INCH, far: 12 * INCH } };

export function nudge(items: Item[], direction: Direction, reach: "near" | "far"): void {
  const { units = "metric" } = useApp.getState().plan;
  const length = STEPS[units][reach];
  edit(
    [{ type: "move", ids: idsOf(items), by: scale(DIRECTIONS[direction], length) }],
    `Move ${nameOfAll(items)} ${formatLength(length, units)} ${direction}`,
  );
}

export function selectAll(): void {
  const { items } = useApp.getState().plan;
  select(idsOf(items));
  announce(`${counted(items.length, "item")} selected.`);
}
