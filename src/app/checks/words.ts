import { FOOT, type Units } from "../../geometry/length.ts";

/** How far someone travels, to the precision that anyone cares about: "12.4 m", "41 ft". */
export const formatDistance = (millimetres: number, units: Units = "metric"): string =>
  units === "metric" ? `${Math.round(millimetres / 100) / 10} m` : `${Math.round(millimetres / FOOT)} ft`;
