import { create } from "zustand";

/** The share that is done of the filling that is running, from 0 to 1. */
export const useRotaProgress = create<{ share?: number }>(() => ({}));

export const showRotaProgress = (share?: number): void => useRotaProgress.setState({ share });
