import { create } from "zustand";
import type { Place } from "../../../commands/seat.ts";
import type { Guest } from "../../../plan/people.ts";
import { announce, currentReport, edit, notifyWithUndo, useApp, warn } from "../../store.ts";
import { guestsWith } from "../chart.ts";
import { useChosenGuests } from "../chosen.ts";
import { isConflict } from "../conflicts.ts";
import { currentChart, latestConflicts } from "../current.ts";
import { guestName, nameOfGuests, placeInWords } from "../words.ts";
import { type Destination, placementOf } from "./placement.ts";

/** The tables at which guests have just been placed. Their conflicts are spelt out until attention moves on. */
export const useJustPlaced = create<{ tables: string[] }>(() => ({ tables: [] }));

/** One undo step. False if it was refused, which the person is told. A drop is seen, but other ways need `confirming`. */
export function placeGuests(movers: Guest[], destination: Destination, { confirming = false } = {}): boolean {
  const { commands, outcome, refused, label, places, ousted } = placementOf(currentChart(), movers, destination);
  if (refused) warn(`${outcome} Choose a taken seat to swap.`);
  if (commands.length === 0) return !refused;
  if (!edit(commands, label).ok) return false;
  if (ousted.length > 0) notifyWithUndo(`${nameOfGuests(ousted)} now ${ousted.length > 1 ? "have" : "has"} no table.`);
  else if (confirming && places.length > movers.length) notifyWithUndo(whereTheyAre(places));
  useJustPlaced.setState({ tables: [...new Set(places.map(({ table }) => table))] });
  return true;
}

/** "Rose Menon is now at Table 4, seat 2." for the first of each side of a swap. */
function whereTheyAre(places: Place[]): string {
  const chart = currentChart();
  const guests = guestsWith(chart, [places[0].guest, places[places.length - 1].guest]);
  return guests.map((guest) => `${guestName(guest)} is now at ${placeInWords(chart, guest)}.`).join(" ");
}

function forget(): void {
  if (useJustPlaced.getState().tables.length > 0) useJustPlaced.setState({ tables: [] });
}

useChosenGuests.subscribe(forget);
useApp.subscribe((state, before) => {
  if (state.plan !== before.plan || state.selection !== before.selection) forget();
  if (state.audit === before.audit || !currentReport(state)) return;
  const findings = useJustPlaced.getState().tables.flatMap((id) => latestConflicts(state).byTable.get(id) ?? []);
  const messages = [...new Set(findings.filter(isConflict))].map(({ message }) => message);
  if (messages.length > 0) announce(messages.slice(0, 3).join(" "));
});
