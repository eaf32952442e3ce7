import { LIMIT_NAMES, LIMITS } from "../../plan/limits.ts";
import { packLimitsOf } from "../packs.ts";
import type { Evidence } from "../rule.ts";
import type { Survey } from "../survey.ts";

/** Limits that hold under any pack, whether or not it sets them. */
const UNIVERSAL = [
  "aisle-width",
  "entrance-width",
  "wheelchair-depth",
  "ramp-width",
  "ramp-landing",
  "exit-width",
  "table-spacing",
];

/** A limit that the venue set and no rule of the pack reads would otherwise seem to have been met. */
export function unusedLimits({ plan, pack }: Survey): Evidence[] {
  const usual = packLimitsOf(plan);
  const checked = [...Object.keys(usual), ...UNIVERSAL, ...(pack.rules.accessway ? ["aisle-distance"] : [])];
  return LIMIT_NAMES.filter((name) => plan.limits?.[name] !== undefined && !checked.includes(name)).map((name) => ({
    key: name,
    level: "review",
    message: `The plan sets its own limit for “${LIMITS[name].label}”, which the ${pack.title} pack does not check.`,
    items: [],
  }));
}
