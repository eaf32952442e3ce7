import { create } from "zustand";
import { select, useApp, whenPlanOpens } from "../store.ts";

/** The guests whose details are shown. Guests and items are never chosen together, so Delete means one thing. */
export const useChosenGuests = create<{ ids: string[] }>(() => ({ ids: [] }));

export function chooseGuests(ids: string[]): void {
  if (ids.length > 0 && useApp.getState().selection.length > 0) select([]);
  useChosenGuests.setState({ ids });
}

/** Adds these to the chosen, or takes them out if all are chosen already. */
export function toggleGuests(toggled: string[]): void {
  const ids = new Set(useChosenGuests.getState().ids);
  const hasAll = toggled.every((id) => ids.has(id));
  for (const id of toggled) ids[hasAll ? "delete" : "add"](id);
  chooseGuests([...ids]);
}

whenPlanOpens(() => chooseGuests([]));

useApp.subscribe(({ plan, selection, proposal }, before) => {
  const { ids } = useChosenGuests.getState();
  if (ids.length === 0) return;
  if (selection !== before.selection) return chooseGuests([]);
  // Their details would leave little room for what the person has just asked to review.
  if (proposal && !before.proposal && proposal.parts.some(({ askedBy }) => askedBy === "person"))
    return chooseGuests([]);
  if (plan.guests === before.plan.guests) return;
  const listed = new Set(plan.guests?.map(({ id }) => id));
  if (!ids.every((id) => listed.has(id))) chooseGuests(ids.filter((id) => listed.has(id)));
});
