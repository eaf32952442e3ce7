import { z } from "zod";
import { ruleInWords } from "../../audit/seating-rules/kinds.ts";
import { Venue } from "../../audit/seating-rules/venue.ts";
import { counted, listed } from "../../audit/words.ts";
import { inListOrder } from "../../exchange/setting-out/furniture.ts";
import { clipped } from "../../plan/clipped.ts";
import { id } from "../../plan/fields.ts";
import { folded } from "../../plan/folded.ts";
import { groupsOf } from "../../plan/groups.ts";
import { nameOf, seatCountOf, seatsAmong } from "../../plan/item.ts";
import { type Guest, guestSchema, guestsNamedBy, needsSeat, tagsUsedBy } from "../../plan/people.ts";
import { itemsOf, type Plan } from "../../plan/plan.ts";
import { fitting, paged, pageSchema, sentences } from "../budget.ts";
import { guestViewer, isPrivateTag, NEEDS_WITHHELD, requireOpenTags } from "../privacy.ts";
import { about, subjectSchema } from "../subject.ts";
import { defineTool } from "../tool.ts";

const search = z.string().max(200);

const filterSchema = z.strictObject({
  name: search.optional().describe("Only those whose name or party has every one of these words in it."),
  table: id.optional().describe("Only those at this table."),
  seated: z.boolean().optional().describe("False: only those who still need a table."),
  pinned: z.boolean().optional(),
  rsvp: guestSchema.shape.rsvp,
  tag: z.strictObject({ by: search, value: search }).optional().describe("Only those with this value of a tag."),
  needs: search
    .optional()
    .describe('Only those with this meal, diet or need, such as "vegan" or "wheelchair". Refused unless shared.'),
});
type Filter = z.infer<typeof filterSchema>;

const has = (texts: (string | false | undefined)[], words: string): boolean => {
  const whole = folded(texts.filter(Boolean).join(" "));
  return folded(words)
    .split(/\s+/)
    .every((word) => whole.includes(word));
};

const matches = (guest: Guest, { name, table, seated, pinned, rsvp, tag, needs }: Filter): boolean =>
  (table === undefined || guest.table === table) &&
  (seated === undefined || (needsSeat(guest) && Boolean(guest.table) === seated)) &&
  (pinned === undefined || Boolean(guest.pinned) === pinned) &&
  (rsvp === undefined || guest.rsvp === rsvp) &&
  (name === undefined || has([guest.name, guest.party], name)) &&
  (!tag || Object.entries(guest.tags ?? {}).some((own) => folded(String(own)) === folded(`${tag.by},${tag.value}`))) &&
  (needs === undefined ||
    has([guest.meal, ...(guest.diet ?? []), ...(guest.needs ?? []), guest.wheelchair && "wheelchair"], needs));

function tablesOf(plan: Plan, wanted?: Set<string | undefined>): object[] {
  const sitting = groupsOf(plan.guests ?? [], ({ table }) => table);
  return inListOrder(itemsOf(plan, "table"))
    .filter(({ id }) => wanted?.has(id) ?? true)
    .map((table) => {
      const { id, accessible, locked } = table;
      const [seats, taken] = [seatCountOf(table), sitting.get(id)?.length ?? 0];
      return { id, name: clipped(nameOf(table)), seats, free: seats - taken, accessible, locked };
    });
}

/** Rules as stage_guest_changes takes them, without their notes. One that is too long for a page is only worded. */
function rulesOf(plan: Plan, guests?: Guest[]): object[] {
  const [venue, ids] = [new Venue(plan), guests && new Set(guests.map(({ id }) => id))];
  return (plan.rules ?? [])
    .filter((rule) => !ids || guestsNamedBy(rule).some((id) => ids.has(id)))
    .map(({ note: _note, ...rule }) => {
      const bare = { id: rule.id, type: rule.type, weight: rule.weight };
      if (tagsUsedBy(rule).some(isPrivateTag)) return { ...bare, says: "It rests on a private tag." };
      return { ...(JSON.stringify(rule).length < 600 ? rule : bare), says: clipped(ruleInWords(rule, venue), 240) };
    });
}

function describeSeating(plan: Plan, subject: string): string {
  const guests = (plan.guests ?? []).filter(needsSeat);
  const [tables, waiting] = [itemsOf(plan, "table"), guests.filter(({ table }) => !table).length];
  const seats = seatsAmong(tables);
  const room = `${counted(seats, "seat")} at ${counted(tables.length, "table")}`;
  return `${subject} has ${counted(guests.length, "guest")} to seat, ${waiting} of them without a table, and ${room}.`;
}

function describeTags({ guests = [] }: Plan): string {
  const names = [...new Set(guests.flatMap(({ tags = {} }) => Object.keys(tags)))].filter((tag) => !isPrivateTag(tag));
  const shown = fitting(
    names.map((name) => clipped(name, 30)),
    100,
  );
  return shown.length > 0 ? `Tags include ${listed(shown, shown.length)}.` : "";
}

export const findGuests = defineTool({
  name: "find_guests",
  title: "Read the seating",
  description:
    "Finds guests and says where they sit, or lists the tables with their free seats, or the seating rules. With a " +
    "filter, it lists the tables or rules of the guests who match. Diets and needs are given only if the person " +
    "shares them; get_brief always has their counts. Private notes and contact details are never given.",
  schema: z.strictObject({
    list: z.enum(["guests", "tables", "rules"]).optional().describe("The default is guests."),
    filter: filterSchema.optional(),
    of: subjectSchema,
    page: pageSchema,
  }),
  names: { table: "tables" },
  effect: "reads",
  tellsNeeds: true,
  run: (workspace, { list = "guests", filter = {}, of, page }, signal) =>
    about(workspace, of, signal, (plan, subject) => {
      const { state } = workspace;
      if (filter.needs !== undefined && !state.sharesNeeds) return NEEDS_WITHHELD;
      const refusal = requireOpenTags(filter.tag ? [filter.tag.by] : []);
      if (refusal) return refusal;
      const guests = (plan.guests ?? []).filter((guest) => matches(guest, filter));
      const found = Object.keys(filter).length > 0 ? guests : undefined;
      const entries = {
        guests: () => guests.map(guestViewer(plan, state)),
        tables: () => tablesOf(plan, found && new Set([filter.table, ...found.map(({ table }) => table)])),
        rules: () => rulesOf(plan, found),
      }[list]();
      const summary = sentences(
        found && `${counted(found.length, "guest matches", "guests match")}.`,
        describeSeating(plan, subject),
        !found && describeTags(plan),
        list === "guests" && !state.sharesNeeds && "Diets and needs are left out.",
      );
      return paged({ ok: true, summary, revision: state.revision }, list, entries, page);
    }),
});
