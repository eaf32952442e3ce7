import { limitsOf, PACKS } from "../../audit/packs.ts";
import type { Plan } from "../../plan/plan.ts";

/** The figures that patterns are drawn to, in millimetres. The audit has the last word. */
export interface Widths {
  chairDepth: number;
  /** The pack's narrowest way between chair backs. */
  least: number;
  /** The request's own least gap, or 0. */
  asked: number;
  rowGap: number;
  route: number;
  /** Serves as both a main aisle and a wheelchair route. */
  aisle: number;
  /** The most seats in a row between two aisles, at the least row gap. */
  longestRow: number;
}

/** For a pack with no rule on rows. */
const USUAL = { rowGap: 400, longestRow: 14 };

export function widthsOf(plan: Plan, asked = 0): Widths {
  const limits = limitsOf(plan);
  const route = limits["route-width"];
  return {
    chairDepth: limits["chair-depth"],
    least: Math.max(limits.accessway ?? 0, limits["aisle-width"] ?? 0),
    asked,
    rowGap: limits["row-gap"] ?? USUAL.rowGap,
    route,
    aisle: Math.max(route, limits["main-aisle"] ?? 0, limits["side-aisle"] ?? 0, limits["aisle-width"] ?? 0),
    longestRow: PACKS[plan.pack].rows?.bothEnds.free ?? USUAL.longestRow,
  };
}

/** Gaps to try, widest first: round figures from `most` down, and the pack's own figures among them. */
export function gapsDown(
  most: number,
  least: number,
  step: number,
  { asked, route, aisle, least: way }: Widths,
): number[] {
  const floor = Math.max(least, asked);
  const round = Array.from({ length: Math.floor(most / step) + 1 }, (_, i) => most - i * step);
  const between = [...round, route, aisle, way].filter((gap) => gap > floor && gap <= most);
  return [...new Set([...between, floor])].sort((a, b) => b - a);
}
