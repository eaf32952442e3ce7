import { useEffect } from "react";
import { create } from "zustand";
import { setSide, showInspector } from "../panels.ts";

export type LeftTab = "objects" | "add" | "guests" | "seating";

/** Where the keyboard can be sent. */
export type Place = "objects" | "search" | "inspector" | "guests" | "guest-search" | "guest-details";

interface Navigation {
  tab: LeftTab;
  dialog?: "shortcuts" | "repeat" | "save-item" | "scale";
  /** A request that one place take the keyboard. That place clears it, once it is on screen and has done so. */
  wanted?: Place;
}

export const useNavigation = create<Navigation>(() => ({ tab: "objects" }));

export const showLeftTab = (tab: LeftTab): void => useNavigation.setState({ tab });
export const showDialog = (dialog: Navigation["dialog"]): void => useNavigation.setState({ dialog });
export const closeDialog = (): void => showDialog(undefined);

const TAB_OF: Partial<Record<Place, LeftTab>> = {
  objects: "objects",
  search: "add",
  guests: "guests",
  "guest-search": "guests",
};

export function goTo(wanted: Place): void {
  if (wanted === "inspector" || wanted === "guest-details") showInspector();
  else setSide("left", true);
  useNavigation.setState(({ tab }) => ({ wanted, tab: TAB_OF[wanted] ?? tab }));
}

/** Calls `takeFocus` each time that the keyboard is sent to `place`, as soon as the place is `ready`. */
export function useArrival(place: Place, takeFocus: () => void, ready = true): void {
  const isWanted = useNavigation(({ wanted }) => wanted === place);
  useEffect(() => {
    if (!isWanted || !ready) return;
    useNavigation.setState({ wanted: undefined });
    takeFocus();
  });
}
