import { roughLength, type Units } from "../geometry/length.ts";
import type { Point } from "../geometry/point.ts";

function describeShift([right, down]: Point, units?: Units): string[] {
  const leg = (length: number, onward: string, back: string): string[] =>
    Math.abs(length) < 0.5 ? [] : [`${roughLength(Math.abs(length), units)} ${length > 0 ? onward : back}`];
  const legs = [...leg(right, "right", "left"), ...leg(down, "down", "up")];
  if (legs.length > 0) return [`moves ${legs.join(" and ")}`];
  return right || down ? ["moves very slightly"] : [];
}

function describeTurn(degrees: number): string[] {
  const shortest = degrees - 360 * Math.round(degrees / 360);
  const amount = Math.round(Math.abs(shortest) * 10) / 10;
  return shortest === 0 ? [] : [`turns ${amount}° ${shortest > 0 ? "clockwise" : "anticlockwise"}`];
}

/** A phrase for each that happens, to follow an item's name: "moves 140 mm right", "turns 90° clockwise". */
export const describeMotion = (by: Point, turn: number, units?: Units): string[] => [
  ...describeShift(by, units),
  ...describeTurn(turn),
];
