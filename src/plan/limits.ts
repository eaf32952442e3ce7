/** Every figure that a pack sets and a plan's `limits` may replace, in millimetres. */
export const LIMIT_NAMES = [
  "aisle-width",
  "chair-depth",
  "door-apron",
  "door-width",
  "route-width",
  "turning-space",
] as const;

export type LimitName = (typeof LIMIT_NAMES)[number];
export type Limits = Record<LimitName, number>;
