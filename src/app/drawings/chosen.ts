import type { PlanSettings } from "../../exchange/drawings/plan.ts";
import { usualSettings } from "../editor/fields/PlanFields.tsx";

/** A drawing that a person has chosen to bring in. */
export interface ChosenDrawing {
  file: File;
  onClose(): void;
}

export const settingsFor = ({ name }: File): PlanSettings => usualSettings(name.replace(/\.\w+$/, "").slice(0, 200));
