import type { Survey } from "../../audit/survey.ts";
import { distance, type Point, rotate } from "../../geometry/point.ts";
import type { Shape } from "../../geometry/shape.ts";
import { drawn, type Frame } from "./frame.ts";
import { Ground } from "./ground.ts";
import type { Claim } from "./pattern.ts";

/** Levels are tried this far apart, beside those that line up with something. */
const STEP = 250;

/** Each of a row and a column that a spot is out of line with counts as this much distance from its fellows. */
const OUT_OF_LINE = 1500;

/** Spots nearer than this to a better one would pass or fail with it. */
const DISTINCT = 700;

/** The rows or columns that things stand in, and their next ones at the pitch that they keep. */
function linesThrough(values: number[]): number[] {
  const lines = [...new Set(values.map((value) => Math.round(value * 10) / 10))].sort((a, b) => a - b);
  const steps = lines.slice(1).map((line, i) => line - lines[i]);
  const pitch = steps.toSorted((a, b) => a - b)[steps.length >> 1];
  return pitch ? [...lines, lines[0] - pitch, lines[lines.length - 1] + pitch] : lines;
}

/** The best `most` free spots for one more of `fellows`: near them, and in line with them. All in the plan's terms. */
export function spotsBeside(
  survey: Survey,
  { region, frame }: { region: Point[]; frame: Frame },
  claim: Claim,
  fellows: Point[],
  most: number,
): Point[] {
  const body: Shape = drawn(claim.body, frame.turn);
  const room = new Ground(survey, region, frame).roomFor({ ...claim, body });
  const others = fellows.map((point) => rotate(point, -frame.turn));
  const [columns, rows] = [0, 1].map((axis) => linesThrough(others.map((point) => point[axis])));
  const { minY, maxY } = room.box;
  const even = Array.from({ length: Math.max(0, Math.floor((maxY - minY) / STEP)) }, (_, i) => minY + i * STEP);
  const spots = [...rows, ...room.levels, ...even].flatMap((y) =>
    room.row(y).flatMap(({ from, to }) =>
      [...columns.filter((x) => x >= from && x <= to), (from + to) / 2, from, to].map((x) => {
        const nearest = others.reduce((least, other) => Math.min(least, distance([x, y], other)), Infinity);
        const outOfLine = Number(!columns.includes(x)) + Number(!rows.includes(y));
        return { at: [x, y] as Point, cost: Math.round(nearest + OUT_OF_LINE * outOfLine) };
      }),
    ),
  );
  const best: Point[] = [];
  for (const { at } of spots.sort((a, b) => a.cost - b.cost || b.at[1] - a.at[1] || a.at[0] - b.at[0])) {
    if (best.length < most && best.every((other) => distance(at, other) >= DISTINCT)) best.push(at);
  }
  return best.map((point) => rotate(point, frame.turn));
}
