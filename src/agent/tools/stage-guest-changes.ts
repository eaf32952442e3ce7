import { z } from "zod";
import { addGuests, removeGuests, updateGuests } from "../../commands/guests.ts";
import { addRules, removeRules, updateRules } from "../../commands/rules.ts";
import { pin, seat, swap, unseat } from "../../commands/seat.ts";
import { applyPatch } from "../../plan/patch.ts";
import { type SeatingRule, tagsUsedBy } from "../../plan/people.ts";
import { indexById } from "../../plan/plan.ts";
import type { WorkspaceState } from "../../workspace/state.ts";
import { requireOpenTags } from "../privacy.ts";
import { baseRevision, changesOf, reason, stageOffer, startOver } from "../staging.ts";
import { defineTool } from "../tool.ts";

/** What an import remembers of a guest is the importer's business. */
const newGuest = addGuests.schema.shape.guests.element.omit({ imported: true });
export const guestDetails = updateGuests.schema.shape.guests.element.omit({ imported: true });

const changeSchema = z.discriminatedUnion("type", [
  addGuests.schema.extend({ guests: z.array(newGuest).min(1) }).describe("Adds guests to the list."),
  updateGuests.schema
    .extend({ guests: z.array(guestDetails).min(1) })
    .describe("Changes the details of the guests with these ids. A field left out stays, and null clears one."),
  removeGuests.schema,
  seat.schema,
  unseat.schema,
  swap.schema,
  pin.schema
    .extend({ type: z.literal("pin") })
    .describe("Holds seated guests in their places. Only a person can unpin."),
  addRules.schema,
  updateRules.schema,
  removeRules.schema,
]);
type GuestChange = z.infer<typeof changeSchema>;

/** An agent never sees a rule's note or most tags, so what it writes back must not wipe them. */
export function keepingUnseen({ plan, proposal }: WorkspaceState, changes: GuestChange[]): GuestChange[] {
  const proposed = proposal?.stale === false ? applyPatch(plan, proposal.offered) : plan;
  const [guests, rules] = [indexById(proposed.guests), indexById(proposed.rules)];
  const noted = (rule: SeatingRule): SeatingRule => {
    const note = rule.note ?? rules.get(rule.id)?.note;
    return note === undefined ? rule : { ...rule, note };
  };
  return changes.map((change) => {
    if (change.type === "update-rules") return { ...change, rules: change.rules.map(noted) };
    if (change.type !== "update-guests") return change;
    const tagged = change.guests.map((one) =>
      one.tags ? { ...one, tags: { ...guests.get(one.id)?.tags, ...one.tags } } : one,
    );
    return { ...change, guests: tagged };
  });
}

export const stageGuestChanges = defineTool({
  name: "stage_guest_changes",
  title: "Propose changes to guests",
  description:
    "Proposes changes to the guest list, the seating rules, and who sits where, or a pin that keeps a guest in their " +
    "place. Guests and tables can be given by name, and a new guest or rule without an id is given one. A new rule " +
    "moves nobody: follow it with solve_seating. It adds to any open proposal, and returns what that fixes and " +
    "breaks. Pinned guests cannot be moved, and only a person can approve.",
  schema: z.strictObject({ baseRevision, changes: changesOf(changeSchema), reason, startOver }),
  names: {
    ids: "guests",
    guest: "guests",
    guests: "guests",
    pairs: "guests",
    group: "guests",
    from: "guests",
    table: "tables",
    tables: "tables",
    items: "items",
    "update-guests.id": "guests",
    "update-rules.id": "rules",
    "remove-rules.ids": "rules",
  },
  effect: "records",
  async run(workspace, { changes, ...input }, signal) {
    const tags = changes.flatMap((change) => ("rules" in change ? change.rules.flatMap(tagsUsedBy) : []));
    const commands = keepingUnseen(workspace.state, changes);
    return requireOpenTags(tags) ?? stageOffer(workspace, input, { commands }, signal);
  },
});
