import { create } from "zustand";

/** Goes up whenever this tab or another has changed what is stored. */
export const useStorageChanges = create<number>(() => 0);

const otherTabs = new BroadcastChannel("floorproof");
const count = (): void => useStorageChanges.setState((changes) => changes + 1);
otherTabs.addEventListener("message", count);

export function reportChange(): void {
  otherTabs.postMessage(null);
  count();
}

/** A sleeping tab may miss a message, so coming back to this one counts as a change too. */
export function onChangeElsewhere(listener: () => void): void {
  otherTabs.addEventListener("message", listener);
  addEventListener("focus", listener);
}
