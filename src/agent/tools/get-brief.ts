import { z } from "zod";
import { counted } from "../../audit/words.ts";
import { expectedGuests, inListOrder } from "../../exchange/setting-out/furniture.ts";
import { tally } from "../../exchange/setting-out/tally.ts";
import { clipped } from "../../plan/clipped.ts";
import { groupsOf } from "../../plan/groups.ts";
import { nameOf } from "../../plan/item.ts";
import type { Guest } from "../../plan/people.ts";
import { itemsOf, type Plan } from "../../plan/plan.ts";
import { paged, pageSchema, sentences } from "../budget.ts";
import { wrapped } from "../long-lines.ts";
import { findingsFor } from "../privacy.ts";
import { about, subjectSchema } from "../subject.ts";
import { defineTool } from "../tool.ts";

/** Such as "6 beef, 4 fish". */
const inWords = (words: string[]): string =>
  tally(words)
    .map(([word, count]) => `${count} ${clipped(word)}`)
    .join(", ");

function countsOf(place: string, guests: Guest[]): string {
  const meals = guests.flatMap(({ meal }) => meal?.trim() || []);
  const kinds = {
    Meals: meals.length > 0 ? guests.map(({ meal }) => meal?.trim() || "not chosen") : [],
    Diets: guests.flatMap(({ diet = [] }) => [...new Set(diet)]),
    Needs: guests.flatMap(({ needs = [], wheelchair }) => [
      ...new Set([...(wheelchair ? ["wheelchair"] : []), ...needs]),
    ]),
  };
  return sentences(
    `${clipped(place)}: ${counted(guests.length, "guest")}.`,
    ...Object.entries(kinds).map(([kind, words]) => words.length > 0 && `${kind}: ${inWords(words)}.`),
  );
}

function catererLines(plan: Plan): string[] {
  const guests = expectedGuests(plan);
  const sitting = groupsOf(guests, ({ table }) => table);
  const waiting = guests.filter(({ table }) => !table);
  return [
    countsOf("In all", guests),
    ...inListOrder(itemsOf(plan, "table")).flatMap((table) => {
      const here = sitting.get(table.id);
      return here ? countsOf(nameOf(table), here) : [];
    }),
    ...(waiting.length > 0 ? [countsOf("No table yet", waiting)] : []),
  ];
}

export const getBrief = defineTool({
  name: "get_brief",
  title: "Write a brief",
  description:
    "Gives a brief as lines of text, in pages. `caterer`: how many guests, meals, diets and needs there are, in all " +
    "and at each table. `markdown`: the room, its checks and its furniture as a Markdown document. Neither names " +
    "any guest. A line that ends in a backslash goes on in the next.",
  schema: z.strictObject({ brief: z.enum(["caterer", "markdown"]), of: subjectSchema, page: pageSchema }),
  effect: "reads",
  run: (workspace, { brief, of, page }, signal) =>
    about(workspace, of, signal, async (plan, subject) => {
      const told = (summary: string, lines: string[]) =>
        paged({ ok: true, summary, revision: workspace.state.revision }, "lines", lines.flatMap(wrapped), page);
      if (brief === "caterer") {
        const { length } = expectedGuests(plan);
        return told(
          `${subject} expects ${counted(length, "guest")}, leaving out any who declined.`,
          catererLines(plan),
        );
      }
      const whole = await workspace.audit(plan);
      const report = { ...whole, routes: [], findings: findingsFor(whole.findings, plan, { sharesNeeds: false }) };
      const text = await workspace.ask("markdown", { plan, report }, signal);
      return told(`${subject} follows as Markdown.`, text.trimEnd().split("\n"));
    }),
});
