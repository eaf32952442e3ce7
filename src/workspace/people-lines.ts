import { ruleInWords } from "../audit/seating-rules/kinds.ts";
import { Venue } from "../audit/seating-rules/venue.ts";
import { capitalised } from "../audit/words.ts";
import { changedFields, changesTo, type Patch, type RecordChange, same } from "../plan/patch.ts";
import {
  type Guest,
  guestsNamedBy,
  rulesWithoutGuests,
  rulesWithoutItems,
  type SeatingRule,
  tagsUsedBy,
} from "../plan/people.ts";
import type { Plan } from "../plan/plan.ts";
import { keyOf } from "./changes.ts";
import { guestAction, guestName, itemNamer, TOLD_FIELDS } from "./guest-words.ts";
import type { Wording } from "./lines.ts";

export const UNSEATED = "Guests with no table are not checked.";

const FIELD_NAMES: Record<string, string> = { rsvp: "reply" };

function shown(value: unknown): string {
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (typeof value !== "object" || !value) return String(value || "none");
  return (Array.isArray(value) ? value : Object.entries(value).map((tag) => tag.join(" "))).join(", ") || "none";
}

function detailOf({ before, after }: RecordChange<"guests">): string {
  const [was, now] = [before, after] as (Record<string, unknown> | undefined)[];
  return (now ? changedFields(was ?? {}, now) : [])
    .filter((field) => !TOLD_FIELDS.has(field) && field !== "imported")
    .map((field) => {
      const former = was ? ` (was ${shown(was[field])})` : "";
      return `${capitalised(FIELD_NAMES[field] ?? field)}: ${shown(now?.[field])}${former}`;
    })
    .join(" · ");
}

/** Why a change to a seated guest takes them out of a check's sight, if it does. */
function guestWeakening(plan: Plan): (before?: Guest, after?: Guest) => string | undefined {
  const hard = (plan.rules ?? []).filter(({ weight }) => !weight);
  // One of a party dropping out is the everyday case, and asks nothing less of the rest.
  const named = new Set(hard.filter(({ type }) => type !== "together").flatMap(guestsNamedBy));
  const paired = new Set(hard.filter(({ type }) => type === "next-to").flatMap(guestsNamedBy));
  const tags = new Set(hard.flatMap(tagsUsedBy));
  return (before, after) => {
    if (!before?.table) return undefined;
    if (before.wheelchair && !(after?.wheelchair && after.table)) {
      return "Their wheelchair route would no longer be checked.";
    }
    if (after && !after.table && after.rsvp !== "declined") return UNSEATED;
    const givesUpSeat = before.seat && after?.table === before.table && !after.seat;
    if (givesUpSeat && (before.wheelchair || paired.has(before.id)))
      return "Their table would be checked, but not their seat.";
    const losesTag = ([tag, value]: [string, string]): boolean => tags.has(tag) && after?.tags?.[tag] !== value;
    const slipsRule = after ? Object.entries(before.tags ?? {}).some(losesTag) : named.has(before.id);
    return slipsRule ? "A seating rule would no longer apply to them." : undefined;
  };
}

export function guestLines(plan: Plan, patch: Patch): Wording[] {
  const [tableName, weakening] = [itemNamer(plan, patch), guestWeakening(plan)];
  return changesTo(patch, "guests").map((change) => ({
    id: keyOf(change),
    name: guestName(change),
    action: guestAction(change, tableName),
    detail: detailOf(change) || undefined,
    weakens: weakening(change.before, change.after),
  }));
}

/** Only what is known to ask no less counts, so any other change to a rule is marked. */
function asksNoLess(before: SeatingRule, after: SeatingRule): boolean {
  const named = new Set(guestsNamedBy(after));
  return changedFields(before, after).every(
    (field) =>
      field === "note" ||
      (field === "weight" && (after.weight ?? Infinity) > (before.weight ?? Infinity)) ||
      (field === "guests" && guestsNamedBy(before).every((guest) => named.has(guest))),
  );
}

export function ruleLines(plan: Plan, proposed: Plan, patch: Patch): Wording[] {
  const changes = changesTo(patch, "rules");
  if (changes.length === 0) return [];
  const [was, now] = [new Venue(plan), new Venue(proposed)];
  const [items, guests] = (["items", "guests"] as const).map(
    (list) => new Set(changesTo(patch, list).flatMap(({ id, after }) => (after ? [] : id))),
  );
  return changes.map((change) => {
    const { before, after } = change;
    // A rule that only lets go of who and what has left is judged by their lines.
    const [left] = before ? rulesWithoutGuests(rulesWithoutItems([before], items), guests) : [];
    const isHarmless = !left || (after && (same(left, after) || asksNoLess(left, after)));
    const [former, latter] = [before && `“${ruleInWords(before, was)}”`, after && `“${ruleInWords(after, now)}”`];
    const becomes = former === latter ? "is changed" : `becomes ${latter}`;
    return {
      id: keyOf(change),
      name: `The rule ${former ?? latter}`,
      action: before ? (after ? becomes : "is dropped") : "is added",
      detail: after?.note && after.note !== before?.note ? `Note: ${after.note}` : undefined,
      weakens: isHarmless ? undefined : "What it asked for may no longer be checked.",
    };
  });
}
