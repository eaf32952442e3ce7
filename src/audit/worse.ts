import type { Finding } from "./report.ts";

const shortfall = ({ measured, required }: Finding): number =>
  measured === undefined || required === undefined ? 0 : Math.abs(required - measured);

/** Whether a fault has become a failure, is further from its limit, or cuts off something that it did not. */
export function isWorse(now: Finding, was: Finding): boolean {
  const affected = new Set(was.affects);
  return (
    (now.level === "fail" && was.level !== "fail") ||
    shortfall(now) > shortfall(was) ||
    now.affects.some((id) => !affected.has(id))
  );
}
