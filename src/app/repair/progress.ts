import { create } from "zustand";
import type { RepairProgress } from "../../arrange/repair.ts";

/** How far the repair that is running has come. Empty until it has something to tell. */
export const useRepairProgress = create<{ progress?: RepairProgress }>(() => ({}));

export const showProgress = (progress: RepairProgress | undefined): void => useRepairProgress.setState({ progress });
