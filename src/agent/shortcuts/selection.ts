import { z } from "zod";
import { counted, listed } from "../../audit/words.ts";
import { findItems } from "../../commands/command.ts";
import { findRecords } from "../../commands/records.ts";
import { seat } from "../../commands/seat.ts";
import { update } from "../../commands/update.ts";
import { clipped } from "../../plan/clipped.ts";
import { id, MAX } from "../../plan/fields.ts";
import { nameOf } from "../../plan/item.ts";
import { refuse } from "../../workspace/refusal.ts";
import { paged, pageSchema } from "../budget.ts";
import { abridged } from "../findings.ts";
import { findingsFor, guestViewer } from "../privacy.ts";
import { baseRevision, reason, stageOffer } from "../staging.ts";
import { about } from "../subject.ts";
import { defineTool, type Situation, type Tool } from "../tool.ts";
import { entriesFor } from "../tools/get-layout-state.ts";
import { guestDetails, keepingUnseen } from "../tools/stage-guest-changes.ts";

function selectedTable({
  state,
  attention: { items = [] },
}: Pick<Situation, "state" | "attention">): string | undefined {
  const isTable = items.length === 1 && state.plan.items.some(({ id, type }) => id === items[0] && type === "table");
  return isTable ? items[0] : undefined;
}

type Offered = NonNullable<Tool["offered"]>;
const ITEMS: Offered = { while: "items are selected", when: ({ attention }) => Boolean(attention.items?.length) };
const GUESTS: Offered = { while: "guests are selected", when: ({ attention }) => Boolean(attention.guests?.length) };
const TABLE: Offered = { while: "one table is selected", when: (situation) => Boolean(selectedTable(situation)) };
const ANYTHING: Offered = {
  while: "items or guests are selected",
  when: (situation) => ITEMS.when(situation) || GUESTS.when(situation),
};

const PROPOSES = "It adds to any open proposal, and only a person can approve.";

const inspectSelection = defineTool({
  name: "inspect_selection",
  title: "Look at the selection",
  description:
    'Reads what the person has selected, which is what they mean by "this" or "here": the items, the guests who are ' +
    "selected or sit at a selected table, and the findings about them.",
  schema: z.strictObject({ page: pageSchema }),
  effect: "reads",
  tellsNeeds: true,
  offered: ANYTHING,
  run: (workspace, { page }, signal) =>
    about(workspace, "plan", signal, async (plan) => {
      const report = await workspace.audit(plan);
      const { state, attention } = workspace;
      const [items, chosen] = [
        findItems(plan, attention.items ?? []),
        findRecords(plan, "guests", attention.guests ?? []),
      ];
      const ids = new Set([...items, ...chosen].map(({ id }) => id));
      const guests = items.length > 0 ? (plan.guests ?? []).filter(({ table = "" }) => ids.has(table)) : chosen;
      const findings = findingsFor(report.findings, plan, state).filter((finding) =>
        [...finding.items, ...finding.affects].some((id) => ids.has(id)),
      );
      const names = listed([...items.map(nameOf), ...chosen.map(({ name }) => name)].map((name) => clipped(name, 40)));
      const sitting = items.length > 0 ? `, with ${counted(guests.length, "guest")}` : "";
      const summary = `The person has selected ${names}${sitting}. ${counted(findings.length, "finding concerns", "findings concern")} the selection.`;
      const view = guestViewer(plan, state);
      const entries = [
        ...items.flatMap(entriesFor).map((item) => ({ item })),
        ...findings.map((finding) => ({ finding: abridged(finding) })),
        ...guests.map((guest) => ({ guest: view(guest) })),
      ];
      return paged({ ok: true, summary, revision: state.revision }, "entries", entries, page);
    }),
});

