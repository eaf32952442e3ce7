import { distance, type Point } from "../../../geometry/point.ts";
import { type Segment, segmentsOf } from "../../../geometry/polygon.ts";

const keyOf = ([x, y]: Point): string => `${Math.round(x)} ${Math.round(y)}`;

export const isClosed = (line: Point[]): boolean => line.length > 3 && distance(line[0], line[line.length - 1]) < 2;

/**
 * The same lines, each step drawn once, joined wherever exactly two ends meet within the same millimetre. So it does
 * not matter whether a wall was drawn as one polyline or as many lines, or twice over.
 */
export function chained(lines: Point[][]): Point[][] {
  const steps = new Map<string, Segment>();
  for (const step of lines.flatMap(segmentsOf)) {
    const [from, to] = step.map(keyOf).sort();
    if (from !== to) steps.set(`${from} ${to}`, step);
  }
  const meeting = new Map<string, Segment[]>();
  for (const step of steps.values()) {
    for (const key of step.map(keyOf)) meeting.get(key)?.push(step) ?? meeting.set(key, [step]);
  }
  const unused = new Set(steps.values());
  const onwardFrom = (start: Point): Point[] => {
    const points = [start];
    for (;;) {
      const key = keyOf(points[points.length - 1]);
      const here = meeting.get(key) ?? [];
      const step = here.length === 2 && here.find((other) => unused.delete(other));
      if (!step) return points;
      points.push(keyOf(step[0]) === key ? step[1] : step[0]);
    }
  };
  const chains: Point[][] = [];
  for (const step of unused) {
    unused.delete(step);
    const ahead = onwardFrom(step[1]);
    chains.push([...onwardFrom(step[0]).reverse(), ...ahead]);
  }
  return chains;
}
