import { visibleBox } from "../../drawing/view.ts";
import type { Item } from "../../plan/item.ts";
import { holds, useView } from "../canvas/view.ts";
import { reveal, useApp } from "../store.ts";
import { boundsOfAll } from "./free-spot.ts";

/** Moves the view only if some part of the items is off screen. */
export function bringIntoView(items: Item[]): void {
  if (items.length === 0) return;
  const box = boundsOfAll(useApp.getState().plan, items);
  if (!holds(visibleBox(useView.getState()), box)) reveal(box);
}
