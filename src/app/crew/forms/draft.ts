import { useState } from "react";
import { withFields } from "../../../commands/command.ts";
import { dateOf, dayOf, weekdayOf } from "../../../crew/calendar.ts";
import { WEEKDAYS, type Weekly } from "../../../plan/crew.ts";
import { changedFields } from "../../../plan/patch.ts";

/** A record that a form is filling in, and what sets some of its fields. Undefined takes a field away. */
export function useFormRecord<T extends object>(
  first: () => T,
): [draft: T, set: (fields: Partial<T>) => void, first: T] {
  const [start] = useState(first);
  const [draft, setDraft] = useState(start);
  return [draft, (fields) => setDraft((last) => withFields(last, fields)), start];
}

/** Only what the form changed, so that it undoes nothing that was done while it was open. */
export function updateFrom<T extends { id: string }>(first: T, draft: T): Partial<T> & { id: string } {
  const fields = changedFields(first, draft).map((field) => [field, draft[field as keyof T] ?? null]);
  return { ...Object.fromEntries(fields), id: first.id };
}

/** The days of the week on which shifts come again, up to and including `until`. */
export interface Repeat {
  days: NonNullable<Weekly["days"]>;
  until: string;
}

export const MOST_DAYS = 366;

/** The dates after `date` on which its shifts come again. */
export function datesOf(date: string, repeat?: Repeat): string[] {
  if (!repeat) return [];
  const count = Math.min(MOST_DAYS, dayOf(repeat.until) - dayOf(date)) || 0;
  return Array.from({ length: count }, (_, index) => dayOf(date) + index + 1)
    .filter((day) => repeat.days.includes(WEEKDAYS[weekdayOf(day)]))
    .map(dateOf);
}
