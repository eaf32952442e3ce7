export const TOKENS = [
  "paper",
  "floor",
  "grid",
  "ink",
  "ink-soft",
  "line",
  "surface",
  "wall",
  "furniture",
  "accent",
  "fail",
  "review",
  "pass",
  "proposed",
] as const;

/** The design tokens of a theme, as colours that a canvas takes. */
export type Palette = Record<(typeof TOKENS)[number], string>;
