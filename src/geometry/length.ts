import { tenth } from "./point.ts";

export type Units = "metric" | "imperial";

export const INCH = 25.4;
export const FOOT = 12 * INCH;

/** To 0.1 mm. The trade makes its furniture in inches, wherever it is hired. */
export const inches = (count: number): number => tenth(count * INCH);

/** A width passes when, rounded to the millimetre, it is at least its limit rounded likewise. */
export const meets = (width: number, limit: number): boolean => Math.round(width) >= Math.round(limit);

/** The least width that `meets` a limit. */
export const leastPassing = (limit: number): number => Math.round(limit) - 0.5;

/** A width for a report, to 0.1 mm, never rounded up across the half millimetre that decides a pass. */
export const reported = (width: number): number => tenth(Math.min(width, Math.round(width) + 0.4));

/** A length as staff would say it: "840 mm", "12.5 m", "33 in", "7 ft 6 in". */
export function formatLength(millimetres: number, units: Units = "metric"): string {
  if (units === "metric") {
    const whole = Math.round(millimetres);
    return Math.abs(whole) < 10_000 ? `${whole} mm` : `${Math.round(whole / 10) / 100} m`;
  }
  const inches = Math.round((millimetres / INCH) * 100) / 100;
  if (Math.abs(inches) <= 72) return `${inches} in`;
  const rest = Math.round((Math.abs(inches) % 12) * 100) / 100;
  return `${Math.trunc(inches / 12)} ft${rest === 0 ? "" : ` ${rest} in`}`;
}

/** For a length that no check turns on, such as a move. From half a foot up, nobody says parts of an inch. */
export const roughLength = (millimetres: number, units: Units = "metric"): string =>
  formatLength(
    units === "imperial" && millimetres >= FOOT / 2 ? Math.round(millimetres / INCH) * INCH : millimetres,
    units,
  );
