import { create } from "zustand";

type Screen = "plan" | "home" | "verify";

/** The Verify page has an address of its own, to give to whoever is sent a receipt. */
const VERIFY = "#verify";
const addressed = (): Screen => (location.hash === VERIFY ? "verify" : "plan");

export const useScreen = create<Screen>(addressed);
addEventListener("hashchange", () => useScreen.setState(addressed()));

export function showScreen(screen: Screen): void {
  history.replaceState(null, "", screen === "verify" ? VERIFY : location.pathname + location.search);
  useScreen.setState(screen);
}
