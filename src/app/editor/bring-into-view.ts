import type { Item } from "../../plan/item.ts";
import { useView } from "../canvas/view.ts";
import { reveal, useApp } from "../store.ts";
import { boundsOfAll } from "./free-spot.ts";

/** Moves the view only if some part of the items is off screen. */
export function bringIntoView(items: Item[]): void {
  if (items.length === 0) return;
  const box = boundsOfAll(useApp.getState().plan, items);
  const { centre, zoom, width, height } = useView.getState();
  const across = Math.max(centre[0] - box.minX, box.maxX - centre[0]);
  const down = Math.max(centre[1] - box.minY, box.maxY - centre[1]);
  if (2 * across * zoom > width || 2 * down * zoom > height) reveal(box);
}
