/** Closed intervals that do not overlap, in rising order, laid flat: from, to, from, to… */
export type Intervals = number[];

export const TURN = 2 * Math.PI;

/** The angle that points the same way and lies within one turn after `start`. */
export const angleAfter = (angle: number, start: number): number => angle - TURN * Math.floor((angle - start) / TURN);

/** What is left after taking out everything strictly between `from` and `to`. */
export function without(intervals: Intervals, from: number, to: number): Intervals {
  if (intervals.length === 0 || to <= intervals[0] || from >= intervals[intervals.length - 1]) return intervals;
  const left: Intervals = [];
  for (let i = 0; i < intervals.length; i += 2) {
    const start = intervals[i];
    const end = intervals[i + 1];
    if (start <= from) left.push(start, Math.min(end, from));
    if (end >= to) left.push(Math.max(start, to), end);
  }
  return left;
}

/** The same for intervals of angle that span at most one turn, where the cut may wrap round. */
export function withoutAngles(intervals: Intervals, from: number, to: number): Intervals {
  if (intervals.length === 0) return intervals;
  const start = angleAfter(from, intervals[0]);
  const end = start + (to - from);
  return without(without(intervals, start, end), start - TURN, end - TURN);
}

export function includes(intervals: Intervals, value: number, slack = 0): boolean {
  for (let i = 0; i < intervals.length; i += 2) {
    if (value >= intervals[i] - slack && value <= intervals[i + 1] + slack) return true;
  }
  return false;
}

export const includesAngle = (intervals: Intervals, angle: number, slack = 0): boolean =>
  intervals.length > 0 && includes(intervals, angleAfter(angle, intervals[0] - slack), slack);

export function pairs(intervals: Intervals): [from: number, to: number][] {
  const all: [number, number][] = [];
  for (let i = 0; i < intervals.length; i += 2) all.push([intervals[i], intervals[i + 1]]);
  return all;
}
