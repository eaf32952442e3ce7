import { dayOf } from "../../crew/calendar.ts";
import { dayName, shiftName } from "../../crew/words.ts";
import { clipped } from "../../plan/clipped.ts";
import { clockRange, DAY, minutesOf, type Shift } from "../../plan/crew.ts";
import { folded } from "../../plan/folded.ts";
import { InputError } from "../../plan/input-error.ts";
import { nameOf } from "../../plan/item.ts";
import { byId, compareText, indexById, type Plan } from "../../plan/plan.ts";
import { AmbiguousName } from "../names.ts";

/** Shifts as people speak of them. Each field that is given narrows the choice. */
export interface ShiftFilter {
  shift?: string;
  date?: string;
  /** A time at which it is running. */
  time?: string;
  role?: string;
  /** The id of someone who is on it. */
  worker?: string;
}

function runsAt({ start, end }: Shift, time: string): boolean {
  const [from, to] = clockRange(start, end);
  return [0, DAY].some((later) => from <= minutesOf(time) + later && minutesOf(time) + later < to);
}

/** In order of start. */
export function shiftsFitting(
  { shifts = [], assignments = [] }: Plan,
  { shift, date, time, role, worker }: ShiftFilter,
): Shift[] {
  const theirs = new Set(assignments.filter((each) => each.worker === worker).map(({ shift }) => shift));
  return shifts
    .filter(
      (each) =>
        (shift ?? each.id) === each.id &&
        (date ?? each.date) === each.date &&
        (time === undefined || runsAt(each, time)) &&
        (role === undefined || folded(role) === folded(each.role)) &&
        (worker === undefined || theirs.has(each.id)),
    )
    .sort((a, b) => compareText(a.date + a.start, b.date + b.start) || byId(a, b));
}

/** The one shift that fits. Of several, one with an open place is meant, unless someone is to be replaced. */
export function shiftMeant(plan: Plan, filter: ShiftFilter): Shift {
  const fitting = shiftsFitting(plan, filter);
  const isOpen = ({ id, headcount }: Shift): boolean =>
    (plan.assignments ?? []).filter(({ shift }) => shift === id).length < headcount;
  const open = filter.worker === undefined && filter.date ? fitting.filter(isOpen) : [];
  const found = open.length === 1 ? open : fitting;
  if (found.length === 1) return found[0];
  const day = filter.date ? ` on ${dayName(dayOf(filter.date))}` : "";
  if (found.length === 0) {
    const whose = filter.worker ? " that person is on" : "";
    throw new InputError(`No shift${whose}${day} fits. get_rota lists them, with show "shifts".`);
  }
  const items = indexById(plan.items);
  throw new AmbiguousName(
    `The shift${day}`,
    found.map((shift) => {
      const place = items.get(shift.at ?? "");
      return { id: shift.id, name: clipped(shiftName(shift)), where: place && clipped(nameOf(place)) };
    }),
  );
}
