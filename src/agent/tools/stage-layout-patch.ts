import { z } from "zod";
import { add } from "../../commands/add.ts";
import { align, distribute } from "../../commands/align.ts";
import { duplicate, repeat } from "../../commands/copy.ts";
import { lock } from "../../commands/lock.ts";
import { lockShell } from "../../commands/lock-shell.ts";
import { move, place } from "../../commands/move.ts";
import { remove } from "../../commands/remove.ts";
import { renumber } from "../../commands/renumber.ts";
import { reshape, setOutline } from "../../commands/reshape.ts";
import { resize } from "../../commands/resize.ts";
import { settings } from "../../commands/settings.ts";
import { update } from "../../commands/update.ts";
import { shortTapes, tapedFindings } from "../../receipts/taped.ts";
import { refuse } from "../../workspace/refusal.ts";
import { sentences } from "../budget.ts";
import { tapeNote } from "../caveats.ts";
import { baseRevision, changesOf, reason, stageOffer, stageSolution, startOver } from "../staging.ts";
import { defineTool } from "../tool.ts";
import { checkRequest, listChoices, repairSchema } from "./repair-input.ts";

const changeSchema = z.discriminatedUnion("type", [
  move.schema.describe("Shifts items `by` [dx, dy], after turning them `turn` degrees clockwise."),
  place.schema.describe("Puts one item's centre at x, y. An attached station goes with it."),
  add.schema.describe("Adds items, written as get_layout_state gives them."),
  remove.schema.describe("Takes items out of the plan."),
  update.schema.describe("Sets fields of items, such as label or seats. Null takes a field away."),
  resize.schema.describe("Sets the width or depth of items."),
  duplicate.schema.describe("Adds copies of items, shifted `by` [dx, dy]."),
  repeat.schema.describe("Fills a grid whose first cell is the items. `pitch` is [across, down], centre to centre."),
  align.schema.describe("Lines items up on an edge."),
  distribute.schema.describe("Evens the gaps between items. The first and last stay."),
  renumber.schema.describe("Numbers tables row by row from the top left."),
  reshape.schema.describe("Replaces the corners of a wall, zone or raised area."),
  setOutline.schema.describe("Replaces the room's outline."),
  lock.schema.extend({ type: z.literal("lock") }).describe("Locks items. Only a person can unlock them."),
  lockShell.schema.extend({ type: z.literal("lock-shell") }).describe("Locks the outline, walls, doors and ramps."),
  settings.schema
    .pick({ type: true, name: true, units: true, journeys: true })
    .describe("Renames the plan, sets how lengths are shown, or replaces its journeys."),
]);

export const stageLayoutPatch = defineTool({
  name: "stage_layout_patch",
  title: "Propose a change",
  description:
    "Proposes changes to the room and its furniture, or a lock, which the person sees as ghost outlines; the plan " +
    "itself does not move. Leave out `changes` to have a repair found that works round locked items. Items can be " +
    'given by name, and lengths as "90 cm". Returns the proposalHash, and what the proposal fixes and breaks. It ' +
    "adds to any open proposal. Locked items, the rule pack and its limits cannot be changed, and only a person can " +
    "approve.",
  schema: z.strictObject({
    baseRevision,
    changes: changesOf(changeSchema).optional(),
    repair: repairSchema.optional().describe("Without `changes`: narrows or steers the repair."),
    reason,
    startOver,
  }),
  names: { ids: "items", "place.id": "items", "reshape.id": "items", within: "items", stops: "items" },
  effect: "records",
  async run(workspace, { changes, repair, ...input }, signal) {
    if (changes && repair) return refuse("INVALID_INPUT", "Give `changes` or `repair`, not both.");
    if (changes) return stageOffer(workspace, input, { commands: changes }, signal);
    const { plan, proposal, signing } = workspace.state;
    const { listChoices: isListing, ...options } = repair ?? {};
    const isAdding = proposal?.stale === false && !input.startOver && !isListing;
    if (repair) await checkRequest(workspace, isAdding ? proposal.plan : plan, options);
    if (isListing) return listChoices(workspace, input.baseRevision, options, signal);
    const needless = sentences(
      `${repair?.within ? "Those items need" : "The layout needs"} no ${isAdding ? "further " : ""}repair.`,
      tapeNote({ findings: tapedFindings(shortTapes(signing.taped, plan), plan) }),
    );
    return stageSolution(workspace, input, { by: "repair", options }, needless, signal);
  },
});
