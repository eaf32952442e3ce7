import type { Layout } from "../arrange/generate/layout.ts";
import type { Command } from "../commands/dispatch.ts";
import { changedFields, changesTo, diff } from "../plan/patch.ts";
import type { Plan } from "../plan/plan.ts";
import type { Offer, Solving } from "./offer.ts";
import { type Result, refuse } from "./refusal.ts";

/** The commands that turn a plan into a layout generated from it: one to an item, so that each can be left out. */
function commandsFor(plan: Plan, layout: Plan): Command[] {
  const patch = diff(plan, layout);
  const items = changesTo(patch, "items").map(({ id, before, after }): Command => {
    if (!before || !after) return after ? { type: "add", items: [after] } : { type: "remove", ids: [id] };
    const fields: Record<string, unknown> = after;
    const set = Object.fromEntries(changedFields(before, after).map((field) => [field, fields[field] ?? null]));
    return { type: "update", ids: [id], set };
  });
  const guests = changesTo(patch, "guests").flatMap(({ after }) => after ?? []);
  const standing = guests.filter(({ table }) => !table).map(({ id }) => id);
  const places = guests.flatMap(({ id, table, seat }) => (table ? { guest: id, table, ...(seat && { seat }) } : []));
  return [
    ...(standing.length > 0 ? [{ type: "unseat" as const, ids: standing }] : []),
    ...items,
    ...(places.length > 0 ? [{ type: "seat" as const, places }] : []),
  ];
}

/** A generated layout as an offer for review; no offer if the plan is laid out so already; a refusal if nothing fitted. */
export function layoutOffer(plan: Plan, layout: Layout, solved: Solving): Result<{ offer?: Offer }> {
  const summary = layout.notes.join(" ");
  if (layout.status === "none") return refuse("NO_LAYOUT", summary);
  const commands = commandsFor(plan, layout.plan);
  return { ok: true, ...(commands.length > 0 && { offer: { title: layout.title, summary, commands, solved } }) };
}
