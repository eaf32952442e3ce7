import { meets } from "../geometry/length.ts";
import type { Doorway } from "../plan/doorways.ts";
import type { Mode } from "./site.ts";

export interface Traveller {
  mode: Mode;
  /** The narrowest door that they get through. */
  doorWidth: number;
}

/** Why a door stops a traveller, if it does. */
export function doorFault(
  { door, clear }: Doorway,
  { mode, doorWidth }: Traveller,
): "closed" | "steps" | "narrow" | undefined {
  if (door.closed) return "closed";
  if (mode === "wheels" && !door.stepFree) return "steps";
  return meets(clear, doorWidth) ? undefined : "narrow";
}
