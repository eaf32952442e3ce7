import { Temporal } from "temporal-polyfill";
import { remembered } from "../plan/remembered.ts";

/**
 * The moment, in minutes since 1970 UTC, at which a zone's clocks show a time.
 * A time that they skip is taken as that much later, and one that they show twice as the first.
 */
const momentOf = (clock: number, timeZone: string): number =>
  Temporal.PlainDateTime.from(new Date(clock * 60_000).toISOString().slice(0, -1)).toZonedDateTime(timeZone)
    .epochMilliseconds / 60_000;

/** `momentOf` for one zone. A zone is slow to ask, so it remembers. */
export function momentsIn(timeZone = "UTC"): (clock: number) => number {
  const moments = new Map<number, number>();
  return (clock) => remembered(moments, clock, () => momentOf(clock, timeZone));
}
