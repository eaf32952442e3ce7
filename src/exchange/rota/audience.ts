import { presentWeekOf } from "../../crew/today.ts";
import { same } from "../../plan/patch.ts";
import type { Plan } from "../../plan/plan.ts";
import type { Published } from "../../receipts/receipt.ts";
import { type Duty, dutiesByWorker } from "./duties.ts";

/** Workers' ids. `affected` are those whose shifts are not what they were last given. Past weeks do not count. */
export type Audiences = Record<"affected" | "working" | "everyone", string[]>;

/** For each person, the shifts that they were last given. It reads no publication that later ones have overtaken. */
function lastTold(publications: Published[]): Map<string, Duty[]> {
  const told = new Map<string, Duty[]>();
  for (const { plan, circular } of publications.toReversed()) {
    let duties: Map<string, Duty[]> | undefined;
    for (const id of circular.to.filter((id) => !told.has(id))) {
      duties ??= dutiesByWorker(plan);
      told.set(id, duties.get(id) ?? []);
    }
  }
  return told;
}

export function audiencesOf(plan: Plan, publications: Published[], now: number): Audiences {
  const [duties, told] = [dutiesByWorker(plan), lastTold(publications)];
  const first = presentWeekOf(plan, now);
  const coming = (all: Duty[] = []): Duty[] => all.filter(({ date }) => date >= first);
  const everyone = (plan.workers ?? []).map(({ id }) => id);
  return {
    affected: everyone.filter((id) => !same(coming(duties.get(id)), coming(told.get(id)))),
    working: everyone.filter((id) => coming(duties.get(id)).length > 0),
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
