import { listed } from "../../audit/words.ts";
import { withFields } from "../../commands/command.ts";
import type { Command } from "../../commands/dispatch.ts";
import { freshIds } from "../../plan/fresh.ts";
import { same } from "../../plan/patch.ts";
import { type Guest, guestsNamedBy, rulesWithoutGuests } from "../../plan/people.ts";
import { indexById, type Plan } from "../../plan/plan.ts";
import { filled } from "./details.ts";
import type { Entry, Remark } from "./entry.ts";
import { type Match, matchGuests } from "./match.ts";
import { DETAILS, hasHandwork, mergeGuest } from "./merge.ts";
import { checkHeadcount } from "./parties.ts";
import { isPartyRule, partyRules } from "./party-rules.ts";
import { placesOf, remarkOnUnmoved } from "./places.ts";
import type { GuestList } from "./read.ts";

export type Answer = "same" | "different";

export interface UpdateOptions {
  /** By the guest's id. Until a question is answered, its guest stays as they are and its row waits. */
  answers?: Record<string, Answer>;
  /** What becomes of imported guests who are not on this list. By default they go, unless they are most of them. */
  missing?: "remove" | "keep";
}

/** Whether a guest of the plan and a person on the list are one. */
export interface Question extends Match {
  doubt: string;
  answer?: Answer;
}

/** What a list does to a plan. */
export interface ListUpdate {
  /** None if the plan already agrees with the list. They need no more than an agent's rights. */
  commands: Command[];
  added: Guest[];
  /** As they will be. */
  changed: Guest[];
  removed: Guest[];
  /** Why, by the id of each guest that the commands touch. */
  reasons: Record<string, string>;
  questions: Question[];
  /** How many imported guests are not on this list, and what was done about it. */
  missing: { count: number; action: "remove" | "keep" };
  remarks: Remark[];
}

/** What becomes of one guest of the plan. With no `after`, they leave it. */
interface Fate {
  after?: Guest;
  reason?: string;
  remarks?: string[];
}

function fateOfListed({ guest, entry }: Match, { covers }: Pick<GuestList, "covers">, inRules: Set<string>): Fate {
  const { merged, overruled } = mergeGuest(guest, entry, covers);
  const remarks =
    overruled.length > 0
      ? [`The list differs on the ${listed(overruled, 9)} of ${guest.name}. What was entered by hand stays.`]
      : [];
  const reason = `As row ${entry.row} of the list has it.`;
  if (entry.said.rsvp !== "declined") return { after: merged, reason, remarks };
  if (guest.pinned)
    return {
      after: merged,
      reason,
      remarks: [`${guest.name} has declined, but is pinned. Unpin them to free their seat.`],
    };
  if (merged.rsvp !== "declined" || guest.rsvp === "declined") return { after: merged, reason, remarks };
  if (!hasHandwork(merged) && !inRules.has(guest.id)) return { reason: `They have declined, on row ${entry.row}.` };
  return {
    after: withFields(merged, { table: null, seat: null }),
    reason: `They have declined, on row ${entry.row}. They stay without a seat, so that what was entered by hand is kept.`,
  };
}

function fateOfMissing(guest: Guest): Fate {
  if (guest.pinned)
    return { after: guest, remarks: [`${guest.name} is no longer on the list, but is pinned, and so stays.`] };
  const remarks = hasHandwork(guest)
    ? [`${guest.name} is no longer on the list. What was entered by hand goes with them.`]
    : [];
  return { reason: "They are no longer on the list.", remarks };
}

function newGuests(plan: Plan, staying: Guest[], entries: Entry[], remarks: Remark[]): Guest[] {
  const taken = new Set(plan.guests?.map(({ id }) => id));
  const ownIds = entries.map(({ id }) => (id && !taken.has(id) && taken.add(id) ? id : undefined));
  const freshId = freshIds({ ...plan, guests: [...taken].map((id) => ({ id, name: "" })) });
  const places = placesOf(plan, staying, entries, remarks);
  return entries.map(({ said, key, id }, index) => ({
    id: ownIds[index] ?? freshId("guest"),
    ...said,
    ...places[index],
    ...(!id && { imported: { ...said, ...filled({ key }) } }),
  }));
}

