import { create } from "zustand";

export type LayOutTab = "fill" | "capacity" | "more" | "stock";

/** The open tab of the "Lay out" dialog, if it is open. */
export const useLayOut = create<{ tab?: LayOutTab }>(() => ({}));

export const showLayOut = (tab: LayOutTab | undefined): void => useLayOut.setState({ tab });
