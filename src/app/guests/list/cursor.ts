import type { KeyboardEvent } from "react";
import { create } from "zustand";
import type { Guest } from "../../../plan/people.ts";
import { bringIntoView } from "../../editor/bring-into-view.ts";
import { isPressed } from "../../editor/keyboard/keys.ts";
import { SHORTCUTS } from "../../editor/keyboard/shortcuts.ts";
import { goTo } from "../../editor/navigation.ts";
import { type Choice, STRIDES } from "../../editor/objects/list.ts";
import { idsOf } from "../../ids.ts";
import { askWhereTo, removeGuests, togglePin } from "../actions.ts";
import { sittingOf } from "../chart.ts";
import { chooseGuests, toggleGuests, useChosenGuests } from "../chosen.ts";
import { currentChart } from "../current.ts";
import { withChosen } from "../moving/hand.ts";
import type { Row } from "./rows.ts";

/** The keys of the row that the keyboard is on, and of the row that a range runs from. */
export const useCursor = create<{ current?: string; anchor?: string }>(() => ({}));

/** Whom a drag or a key on this row is about. */
export const moversOf = ({ heading, guests }: Row): Guest[] => (heading === undefined ? withChosen(guests[0]) : guests);

/** A heading at the end of a range does not draw in those beyond it. */
const idsIn = (rows: Row[]): string[] =>
  rows.flatMap(({ heading, guests }) => (heading === undefined ? guests[0].id : []));

export function chooseRow(rows: Row[], row: Row, choice: Choice): void {
  const { anchor = row.key } = useCursor.getState();
  if (choice === "select") chooseGuests(idsOf(row.guests));
  if (choice === "toggle") toggleGuests(idsOf(row.guests));
  if (choice === "extend") {
    const to = rows.indexOf(row);
    const from = rows.findIndex(({ key }) => key === anchor);
    chooseGuests(idsIn(from < 0 ? [row] : rows.slice(Math.min(from, to), Math.max(from, to) + 1)));
  }
  useCursor.setState({ current: row.key, anchor: choice === "extend" ? anchor : row.key });
  const table = sittingOf(currentChart(), row.guests[0])?.table;
  if (table && choice === "select") bringIntoView([table]);
}

/** Answers a key pressed on the row at `index`. The keys are those of the object list, and a few of its own. */
export function onRowKey(event: KeyboardEvent, rows: Row[], index: number): void {
  const row = rows[index];
  const step = (choice: Choice) => (): void => {
    chooseRow(rows, rows[Math.min(Math.max(index + STRIDES[event.key], 0), rows.length - 1)], choice);
    goTo("guests");
  };
  const actions: Partial<Record<keyof typeof SHORTCUTS, () => void>> = {
    step: step("select"),
    extend: step("extend"),
    pass: step("pass"),
    toggle: () => chooseRow(rows, row, "toggle"),
    open(): void {
      if (!useChosenGuests.getState().ids.includes(row.guests[0].id)) chooseRow(rows, row, "select");
      goTo("guest-details");
    },
    selectAll: () => chooseGuests(idsIn(rows)),
    moveGuests: () => askWhereTo(moversOf(row)),
    pinGuests: () => togglePin(moversOf(row)),
    remove: () => removeGuests(moversOf(row)),
  };
  const names = Object.keys(actions) as (keyof typeof SHORTCUTS)[];
  const name = names.find((each) => SHORTCUTS[each].keys.some((keys) => isPressed(keys, event.nativeEvent)));
  if (!name) return;
  event.preventDefault();
  actions[name]?.();
}

// The list picks up from a guest who is chosen elsewhere, as on the plan.
useChosenGuests.subscribe(({ ids }) => {
  if (ids.length === 1) useCursor.setState({ current: `guest:${ids[0]}` });
});
