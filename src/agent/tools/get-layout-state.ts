import { z } from "zod";
import { limitsOf } from "../../audit/packs.ts";
import { counted, listed } from "../../audit/words.ts";
import type { Point } from "../../geometry/point.ts";
import { clipped } from "../../plan/clipped.ts";
import { id } from "../../plan/fields.ts";
import { type Item, isMovable, nameOf } from "../../plan/item.ts";
import { type Plan, ROOM } from "../../plan/plan.ts";
import { isCurrent, type WorkspaceState } from "../../workspace/state.ts";
import { describeEffect } from "../../workspace/words.ts";
import { fitting, paged, pageSchema, sentences } from "../budget.ts";
import { describeProposal } from "../news.ts";
import { lineTeller } from "../staging.ts";
import { about, subjectSchema } from "../subject.ts";
import { type AgentWorkspace, defineTool, type Success } from "../tool.ts";

const filterSchema = z.strictObject({
  ids: z.array(id).optional().describe('Only these ids. The outline has the id "room".'),
  type: z
    .string()
    .optional()
    .describe('Only this type, such as "table", "fixture", "station", "door", "room" or "journey".'),
  name: z.string().optional().describe("Only items whose name contains this, in any case."),
  locked: z.boolean().optional().describe("Only locked items, or only unlocked ones."),
});

const CORNERS_PER_ENTRY = 24;

/** An item as its file has it. One with many corners runs over several entries, so that each fits in a page. */
export function entriesFor(record: Record<string, unknown>): object[] {
  const entry = { ...record };
  for (const field of ["label", "text"]) if (field in entry) entry[field] = clipped(String(entry[field]));
  const field = ["outline", "points", "corners"].find((name) => name in entry);
  const corners = (field ? entry[field] : []) as Point[];
  if (!field || corners.length <= CORNERS_PER_ENTRY) return [entry];
  return Array.from({ length: Math.ceil(corners.length / CORNERS_PER_ENTRY) }, (_, index) => {
    const firstCorner = index * CORNERS_PER_ENTRY;
    const part = corners.slice(firstCorner, firstCorner + CORNERS_PER_ENTRY);
    return { ...entry, [field]: part, firstCorner, cornerCount: corners.length };
  });
}

/** Locked items come first and furniture next, as these are what a change must reckon with. */
const rank = (item: Item): number => (item.locked ? 0 : isMovable(item) ? 1 : 2);

function geometryOf(plan: Plan, { ids, type, name, locked }: z.infer<typeof filterSchema> = {}): object[] {
  const wanted = ids && new Set(ids);
  const matches = (record: { id: string; type: string; locked?: boolean }, called: string): boolean =>
    (!wanted || wanted.has(record.id)) &&
    (type === undefined || record.type === type) &&
    (name === undefined || called.toLowerCase().includes(name.toLowerCase())) &&
    (locked === undefined || Boolean(record.locked) === locked);
  const room = { id: ROOM, type: ROOM, ...plan.room };
  const items = plan.items.filter((item) => matches(item, nameOf(item))).sort((a, b) => rank(a) - rank(b));
  const journeys = (plan.journeys ?? [])
    .map((journey) => ({ type: "journey", ...journey }))
    .filter((journey) => matches(journey, journey.label ?? ""));
  return [...(matches(room, ROOM) ? [room] : []), ...items, ...journeys].flatMap(entriesFor);
}

function overviewOf({ state, attention }: AgentWorkspace, plan: Plan, subject: string, isEmpty: boolean): Success {
  const { revision, proposal, receipts } = state;
  const locks = [{ id: ROOM, ...plan.room }, ...plan.items].filter(({ locked }) => locked).map((item) => item.id);
  const shownLocks = fitting(locks, 80);
  const guests = plan.guests?.length ? [counted(plan.guests.length, "guest")] : [];
  const selected = Object.values(attention).flat();
  const latest = receipts.at(-1);
  return {
    ok: true,
    summary: sentences(
      `${subject} has ${listed([counted(plan.items.length, "item"), ...guests, counted(locks.length, "lock")])}.`,
      shownLocks.length < locks.length && "Filter by locked to see every lock.",
      selected.length > 0 && `The person has ${selected.length} selected.`,
      describeProposal(state),
      isEmpty && "Nothing matches the filter.",
    ),
    revision,
    name: clipped(plan.name),
    pack: plan.pack,
    limits: limitsOf(plan),
    locks: shownLocks,
    ...(selected.length > 0 && { selected: fitting(selected, 60) }),
    proposal: proposal ? { hash: proposal.hash, approved: proposal.approved, stale: proposal.stale } : null,
    receipt: latest ? { hash: latest.receipt.hash, current: isCurrent(latest, state) } : null,
  };
}

function changesIn(state: WorkspaceState, page?: number): Success {
  const { proposal, revision } = state;
  const tell = proposal && lineTeller(state, proposal);
  const changes = tell ? proposal.lines.map((line) => ({ line: line.id, says: tell(line) })) : [];
  const summary = sentences(describeProposal(state), proposal?.stale === false && describeEffect(proposal.effect));
  return paged({ ok: true, summary, revision, proposalHash: proposal?.hash ?? null }, "changes", changes, page);
}

export const getLayoutState = defineTool({
  name: "get_layout_state",
  title: "Read the layout",
  description:
    "Reads the open floor plan: its revision, room outline, items, locks and limits, what the person has selected, " +
    "and the state of the proposal and the receipt. Start here. Lengths are millimetres, x runs right, y runs down, " +
    "x and y give an item's centre, and rotation is degrees clockwise. Long results come in pages; filter to find " +
    "an item.",
  schema: z.strictObject({
    list: z.enum(["items", "changes"]).optional().describe("The items (the default), or each line of the proposal."),
    of: subjectSchema,
    filter: filterSchema.optional(),
    page: pageSchema,
  }),
  names: { ids: "items" },
  effect: "reads",
  async run(workspace, { list, of, filter, page }, signal) {
    if (list === "changes") return changesIn(workspace.state, page);
    return about(workspace, of, signal, (plan, subject) => {
      const items = geometryOf(plan, filter);
      return paged(overviewOf(workspace, plan, subject, items.length === 0), "items", items, page);
    });
  },
});
