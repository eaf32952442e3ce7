/** Closed intervals that do not overlap, in rising order, laid flat: from, to, from, to… */
export type Intervals = number[];

export const TURN = 2 * Math.PI;

/** The angle that points the same way and lies within one turn after `start`. */
export const angleAfter = (angle: number, start: number): number => angle - TURN * Math.floor((angle - start) / TURN);

/** Takes out everything strictly between `from` and `to`. In place: an audit makes many thousands of cuts. */
export function cut(intervals: Intervals, from: number, to: number): void {
  let kept = 0;
  for (let i = 0; i < intervals.length; i += 2) {
    const start = intervals[i];
    const end = intervals[i + 1];
    if (start <= from && end >= to) {
      intervals.push(0, 0);
      for (let j = intervals.length - 1; j > i + 2; j--) intervals[j] = intervals[j - 2];
      intervals[i + 1] = from;
      intervals[i + 2] = to;
      return;
    }
    if (start > from && end < to) continue;
    intervals[kept++] = start <= from ? start : Math.max(start, to);
    intervals[kept++] = end >= to ? end : Math.min(end, from);
  }
  while (intervals.length > kept) intervals.pop();
}

/** The same for intervals of angle that span at most one turn, where the cut may wrap round. */
export function cutAngles(intervals: Intervals, from: number, to: number): void {
  if (intervals.length === 0) return;
  const start = angleAfter(from, intervals[0]);
  const end = start + (to - from);
  if (start < intervals[intervals.length - 1]) cut(intervals, start, end);
  if (end - TURN > intervals[0]) cut(intervals, start - TURN, end - TURN);
}

export function mapIntervals<T>(intervals: Intervals, each: (from: number, to: number) => T): T[] {
  const all = new Array<T>(intervals.length / 2);
  for (let i = 0; i < all.length; i++) all[i] = each(intervals[2 * i], intervals[2 * i + 1]);
  return all;
}
