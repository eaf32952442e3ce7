import { z } from "zod";
import { listed } from "../../audit/words.ts";
import { clipped } from "../../plan/clipped.ts";
import { id } from "../../plan/fields.ts";
import { nameOf } from "../../plan/item.ts";
import { indexById, ROOM } from "../../plan/plan.ts";
import { refuse } from "../../workspace/refusal.ts";
import { sentences } from "../budget.ts";
import { about, subjectSchema } from "../subject.ts";
import { defineTool } from "../tool.ts";
import { findFinding, findingId } from "./explain.ts";

const few = z.array(id).max(50).optional();

export const pointAt = defineTool({
  name: "point_at",
  title: "Point at something",
  description:
    "Shows the person what you mean: brings items, guests' tables or a finding into view on their screen, and rings " +
    "them in violet with your caption for some seconds. Their selection and the plan stay as they are.",
  schema: z.strictObject({
    items: few.describe("Names or ids."),
    guests: few.describe("Names or ids."),
    finding: findingId.optional(),
    caption: z.string().max(120).optional().describe("A few words to show beside it."),
    of: subjectSchema,
  }),
  names: { items: "items", guests: "guests" },
  effect: "reads",
  run: (workspace, { items = [], guests = [], finding, caption, of }, signal) =>
    about(workspace, of, signal, async (plan) => {
      const causes = finding === undefined ? [] : (await findFinding(workspace, plan, finding)).items;
      const [itemWith, guestWith] = [indexById(plan.items), indexById(plan.guests)];
      const people = guests.flatMap((id) => guestWith.get(id) ?? []);
      const waiting = people.filter(({ table }) => !table).map(({ name }) => clipped(name));
      const unplaced = waiting.length > 0 && `Without a table to point at: ${listed(waiting)}.`;
      const ids = [...new Set([...items, ...people.flatMap(({ table }) => table ?? []), ...causes])];
      if (ids.length === 0 && !finding) return refuse("INVALID_INPUT", unplaced || "Give items, guests or a finding.");
      signal?.throwIfAborted();
      workspace.point({ ids, finding, caption });
      const names = (ids.length > 0 ? ids : [ROOM]).map((id) => {
        const item = itemWith.get(id);
        return item ? clipped(nameOf(item)) : "the room";
      });
      return {
        ok: true,
        summary: sentences(`Pointed at ${listed(names)}.`, unplaced),
        revision: workspace.state.revision,
      };
    }),
});
