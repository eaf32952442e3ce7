import { clockRange } from "./crew.ts";
import { MAX } from "./fields.ts";
import { indexById, type Plan } from "./plan.ts";

/** What is wrong between a plan's workers, shifts and assignments. */
export function* crewFaults({ rota, items, workers, shifts = [], assignments = [] }: Plan): Generator<string> {
  if (shifts.length + assignments.length === 0) return;
  if (!rota) yield "A plan with shifts needs the venue's time zone, in rota.timeZone.";
  if (shifts.reduce((sum, { headcount }) => sum + headcount, 0) > MAX.assignments) {
    yield `The shifts have over ${MAX.assignments} places between them, the most that a plan may hold.`;
  }
  const [item, worker, shift] = [indexById(items), indexById(workers), indexById(shifts)];
  for (const { id, at, start, end, breakMinutes = 0 } of shifts) {
    const type = at && item.get(at)?.type;
    if (at && type !== "station" && type !== "zone") {
      yield `Shift "${id}" is at "${at}", which is not a station or zone of this plan.`;
    }
    const [from, to] = clockRange(start, end);
    if (breakMinutes >= to - from) yield `Shift "${id}" is no longer than its break.`;
  }
  const pairs = new Set<string>();
  for (const { id, ...place } of assignments) {
    const pair = JSON.stringify([place.shift, place.worker]);
    if (!shift.has(place.shift)) yield `Assignment "${id}" is to "${place.shift}", which is not a shift of this plan.`;
    if (!worker.has(place.worker)) yield `Assignment "${id}" is of "${place.worker}", who is not in this plan's crew.`;
    if (pairs.has(pair)) yield `"${place.worker}" is on shift "${place.shift}" twice.`;
    pairs.add(pair);
  }
}
