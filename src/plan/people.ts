import { z } from "zod";
import { flag, id, MAX, size, text } from "./fields.ts";

/** What a guest list can say about someone. */
const particulars = z.strictObject({
  name: text,
  /** The household or booking that they came with. It is a label: a `together` rule is what seats them together. */
  party: text.optional(),
  email: text.optional(),
  /** Absent until they answer. */
  rsvp: z.enum(["attending", "maybe", "declined"]).optional(),
  meal: text.optional(),
  diet: z.array(text).optional(),
  wheelchair: flag,
  /** Anything else that staff must provide, such as a high chair. */
  needs: z.array(text).optional(),
  /** Private to the planner. */
  notes: text.optional(),
  tags: z.record(z.string(), text).optional(),
});
export type Particulars = z.infer<typeof particulars>;

export const guestSchema = z.strictObject({
  id,
  ...particulars.shape,
  table: id.optional(),
  /** Numbered clockwise from 1. */
  seat: z.int().min(1).max(MAX.seats).optional(),
  /** Holds them to their table, and to their seat if they have one. */
  pinned: flag,
  /**
   * What the last imported list said, by which the next import knows them and tells its own changes from those made by
   * hand. `key` is the list's own reference, such as a ticket number. Absent for a guest added by hand.
   */
  imported: particulars.extend({ key: text.optional() }).optional(),
});
export type Guest = z.infer<typeof guestSchema>;

/** Someone who has declined needs no seat, but takes one up until a person takes it from them. */
export const needsSeat = ({ rsvp, table }: Guest): boolean => rsvp !== "declined" || table !== undefined;

/** With a `weight` a rule is a preference; without one it is hard. */
const common = { id, weight: z.number().positive().optional(), note: text.optional() };
const guests = z.array(id).min(1).max(MAX.guests);
const items = z.array(id).max(MAX.items);
const tag = text.min(1);

/** Named guests, or everyone with one value of a tag. */
const group = z.union([guests, z.strictObject({ by: tag, value: tag })]);
export type Group = z.infer<typeof group>;

/** A `distance` is clear floor, from a table's chairs. Each kind is defined in src/audit/seating-rules. */
export const seatingRuleSchema = z.discriminatedUnion("type", [
  z.strictObject({ ...common, type: z.literal("together"), guests }),
  z.strictObject({ ...common, type: z.literal("apart"), guests, distance: size.optional() }),
  z.strictObject({ ...common, type: z.literal("at-table"), guests, tables: items }),
  z.strictObject({ ...common, type: z.literal("spread"), by: tag, max: z.int().min(1) }),
  z.strictObject({ ...common, type: z.literal("cluster"), by: tag, maxTables: z.int().min(1).optional() }),
  z.strictObject({ ...common, type: z.literal("away"), group, from: group, distance: size.optional() }),
  z.strictObject({
    ...common,
    type: z.literal("next-to"),
    guests: guests.refine((ids) => ids.length === 2 && ids[0] !== ids[1], "must be two different guests"),
  }),
  z.strictObject({ ...common, type: z.literal("near"), guests, items, distance: size }),
  z.strictObject({ ...common, type: z.literal("far"), guests, items, distance: size }),
]);
export type SeatingRule = z.infer<typeof seatingRuleSchema>;
export type SeatingRuleOf<T extends SeatingRule["type"]> = Extract<SeatingRule, { type: T }>;

/** The guests that a rule names by id. */
export const guestsNamedBy = (rule: SeatingRule): string[] =>
  rule.type === "away"
    ? [rule.group, rule.from].flatMap((side) => (Array.isArray(side) ? side : []))
    : "guests" in rule
      ? rule.guests
      : [];

export const tagsUsedBy = (rule: SeatingRule): string[] =>
  (rule.type === "away" ? [rule.group, rule.from] : [rule]).flatMap((side) => ("by" in side ? side.by : []));

/** The ids of the items that rules measure from. */
export const landmarksOf = (rules: SeatingRule[] = []): Set<string> =>
  new Set(rules.flatMap((rule) => ("items" in rule ? rule.items : [])));

/** The rules once these items have left the plan. A rule left with nowhere to sit stays, so that the audit says so. */
export function rulesWithoutItems(rules: SeatingRule[], gone: Set<string>): SeatingRule[] {
  const kept = (ids: string[]): string[] => ids.filter((item) => !gone.has(item));
  return rules.map((rule) =>
    "tables" in rule
      ? { ...rule, tables: kept(rule.tables) }
      : "items" in rule
        ? { ...rule, items: kept(rule.items) }
        : rule,
  );
}

/** The rules once these guests have left the list. A rule that has nothing left to ask goes with them. */
export function rulesWithoutGuests(rules: SeatingRule[], gone: Set<string>): SeatingRule[] {
  const kept = (ids: string[]): string[] => ids.filter((guest) => !gone.has(guest));
  return rules.flatMap((rule): SeatingRule | [] => {
    if (!guestsNamedBy(rule).some((guest) => gone.has(guest))) return rule;
    if (rule.type === "away") {
      const sides = [rule.group, rule.from].map((side) => (Array.isArray(side) ? kept(side) : side));
      const emptied = sides.some((side) => Array.isArray(side) && side.length === 0);
      return emptied ? [] : { ...rule, group: sides[0], from: sides[1] };
    }
    if (!("guests" in rule)) return rule;
    const left = kept(rule.guests);
    return left.length < ("tables" in rule || "items" in rule ? 1 : 2) ? [] : { ...rule, guests: left };
  });
}
