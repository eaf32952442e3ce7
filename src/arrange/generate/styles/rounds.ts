import type { Shape } from "../../../geometry/shape.ts";
import type { Brief, Pattern } from "../pattern.ts";
import { gapsDown } from "../widths.ts";

/** No wider gap makes service any easier. */
const MOST_GAP = 1500;

/** What an arrangement that was not asked for, and is not the style's usual one, gives up in `ease`. */
const UNUSUAL = 300;

export type Grid = Pick<Pattern, "body" | "across" | "down" | "staggered" | "gap" | "margin" | "ease">;

/** Every grid of discs worth trying: each gap, with a full aisle along the walls, a mere way, or less. */
export function gridsOf(body: Shape, { request, widths }: Brief, usual: "straight" | "staggered"): Grid[] {
  const { least, aisle, asked } = widths;
  const arrangements = request.arrangement ? [request.arrangement] : (["straight", "staggered"] as const);
  return arrangements.flatMap((arrangement) => {
    const staggered = arrangement === "staggered";
    // A straight grid can pass with less than the pack's gap, where every seat still has a way out between four tables.
    return gapsDown(MOST_GAP, staggered ? least : 0, 100, widths).flatMap((gap) => {
      const pitch = 2 * body.radius + gap;
      const margins = new Set([aisle, Math.max(least, asked), Math.max(0.7 * least, asked), asked]);
      return [...margins].map((margin) => ({
        body,
        across: { pitch },
        down: { pitch: staggered ? Math.ceil((pitch * Math.sqrt(3)) / 2) : pitch },
        staggered,
        gap,
        margin,
        ease:
          gap - Math.max(0, aisle - margin) / 2 - (margin < least ? aisle : 0) - (arrangement === usual ? 0 : UNUSUAL),
      }));
    });
  });
}
