import { create } from "zustand";

/** `journeys` take the findings' place, so that the plan stays in sight. `rules` is a dialog. `journey` is drawn. */
export const useChecksView = create<{ view?: "journeys" | "rules"; journey?: string }>(() => ({}));

export const showChecksView = (view?: "journeys" | "rules"): void => useChecksView.setState({ view });
