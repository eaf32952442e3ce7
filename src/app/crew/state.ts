import { create } from "zustand";
import type { Shift } from "../../plan/crew.ts";
import { whenPlanOpens } from "../store.ts";
import type { Grouping } from "./board/board.ts";

export type CrewDialog =
  | { type: "person"; id?: string }
  /** Without `id`, a new shift that starts from `like`, and goes to `worker`. */
  | { type: "shift"; id?: string; like?: Partial<Shift>; worker?: string }
  | { type: "absence"; worker?: string; shift?: string }
  | { type: "suggest" }
  | { type: "settings" };

interface CrewView {
  by: Grouping;
  /** A day of the week in view, once one has been gone to. */
  day?: number;
  search: string;
  dialog?: CrewDialog;
}

const AT_FIRST: CrewView = { by: "person", search: "" };

export const useCrewView = create<CrewView>(() => AT_FIRST);

export const showDay = (day: number): void => useCrewView.setState({ day });
export const showCrewDialog = (dialog: CrewDialog): void => useCrewView.setState({ dialog });
export const closeCrewDialog = (): void => useCrewView.setState({ dialog: undefined });

/** Hands the keyboard to the grid's cursor. */
export const focusBoard = (): void => document.querySelector<HTMLElement>(".board [tabindex='0']")?.focus();

whenPlanOpens(() => useCrewView.setState(AT_FIRST, true));
