import { angleAfter, TURN } from "../geometry/intervals.ts";
import { norm, type Point, tenth } from "../geometry/point.ts";
import { GRAZE } from "./rim.ts";

/** Clockwise on screen, or anticlockwise. */
export type Turn = 1 | -1;

/** A free stretch of the circle that a disc's centre follows round a corner. A lone point is an arc of no radius. */
export interface Arc {
  x: number;
  y: number;
  radius: number;
  from: number;
  to: number;
}

/** Angles closer than this are the same angle: a micron at a metre. */
export const SLACK = 1e-6;

export const pointArc = ([x, y]: Point): Arc => ({ x, y, radius: 0, from: -Math.PI, to: Math.PI });

export const pointOn = ({ x, y, radius }: Arc, angle: number): Point => [
  x + radius * Math.cos(angle),
  y + radius * Math.sin(angle),
];

export const holdsAngle = (arc: Arc, angle: number): boolean => angleAfter(angle, arc.from - SLACK) <= arc.to + SLACK;

/** The angle turned in following an arc from one angle to another; Infinity if the arc does not lead there. */
export function sweep(arc: Arc, turn: Turn, from: number, to: number): number {
  const turned = angleAfter(turn * (to - from), -SLACK);
  if (arc.to - arc.from >= TURN - SLACK) return Math.max(0, turned);
  const start = angleAfter(from, arc.from - SLACK);
  return turned <= (turn > 0 ? arc.to - start : start - arc.from) + 2 * SLACK ? Math.max(0, turned) : Infinity;
}

/** Where on its circle a turning disc is when it faces along `heading`. */
export const angleFacing = (heading: number, turn: Turn): number => heading - (turn * Math.PI) / 2;

/**
 * How far a common tangent's heading is from the line of centres. `skew` is the first circle's radius less the
 * second's, each signed by its turn. Circles that overlap too much to have the tangent give a quarter turn.
 */
export const veer = (apart: number, skew: number): number => Math.asin(Math.max(-1, Math.min(1, skew / apart)));

/** The length of that tangent; NaN if there is none. */
export const tangentLength = (apart: number, skew: number): number =>
  apart > GRAZE && Math.abs(skew) < apart + 2 * GRAZE
    ? Math.sqrt(Math.max(0, apart * apart - skew * skew))
    : Number.NaN;

/** The straight line from an arc to a point: the angle at which it leaves, and its length or NaN. */
export function tangentTo(arc: Arc, turn: Turn, point: Point): { angle: number; length: number } {
  const dx = point[0] - arc.x;
  const dy = point[1] - arc.y;
  const apart = norm(dx, dy);
  if (arc.radius === 0) return { angle: angleFacing(Math.atan2(dy, dx), turn), length: apart };
  const skew = turn * arc.radius;
  return { angle: angleFacing(Math.atan2(dy, dx) + veer(apart, skew), turn), length: tangentLength(apart, skew) };
}

/** A chord may cut this far inside its arc, which costs twice as much in width. */
const SAG = 4;

/** Part of an arc as a polyline, to 0.1 mm. */
export function trace(arc: Arc, turn: Turn, from: number, turned: number): Point[] {
  const longest = Math.min(0.25, Math.sqrt((8 * SAG) / arc.radius));
  const steps = turned * arc.radius < 0.1 ? 0 : Math.ceil(turned / longest);
  const points: Point[] = [];
  for (let i = 0; i <= steps; i++) {
    const angle = i === 0 ? from : from + (turn * turned * i) / steps;
    points.push([tenth(arc.x + arc.radius * Math.cos(angle)), tenth(arc.y + arc.radius * Math.sin(angle))]);
  }
  return points;
}
