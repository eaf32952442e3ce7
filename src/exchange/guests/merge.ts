import { withFields } from "../../commands/command.ts";
import { same } from "../../plan/patch.ts";
import type { Guest, Particulars } from "../../plan/people.ts";
import { fold } from "../sheets/cells.ts";
import { filled } from "./details.ts";
import type { Entry } from "./entry.ts";
import type { GuestList } from "./read.ts";

const DETAIL_WORDS: Record<keyof Particulars, string> = {
  name: "name",
  party: "party",
  email: "email",
  rsvp: "reply",
  meal: "meal",
  diet: "diet",
  wheelchair: "wheelchair need",
  needs: "needs",
  notes: "notes",
  tags: "tags",
};
export const DETAILS = Object.keys(DETAIL_WORDS) as (keyof Particulars)[];

/** One detail three ways: in the plan, on the last list and on the new one. */
interface Versions<T> {
  plan: T;
  last: T;
  next: T;
}

interface Merged<T> {
  value: T;
  /** What to remember as the list's word. It leaves out what was entered by hand first, which stays the person's. */
  listed: T;
  /** The list has changed its word, and was overruled. */
  overruled?: boolean;
}

function mergeValue<T>({ plan, last, next }: Versions<T | undefined>): Merged<T | undefined> {
  if (plan === last) return { value: next, listed: next };
  if (plan === next) return { value: plan, listed: last };
  return { value: plan, listed: next, overruled: next !== last && next !== undefined };
}

/** The list takes away only what it gave, and does not give again what a person took away. */
function mergeThings({ plan = [], last = [], next = [] }: Versions<string[] | undefined>): Merged<string[]> {
  const [inPlan, inLast, inNext] = [plan, last, next].map((things) => {
    const folded = new Set(things.map(fold));
    return (thing: string): boolean => folded.has(fold(thing));
  });
  const kept = plan.filter((thing) => inNext(thing) || !inLast(thing));
  return {
    value: [...kept, ...next.filter((thing) => !inLast(thing) && !inPlan(thing))],
    listed: next.filter((thing) => inLast(thing) || !inPlan(thing)),
  };
}

/** Later lists know a guest by these, and may change a reply, so they are always remembered as the list gave them. */
const ALWAYS_REMEMBERED = new Set(["name", "email", "party", "rsvp"]);

/** A guest as a new list leaves them, and the details in which what was entered by hand overruled the list. */
export function mergeGuest(
  guest: Guest,
  entry: Entry,
  covers: GuestList["covers"],
): { merged: Guest; overruled: string[] } {
  const last: Partial<Particulars> = guest.imported ?? {};
  const versions = <F extends keyof Particulars>(field: F): Versions<Particulars[F] | undefined> => ({
    plan: guest[field] || undefined,
    last: last[field],
    next: entry.said[field] ?? (covers.fields.includes(field) ? undefined : last[field]),
  });
  const fields: Record<string, Merged<unknown>> = {
    diet: mergeThings(versions("diet")),
    needs: mergeThings(versions("needs")),
  };
  for (const field of ["name", "party", "email", "rsvp", "meal", "wheelchair", "notes"] as const) {
    const three = versions(field);
    fields[field] = { ...mergeValue(three), ...(ALWAYS_REMEMBERED.has(field) && { listed: three.next }) };
  }
  const { notes = "" } = entry.said;
  if (fields.notes.overruled) {
    const value = guest.notes?.includes(notes) ? guest.notes : [guest.notes, notes].filter(Boolean).join("\n");
    fields.notes = { value, listed: notes };
  }

  const [now, was, said] = [guest, last, entry.said].map(({ tags = {} }) => new Map(Object.entries(tags)));
  const tags = [...new Set([...now.keys(), ...was.keys(), ...said.keys()])].map((tag) => {
    const next = said.get(tag) ?? (covers.tags.includes(tag) ? undefined : was.get(tag));
    return [tag, mergeValue({ plan: now.get(tag), last: was.get(tag), next })] as const;
  });
  const sideOf = (parts: (readonly [string, Merged<unknown>])[], side: "value" | "listed"): Record<string, unknown> =>
    filled(Object.fromEntries(parts.map(([name, merged]) => [name, merged[side]])));
  fields.tags = {
    value: sideOf(tags, "value"),
    listed: sideOf(tags, "listed"),
    overruled: tags.some(([, { overruled }]) => overruled),
  };

  const parts = Object.entries(fields);
  const [values, listed, held] = [sideOf(parts, "value"), sideOf(parts, "listed"), filled(guest)];
  const changes = DETAILS.filter((field) => !same(values[field], held[field])).map((field) => [field, values[field]]);
  // Floorproof's own list repeats what was entered by hand, which must not come to count as a list's word.
  const imported = entry.id
    ? guest.imported
    : { name: entry.said.name, ...listed, ...filled({ key: entry.key ?? guest.imported?.key }) };
  return {
    merged: withFields(guest, { ...Object.fromEntries(changes), imported }),
    overruled: DETAILS.filter((field) => fields[field].overruled).map((field) => DETAIL_WORDS[field]),
  };
}

/** Whether anything about a guest came from a person and not from a list. */
export function hasHandwork(guest: Guest): boolean {
  const held = filled(guest);
  return DETAILS.some((field) => !same(held[field], guest.imported?.[field]));
}
