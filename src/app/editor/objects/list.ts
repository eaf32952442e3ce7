import { create } from "zustand";
import { type Item, type ItemType, nameOf, nounOf } from "../../../plan/item.ts";
import { idsOf } from "../../ids.ts";
import { select, useApp, whenPlanOpens } from "../../store.ts";
import { bringIntoView } from "../bring-into-view.ts";
import { goTo } from "../navigation.ts";
import { compareNames, matches } from "../words.ts";

/** In the order of the list. */
export const GROUPS: { name: string; types: ItemType[] }[] = [
  { name: "Furniture", types: ["fixture"] },
  { name: "Tables and chairs", types: ["table", "chairs"] },
  { name: "Stations", types: ["station"] },
  { name: "Doors and walls", types: ["door", "wall", "platform", "ramp", "steps"] },
  { name: "Zones and notes", types: ["zone", "note"] },
];

export const groupOf = (item: Item): number => GROUPS.findIndex(({ types }) => types.includes(item.type));

/** The items that fit a search, by group and then by name, with Table 9 before Table 10. */
export function itemsInOrder(items: Item[], search: string): Item[] {
  return items
    .map((item) => ({ item, name: nameOf(item), group: groupOf(item) }))
    .filter(({ item, name }) => matches(`${name} ${nounOf(item)} ${item.locked ? "locked" : ""}`, search))
    .sort((a, b) => a.group - b.group || compareNames(a.name, b.name))
    .map(({ item }) => item);
}

interface List {
  search: string;
  /** The id of the row that the keyboard is on. */
  current?: string;
  /** The id of the row that a range runs from. */
  anchor?: string;
}

export const useList = create<List>(() => ({ search: "" }));

/** `pass` leaves the selection alone. */
export type Choice = "select" | "extend" | "toggle" | "pass";

function rowsNow(): { rows: Item[]; indexOf(id?: string): number } {
  const rows = itemsInOrder(useApp.getState().plan.items, useList.getState().search);
  return { rows, indexOf: (id) => Math.max(0, idsOf(rows).indexOf(id ?? "")) };
}

export function choose(item: Item, choice: Choice): void {
  const { anchor = item.id } = useList.getState();
  const { selection } = useApp.getState();
  if (choice === "select") select([item.id]);
  if (choice === "toggle") {
    select(selection.includes(item.id) ? selection.filter((id) => id !== item.id) : [...selection, item.id]);
  }
  if (choice === "extend") {
    const { rows, indexOf } = rowsNow();
    const ends = [indexOf(anchor), indexOf(item.id)];
    select(idsOf(rows.slice(Math.min(...ends), Math.max(...ends) + 1)));
  }
  useList.setState({ current: item.id, anchor: choice === "extend" ? anchor : item.id });
  bringIntoView([item]);
}

export const STRIDES: Record<string, number> = {
  ArrowUp: -1,
  ArrowDown: 1,
  PageUp: -10,
  PageDown: 10,
  Home: -Infinity,
  End: Infinity,
};

function chooseAt(stride: number, choice: Choice): void {
  const { rows, indexOf } = rowsNow();
  choose(rows[Math.min(Math.max(indexOf(useList.getState().current) + stride, 0), rows.length - 1)], choice);
  goTo("objects");
}

export const stepThroughList = (key: string, choice: Choice): void => chooseAt(STRIDES[key], choice);

export const toggleCurrent = (): void => chooseAt(0, "toggle");

export function openCurrent(): void {
  const { current = "" } = useList.getState();
  if (!useApp.getState().selection.includes(current)) chooseAt(0, "select");
  goTo("inspector");
}

whenPlanOpens(() => useList.setState({ search: "" }, true));

// The list picks up from whatever was last selected, on the plan too, and drops a search that would hide it.
useApp.subscribe(({ plan, selection }, before) => {
  const last = selection !== before.selection && plan.items.find(({ id }) => id === selection.at(-1));
  if (!last) return;
  const { search } = useList.getState();
  useList.setState({
    current: last.id,
    anchor: last.id,
    search: itemsInOrder([last], search).length > 0 ? search : "",
  });
});
