import type { RuleName } from "./packs/pack.ts";
import type { Rule } from "./rule.ts";
import { accessway } from "./rules/accessway.ts";
import { aisleWidth } from "./rules/aisle-width.ts";
import { commonPath } from "./rules/common-path.ts";
import { deadEnd } from "./rules/dead-end.ts";
import { doorClearance } from "./rules/door-clearance.ts";
import { doorWidth } from "./rules/door-width.ts";
import { exitCapacity, exitCount, exitLoss, exitSeparation, mainExit } from "./rules/exits.ts";
import { journey } from "./rules/journey.ts";
import { keepClear } from "./rules/keep-clear.ts";
import { unusedLimits } from "./rules/limits.ts";
import { overlap } from "./rules/overlap.ts";
import { passingSpace } from "./rules/passing-space.ts";
import { ramp } from "./rules/ramp.ts";
import { routeWidth } from "./rules/route-width.ts";
import { row } from "./rules/row.ts";
import { confirmedScale } from "./rules/scale.ts";
import { seating } from "./rules/seating.ts";
import { stepFreeExit } from "./rules/step-free-exit.ts";
import { tableSpacing } from "./rules/table-spacing.ts";
import { travelDistance } from "./rules/travel-distance.ts";
import { turningSpace } from "./rules/turning-space.ts";
import { uTurn } from "./rules/u-turn.ts";
import { wheelchairPlaces } from "./rules/wheelchair-places.ts";
import { wheelchairSpace } from "./rules/wheelchair-space.ts";

/** In the order that their findings are listed. A pack names those that it has. */
export const RULES: Record<RuleName, Rule> = {
  scale: confirmedScale,
  "door-width": doorWidth,
  "exit-count": exitCount,
  "exit-capacity": exitCapacity,
  "exit-loss": exitLoss,
  "main-exit": mainExit,
  "exit-separation": exitSeparation,
  "route-width": routeWidth,
  "step-free-exit": stepFreeExit,
  journey,
  "aisle-width": aisleWidth,
  accessway,
  row,
  "travel-distance": travelDistance,
  "common-path": commonPath,
  "dead-end": deadEnd,
  "keep-clear": keepClear,
  "door-clearance": doorClearance,
  "turning-space": turningSpace,
  "u-turn": uTurn,
  "passing-space": passingSpace,
  ramp,
  overlap,
  "wheelchair-places": wheelchairPlaces,
  "wheelchair-space": wheelchairSpace,
  "table-spacing": tableSpacing,
  seating,
  limits: unusedLimits,
};

/** The rules that follow people to an exit. In a room with none they are undecided, and one finding says so. */
export const NEED_AN_EXIT: RuleName[] = [
  "aisle-width",
  "accessway",
  "row",
  "travel-distance",
  "common-path",
  "dead-end",
];

/** The rules that follow a wheelchair in. In a room with no entrance for one they are undecided. */
export const NEED_AN_ENTRANCE: RuleName[] = ["step-free-exit", "u-turn", "passing-space"];

/** The rules that compare exits. In a room with only one, and need of more, they are undecided, and `exit-count` says why. */
export const NEED_ENOUGH_EXITS: RuleName[] = ["exit-loss", "exit-separation"];