const seatHere = defineTool({
  name: "seat_at_selected_table",
  title: "Propose guests for this table",
  description: `Proposes seating guests at the table that the person has selected. ${PROPOSES}`,
  schema: z.strictObject({
    baseRevision,
    guests: z.array(id).min(1).max(MAX.seats).describe("Names or ids."),
    reason,
  }),
  names: { guests: "guests" },
  effect: "records",
  offered: TABLE,
  run(workspace, { guests, ...input }, signal) {
    const places = guests.map((guest) => ({ guest, table: selectedTable(workspace) as string }));
    return stageOffer(workspace, input, { commands: [{ type: "seat", places }] }, signal);
  },
});

const clearSelection = defineTool({
  name: "unseat_selection",
  title: "Propose clearing these places",
  description: `Proposes unseating the selected guests, or clearing the selected table. Pinned guests stay. ${PROPOSES}`,
  schema: z.strictObject({ baseRevision, reason }),
  effect: "records",
  offered: {
    while: "one table, or guests, are selected",
    when: (situation) => TABLE.when(situation) || GUESTS.when(situation),
  },
  async run(workspace, input, signal) {
    const [table, chosen] = [selectedTable(workspace), new Set(workspace.attention.guests)];
    const seated = (workspace.state.plan.guests ?? []).filter(
      (guest) => guest.table && (guest.table === table || chosen.has(guest.id)),
    );
    if (seated.length === 0) return refuse("INVALID_INPUT", "Nobody in the selection has a place to give up.");
    const free = seated.filter(({ pinned }) => !pinned);
    // If all are pinned, the command layer's refusal says so.
    const ids = (free.length > 0 ? free : seated).map(({ id }) => id);
    const pins = seated.length - ids.length;
    const summary = pins > 0 ? `${counted(pins, "pinned guest stays", "pinned guests stay")}.` : undefined;
    return stageOffer(workspace, input, { commands: [{ type: "unseat", ids }], summary }, signal);
  },
});

const changeItems = defineTool({
  name: "change_selected_items",
  title: "Propose a change to this",
  description: `Proposes setting fields of the selected items, such as label, seats or accessible. ${PROPOSES}`,
  schema: z.strictObject({
    baseRevision,
    set: update.schema.shape.set.describe("Fields as get_layout_state gives them. Null takes one away."),
    reason,
  }),
  effect: "records",
  offered: ITEMS,
  run: (workspace, { set, ...input }, signal) =>
    stageOffer(workspace, input, { commands: [{ type: "update", ids: workspace.attention.items ?? [], set }] }, signal),
});

const seatGuests = defineTool({
  name: "seat_selected_guests",
  title: "Propose a table for these guests",
  description: `Proposes seating the selected guests at a table, or one of them in a numbered seat. ${PROPOSES}`,
  schema: z.strictObject({ baseRevision, ...seat.schema.shape.places.element.omit({ guest: true }).shape, reason }),
  names: { table: "tables" },
  effect: "records",
  offered: GUESTS,
  run(workspace, { table, seat, ...input }, signal) {
    const places = (workspace.attention.guests ?? []).map((guest) => ({ guest, table, seat }));
    return stageOffer(workspace, input, { commands: [{ type: "seat", places }] }, signal);
  },
});

const changeGuests = defineTool({
  name: "change_selected_guests",
  title: "Propose a change to these guests",
  description: `Proposes changing the selected guests' details, such as their reply, meal or diet. ${PROPOSES}`,
  schema: z.strictObject({
    baseRevision,
    details: guestDetails.omit({ id: true }).describe("A field left out stays, and null clears one."),
    reason,
  }),
  effect: "records",
  offered: GUESTS,
  run(workspace, { details, ...input }, signal) {
    const guests = (workspace.attention.guests ?? []).map((id) => ({ id, ...details }));
    const commands = keepingUnseen(workspace.state, [{ type: "update-guests", guests }]);
    return stageOffer(workspace, input, { commands }, signal);
  },
});

export const SELECTION_SHORTCUTS: Tool[] = [
  inspectSelection,
  seatHere,
  clearSelection,
  changeItems,
  seatGuests,
  changeGuests,
];
