import { create } from "zustand";

type Screen = "plan" | "home";

export const useScreen = create<Screen>(() => "plan");

export const showScreen = (screen: Screen): void => useScreen.setState(screen);