function commandsFor(
  plan: Plan,
  after: Guest[],
  { added, changed, removed }: Pick<ListUpdate, "added" | "changed" | "removed">,
): Command[] {
  const before = indexById(plan.guests);
  const updates = changed.map((guest) => {
    const fields = [...DETAILS, "imported" as const].filter(
      (field) => !same(guest[field], before.get(guest.id)?.[field]),
    );
    return { id: guest.id, ...Object.fromEntries(fields.map((field) => [field, guest[field] ?? null])) };
  });
  const unseated = changed.filter(({ id, table }) => !table && before.get(id)?.table).map(({ id }) => id);
  const gone = removed.map(({ id }) => id);
  const left = indexById(rulesWithoutGuests(plan.rules ?? [], new Set(gone)).filter(isPartyRule));
  const wanted = indexById(partyRules(plan.rules ?? [], plan.guests ?? [], after, freshIds(plan)));
  const rules = [...wanted.values()];
  const commands: Command[] = [
    { type: "remove-guests", ids: gone },
    { type: "unseat", ids: unseated },
    { type: "update-guests", guests: updates },
    { type: "add-guests", guests: added },
    { type: "remove-rules", ids: [...left.keys()].filter((id) => !wanted.has(id)) },
    { type: "update-rules", rules: rules.filter((rule) => left.has(rule.id) && !same(rule, left.get(rule.id))) },
    { type: "add-rules", rules: rules.filter(({ id }) => !left.has(id)) },
  ];
  return commands.filter((command) => Object.values(command).some((value) => Array.isArray(value) && value.length > 0));
}

/** Compares a list with a plan's guests. Seats, pins, rules and whatever was entered by hand are kept. */
export function updateFromList(
  plan: Plan,
  list: Pick<GuestList, "entries" | "covers">,
  { answers = {}, missing }: UpdateOptions = {},
): ListUpdate {
  const guests = plan.guests ?? [];
  const found = matchGuests(guests, list.entries);
  const answerTo = ({ guest }: Match): Answer | undefined =>
    Object.hasOwn(answers, guest.id) ? answers[guest.id] : undefined;
  const matches = new Map(
    found.filter((match) => !match.doubt || answerTo(match) !== "different").map((match) => [match.guest, match]),
  );
  const imported = guests.filter((guest) => guest.imported);
  const count = imported.filter((guest) => !matches.has(guest)).length;
  // A few names pasted in, or the other family's list, is no reason to drop everyone else.
  const action = missing ?? (count * 2 > imported.length ? "keep" : "remove");
  const inRules = new Set(plan.rules?.filter((rule) => !isPartyRule(rule)).flatMap(guestsNamedBy));

  const [staying, changed, removed, remarks]: [Guest[], Guest[], Guest[], Remark[]] = [[], [], [], []];
  const reasons = new Map<string, string | undefined>();
  for (const guest of guests) {
    const match = matches.get(guest);
    let fate: Fate = { after: guest };
    if (match && (!match.doubt || answerTo(match))) fate = fateOfListed(match, list, inRules);
    else if (!match && guest.imported && action === "remove") fate = fateOfMissing(guest);
    remarks.push(...(fate.remarks ?? []).map((message) => ({ guest: guest.id, message })));
    if (fate.after) staying.push(fate.after);
    if (same(fate.after, guest)) continue;
    (fate.after ? changed : removed).push(fate.after ?? guest);
    reasons.set(guest.id, fate.reason);
  }

  const matched = new Set([...matches.values()].map(({ entry }) => entry));
  const arrivals = list.entries.filter((entry) => !matched.has(entry) && (entry.id || entry.said.rsvp !== "declined"));
  checkHeadcount(staying.length + arrivals.length);
  const added = newGuests(plan, staying, arrivals, remarks);
  for (const [index, { id }] of added.entries()) reasons.set(id, `They are new, on row ${arrivals[index].row}.`);

  const changes = { added, changed, removed };
  return {
    commands: commandsFor(plan, [...staying, ...added], changes),
    ...changes,
    reasons: Object.fromEntries(reasons) as Record<string, string>,
    questions: found
      .flatMap((match) => (match.doubt ? { ...match, doubt: match.doubt, answer: answerTo(match) } : []))
      .sort((a, b) => a.entry.row - b.entry.row),
    missing: { count, action },
    remarks: [...remarks, ...remarkOnUnmoved(plan, [...matches.values()])],
  };
}

/** "Guests: 3 new, 1 gone and 2 changed." */
export function describeUpdate({
  added,
  removed,
  changed,
}: Record<"added" | "removed" | "changed", { length: number }>): string {
  const counts = Object.entries({ new: added.length, gone: removed.length, changed: changed.length });
  const parts = counts.filter(([, count]) => count > 0).map(([word, count]) => `${count} ${word}`);
  return parts.length > 0 ? `Guests: ${listed(parts)}.` : "Nobody is new, gone or changed.";
}
