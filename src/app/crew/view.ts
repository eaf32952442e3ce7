import { create } from "zustand";
import { select, useApp, workspace } from "../store.ts";

/** `floor` is the room with the crew's time slider over it. */
export type CrewPlace = "room" | "rota" | "floor";

/** All that the first screen knows of the crew. */
export const useCrewPlace = create<{ place: CrewPlace }>(() => ({ place: "room" }));

export const useShowsRota = (): boolean => useCrewPlace(({ place }) => place === "rota");

export function goToPlace(place: CrewPlace): void {
  // Furniture that is out of sight must not be what Delete deletes.
  if (place === "rota") select([]);
  useCrewPlace.setState({ place });
}

useApp.subscribe(({ opened }, before) => opened !== before.opened && goToPlace("room"));

/** A new proposal shows in the view that it is about. Undoing the crew's start leaves its view. */
workspace.subscribe(({ plan, proposal }, before) => {
  const { place } = useCrewPlace.getState();
  if (proposal && !proposal.stale && proposal.lines !== before.proposal?.lines) {
    if (proposal.effect.rota?.alone) goToPlace("rota");
    else if (!proposal.effect.rota && place === "rota") goToPlace("room");
  } else if (place !== "room" && !plan.rota && !proposal?.effect.rota) goToPlace("room");
});
