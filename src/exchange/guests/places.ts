import { listed } from "../../audit/words.ts";
import { numberOf } from "../../plan/fresh.ts";
import { groupsOf } from "../../plan/groups.ts";
import { quoted } from "../../plan/input-error.ts";
import type { Guest } from "../../plan/people.ts";
import { itemsOf, type Plan } from "../../plan/plan.ts";
import { fold } from "../sheets/cells.ts";
import type { Entry, Remark } from "./entry.ts";
import type { Match } from "./match.ts";
import { tableText } from "./own-list.ts";

const plainly = (text: string): string => fold(text).replace(/^table (?=.)/, "");

/** Where a list seats each of its new guests. A seat that is taken or missing leaves them at the table without one. */
export function placesOf(
  plan: Plan,
  staying: Guest[],
  entries: Entry[],
  remarks: Remark[],
): Pick<Guest, "table" | "seat">[] {
  const tables = itemsOf(plan, "table");
  const byName = groupsOf(tables, (table) => plainly(tableText(table)));
  const byNumber = groupsOf(tables, (table) => numberOf(table)?.toString());
  const taken = new Set(staying.map(({ table, seat }) => `${seat} ${table}`));
  const unknown = new Set<string>();
  const places = entries.map(({ table: text, seat }) => {
    if (!text) return {};
    const found = byName.get(plainly(text)) ?? byNumber.get(plainly(text));
    if (found?.length !== 1) {
      unknown.add(quoted(text));
      return {};
    }
    const [{ id, seats = 0 }] = found;
    const isFree = seat !== undefined && seat <= seats && !taken.has(`${seat} ${id}`);
    taken.add(`${seat} ${id}`);
    return { table: id, ...(isFree && { seat }) };
  });
  if (unknown.size > 0)
    remarks.push({
      message: `The plan has no one table called ${listed([...unknown])}, so those guests are not seated.`,
    });
  return places;
}

/** A list never moves a guest whom the plan already has, and says so when it would have. */
export function remarkOnUnmoved(plan: Plan, matches: Match[]): Remark[] {
  const places = placesOf(
    plan,
    [],
    matches.map(({ entry }) => entry),
    [],
  );
  const names = matches
    .filter(({ guest }, index) => (places[index].table ?? guest.table) !== guest.table)
    .map(({ guest }) => guest.name);
  return names.length > 0 ? [{ message: `The list gives another table for ${listed(names)}. Nobody was moved.` }] : [];
}
