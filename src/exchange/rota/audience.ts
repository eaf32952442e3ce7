import { same } from "../../plan/patch.ts";
import type { Plan } from "../../plan/plan.ts";
import type { Published } from "../../receipts/receipt.ts";
import { dutiesByWorker, toldBy } from "./duties.ts";

/** Workers' ids. `affected` are those whose shifts are not what they were last given. */
export type Audiences = Record<"affected" | "working" | "everyone", string[]>;

export function audiencesOf(plan: Plan, publications: Published[]): Audiences {
  const [duties, told] = [dutiesByWorker(plan), toldBy(publications)];
  const everyone = (plan.workers ?? []).map(({ id }) => id);
  return {
    affected: everyone.filter((id) => !same(duties.get(id) ?? [], told.get(id)?.at(-1) ?? [])),
    working: everyone.filter((id) => duties.has(id)),
    everyone,
  };
}

/** Reads an audience's name, or ids with commas between. With any that is `unknown`, it chooses nobody. */
export function readAudience(words: string, audiences: Audiences): { to: string[]; unknown: string[] } {
  const name = words.trim().toLowerCase() || "affected";
  if (Object.hasOwn(audiences, name)) return { to: audiences[name as keyof Audiences], unknown: [] };
  const crew = new Set(audiences.everyone);
  const ids = [...new Set(words.split(",").flatMap((id) => id.trim() || []))];
  const unknown = ids.filter((id) => !crew.has(id));
  return { to: unknown.length > 0 ? [] : ids, unknown };
}
