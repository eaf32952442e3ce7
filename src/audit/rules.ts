import type { Rule } from "./rule.ts";
import { aisleWidth } from "./rules/aisle-width.ts";
import { doorWidth } from "./rules/door-width.ts";
import { keepClear } from "./rules/keep-clear.ts";
import { overlap } from "./rules/overlap.ts";
import { routeWidth } from "./rules/route-width.ts";
import { seating } from "./rules/seating.ts";
import { turningSpace } from "./rules/turning-space.ts";

/** In the order that their findings are listed. */
export const RULES: Record<string, Rule> = {
  "door-width": doorWidth,
  "route-width": routeWidth,
  "aisle-width": aisleWidth,
  "keep-clear": keepClear,
  "turning-space": turningSpace,
  overlap,
  seating,
};
