import { z } from "zod";
import { counted } from "../audit/words.ts";
import { clipped } from "../plan/clipped.ts";
import { type Item, nameOf } from "../plan/item.ts";
import { isCarried, itemAction } from "../plan/item-words.ts";
import { type Change, changesTo, type Patch } from "../plan/patch.ts";
import { indexById, type Plan } from "../plan/plan.ts";
import { realChanges } from "./changes.ts";
import { crewTeller, isCrewChange } from "./crew-words.ts";
import { guestAction, guestName, itemNamer } from "./guest-words.ts";

export const MAX_ENTRIES = 500;
const MAX_TEXT = 600;

/** The feed is exported, and agents read it. So no entry holds a note, a contact detail, or anyone's diet or need. */
export const entrySchema = z.strictObject({
  /** Counts up within a plan. */
  id: z.int(),
  /** Milliseconds since 1970. */
  at: z.number().min(0).max(8.64e15),
  /** The plan's, once this had happened. */
  revision: z.number(),
  by: z.enum(["person", "agent"]),
  kind: z.enum([
    "edit",
    "undo",
    "redo",
    "apply",
    "stage",
    "approve",
    "withdraw",
    "dismiss",
    "share",
    "sign",
    "publish",
    "close",
    "call",
  ]),
  text: z.string(),
  call: z
    .strictObject({
      tool: z.string(),
      /** Present if the person ran it themselves. */
      via: z.enum(["console", "task"]).optional(),
      ok: z.boolean(),
      input: z.unknown(),
      /** Where the input was taken for what it meant, such as a name for an id. */
      coerced: z.array(z.string()).optional(),
      result: z.unknown(),
      milliseconds: z.number(),
    })
    .optional(),
});
export type Entry = z.infer<typeof entrySchema>;
export type Happening = Omit<Entry, "id" | "at" | "revision">;

export function withEntry(activity: Entry[], entry: Omit<Entry, "id">): Entry[] {
  const text = clipped(entry.text, MAX_TEXT);
  return [...activity, { id: (activity.at(-1)?.id ?? 0) + 1, ...entry, text }].slice(-MAX_ENTRIES);
}

const COMMITS: Entry["kind"][] = ["edit", "undo", "redo", "apply"];
export const changesPlan = ({ kind }: Entry): boolean => COMMITS.includes(kind);

/** What has happened since the plan came to a revision, oldest first. */
export const activitySince = (activity: Entry[], revision: number): Entry[] =>
  activity.filter((entry) => entry.revision > revision || (entry.revision === revision && !changesPlan(entry)));

/** The person's dismissal of the latest proposal, if that is how it ended. */
export function lastDismissal(activity: Entry[]): Entry | undefined {
  const last = activity.findLast(({ kind }) => kind === "stage" || kind === "dismiss");
  return last?.kind === "dismiss" ? last : undefined;
}

const TOLD_AT_MOST = 3;

/** A patch in a sentence or two. It is worded from the changes, as an undo step's label may name a diet or a need. */
export function describePatch(plan: Plan, patch: Patch): string {
  const [items, tableName] = [indexById(changesTo(patch, "items")), itemNamer(plan, patch)];
  const tell = (change: Change): string => {
    if (change.of === "plan") return `The plan's ${change.id} changed`;
    if (isCrewChange(change)) {
      const { name, action } = crewTeller(plan, patch)(change);
      return `${name} ${action}`;
    }
    if (change.of === "guests") return `${guestName(change)} ${guestAction(change, tableName)}`;
    if (change.of === "items") {
      return `${nameOf((change.before ?? change.after) as Item)} ${itemAction(change, plan.units)}`;
    }
    return `A seating rule is ${change.before ? (change.after ? "changed" : "dropped") : "added"}`;
  };
  const changes = realChanges(patch).filter((change) => change.of !== "items" || !isCarried(change, items));
  const more = changes.length - TOLD_AT_MOST;
  const told = changes.slice(0, TOLD_AT_MOST).map(tell);
  return `${[...told, ...(more > 0 ? [`and ${counted(more, "more change")}`] : [])].join("; ") || "Nothing changes"}.`;
}
