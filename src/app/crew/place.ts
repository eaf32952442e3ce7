import { create } from "zustand";
import type { Command } from "../../commands/dispatch.ts";
import type { WorkspaceState } from "../../workspace/state.ts";
import { select, whenPlanOpens, workspace } from "../store.ts";
import { isDialogOpen } from "../ui/modal.tsx";

/** `floor` is the room with the crew's time slider over it. */
export type CrewPlace = "room" | "rota" | "floor";

/** Ids. With both, it is that person's place on that shift. */
export interface CrewChoice {
  shift?: string;
  worker?: string;
}

/** All that the first screen knows of the crew. Something is `chosen` only in the rota, and each choice is a new object. */
export const useCrewPlace = create<{ place: CrewPlace; chosen?: CrewChoice }>(() => ({ place: "room" }));

export const useShowsRota = (): boolean => useCrewPlace(({ place }) => place === "rota");

/** The verdict and the findings are then the rota's. */
export const useShowsCrew = (): boolean => useCrewPlace(({ place }) => place !== "room");

export const hasCrew = ({ plan, proposal }: WorkspaceState): boolean =>
  Boolean(plan.rota || plan.workers?.length || proposal?.effect.rota);

/** A rota starts in the time zone that the browser is in. */
export const startingRota = (): Extract<Command, { type: "set-rota" }> => ({
  type: "set-rota",
  rota: { timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone },
});

export function goToPlace(place: CrewPlace): void {
  // Furniture that is out of sight must not be what Delete deletes.
  if (place === "rota") select([]);
  useCrewPlace.setState({ place, ...(place !== "rota" && { chosen: undefined }) });
}

/** For something that is to be seen on the plan. A form that is being filled in would go with the rota, so that stays. */
export function showRoom(): void {
  if (useCrewPlace.getState().place === "rota" && !isDialogOpen()) goToPlace("room");
}

/** Shows a shift or a person in the rota, with their details. */
export function chooseCrew(chosen: CrewChoice | undefined): void {
  if (chosen && useCrewPlace.getState().place !== "rota") goToPlace("rota");
  useCrewPlace.setState({ chosen: chosen && { ...chosen } });
}

whenPlanOpens(() => goToPlace("room"));

/** A new proposal shows in the view that it is about. Undoing the crew's start leaves its view. */
workspace.subscribe((state, before) => {
  const [{ proposal }, { place }] = [state, useCrewPlace.getState()];
  if (proposal && !proposal.stale && proposal.lines !== before.proposal?.lines) {
    // The review needs the room that the details take.
    useCrewPlace.setState({ chosen: undefined });
    if (proposal.effect.rota?.alone) goToPlace("rota");
    else if (!proposal.effect.rota) showRoom();
  } else if (place !== "room" && !hasCrew(state)) goToPlace("room");
});
