import { z } from "zod";
import { boxOf, sidesOf } from "../geometry/box.ts";
import type { Point } from "../geometry/point.ts";
import { isSimple } from "../geometry/polygon.ts";

/** Input past any of these is refused before it is measured. */
export const MAX = {
  side: 1_000_000,
  coordinate: 1e9,
  items: 20_000,
  corners: 200_000,
  cornersPerOutline: 5_000,
  guests: 20_000,
  rules: 100_000,
  journeys: 50,
  workers: 2_000,
  shifts: 10_000,
  headcount: 200,
  /** Also the most places that all shifts may have between them. */
  assignments: 20_000,
  stops: 50,
  seats: 100,
  /** Of an underlay's picture, in base 64. */
  pictureCharacters: 16_000_000,
  fileBytes: 50_000_000,
};

export const id = z.string().min(1).max(200);
export const text = z.string().max(10_000);
export const flag = z.boolean().optional();
export const coordinate = z.number().min(-MAX.coordinate).max(MAX.coordinate);
export const size = z.number().positive().max(MAX.side);
export const point = z.tuple([coordinate, coordinate]);

function withinSide(points: Point[]): boolean {
  const box = boxOf(points);
  return Math.max(...sidesOf(box)) <= MAX.side;
}

const pointList = (least: number): z.ZodArray<typeof point> =>
  z
    .array(point)
    .min(least, { abort: true })
    .max(MAX.cornersPerOutline, { abort: true })
    .refine(withinSide, { error: "is over 1 km across, the most that a plan may be", abort: true });

export const polyline = pointList(2).refine(
  (points) => points.some(([x, y]) => x !== points[0][0] || y !== points[0][1]),
  "has no length",
);

export const outline = pointList(3).refine(isSimple, "crosses or touches itself, or encloses no floor");

/** What every item may have. */
export const common = { id, label: text.optional(), locked: flag };

/** A centre, and degrees clockwise. */
export const pose = { x: coordinate, y: coordinate, rotation: z.number().min(-1e6).max(1e6).optional() };
