import { counted, listed } from "../../audit/words.ts";
import { withFields } from "../../commands/command.ts";
import type { Command } from "../../commands/dispatch.ts";
import type { Worker } from "../../plan/crew.ts";
import { freshIds } from "../../plan/fresh.ts";
import { same } from "../../plan/patch.ts";
import type { Plan } from "../../plan/plan.ts";
import { remembered } from "../../plan/remembered.ts";
import { fold } from "../sheets/cells.ts";
import { termsOf } from "./columns.ts";
import { matchCrew, nameKey } from "./match.ts";
import type { CrewList } from "./read.ts";
import type { Said } from "./row.ts";
import { ANY_TIME } from "./weekly.ts";

export interface CrewUpdate {
  /** Empty if the plan already agrees with the list. */
  commands: Command[];
  added: Worker[];
  changed: Worker[];
  /** On the crew, though the list says that they have left. */
  removed: Worker[];
  unchanged: number;
  /** What a person should check. */
  remarks: string[];
  /** Why each worker changes, by id. */
  reasons: Record<string, string>;
}

type Covers = CrewList["covers"];
type Terms = ReturnType<typeof termsOf>;

/** What the list says, then what someone has that it is silent on. If that is all as it was, so is its order. */
function overlaid<T>(had: T[], said: T[], covers: string[] | "all", nameOf: (each: T) => string): T[] {
  const isCovered = (each: T): boolean => covers === "all" || covers.some((name) => fold(name) === fold(nameOf(each)));
  const all = [
    ...new Map([...had.filter((each) => !isCovered(each)), ...said].map((each) => [fold(nameOf(each)), each])).values(),
  ];
  return all.length === had.length && all.every((each) => had.some((old) => same(old, each))) ? had : all;
}

/** The plan's own spelling, or else the list's first, which is then kept for the rows below. */
const spelling = (name: string, known: Map<string, string>): string => remembered(known, fold(name), () => name);

function updated(worker: Worker, said: Said, covers: Covers, terms: Terms): Worker {
  const { roles = [], certificates = [], timeOff = [], under18, available, ...plain } = said;
  const spelt = certificates.map((each) => ({ ...each, name: spelling(each.name, terms.certificates) }));
  const held = overlaid(worker.certificates ?? [], spelt, covers.certificates, ({ name }) => name);
  const played = roles.map((role) => spelling(role, terms.roles));
  const isSilent = roles.length === 0 && covers.roles === "all";
  const newTimeOff = timeOff.filter((each) => !worker.timeOff?.some((old) => same(old, each)));
  return withFields(worker, {
    ...plain,
    // A list that only drops accents or capitals, or puts the surname first, renames nobody.
    ...(nameKey(said) === nameKey(worker) && { name: worker.name }),
    roles: isSilent ? worker.roles : overlaid(worker.roles, played, covers.roles, (role) => role),
    ...(held.length + (worker.certificates?.length ?? 0) > 0 && { certificates: held.length > 0 ? held : null }),
    ...(under18 !== undefined && under18 !== Boolean(worker.under18) && { under18: under18 || null }),
    ...(available && { available: same(available, ANY_TIME) ? null : available }),
    ...(newTimeOff.length > 0 && { timeOff: [...(worker.timeOff ?? []), ...newTimeOff] }),
  });
}

function remarksOn(before: Worker | undefined, after: Worker, said: Said): string[] {
  const kept = said.timeOff && after.timeOff?.filter((each) => !said.timeOff?.some((listed) => same(listed, each)));
  return [
    after.roles.length === 0 && `${after.name} has no role, and cannot be put on a shift without one.`,
    before && nameKey(before) !== nameKey(after) && `${after.name} is taken to be ${before.name}, who is on the crew.`,
    kept?.length && `${after.name} keeps time off that is not on the list: ${listed(kept.map(({ date }) => date))}.`,
  ].filter((remark) => typeof remark === "string");
}

/** The commands that bring a plan's crew into line with a list. Only its leavers go, and no time off is lost. */
export function updateFromCrewList(plan: Plan, { entries, leavers, covers }: Omit<CrewList, "skipped">): CrewUpdate {
  const { workers = [] } = plan;
  const [matches, terms, freshId] = [matchCrew(workers, [...entries, ...leavers]), termsOf(plan), freshIds(plan)];
  const matched = new Set(matches.values());
  const missing = workers.filter((worker) => !matched.has(worker));
  const doubtful = new Set(missing.map(nameKey));
  const update: CrewUpdate = {
    commands: [],
    added: [],
    changed: [],
    removed: [],
    unchanged: 0,
    remarks: [],
    reasons: {},
  };
  const changes: ({ id: string } & Record<string, unknown>)[] = [];
  for (const entry of entries) {
    const { row, said } = entry;
    const before = matches.get(entry);
    if (!before && doubtful.has(nameKey(said))) {
      update.remarks.push(`Row ${row} is left out: several people are called ${said.name}. Give each their email.`);
      continue;
    }
    const after = updated(before ?? { id: freshId("worker"), name: said.name, roles: [] }, said, covers, terms);
    update.remarks.push(...remarksOn(before, after, said).map((remark) => `Row ${row}: ${remark}`));
    if (same(before, after)) {
      update.unchanged++;
      continue;
    }
    update.reasons[after.id] = `${before ? "Changed" : "New"} on row ${row} of the list.`;
    (before ? update.changed : update.added).push(after);
    if (before) changes.push({ ...Object.fromEntries(Object.keys(before).map((field) => [field, null])), ...after });
  }
  const pinned = new Set(plan.assignments?.flatMap(({ worker, pinned }) => (pinned ? worker : [])));
  for (const leaver of leavers) {
    const worker = matches.get(leaver);
    if (!worker) continue;
    if (pinned.has(worker.id)) {
      update.remarks.push(
        `Row ${leaver.row}: ${worker.name} has left, and is pinned to a shift. Unpin them, and import again.`,
      );
      continue;
    }
    update.removed.push(worker);
    update.reasons[worker.id] = `Has left, by row ${leaver.row} of the list.`;
  }
  if (update.removed.length > 0)
    update.commands.push({ type: "remove-workers", ids: update.removed.map(({ id }) => id) });
  if (missing.length > 0) update.remarks.push(`Not on the list, and kept: ${listed(missing.map(({ name }) => name))}.`);
  if (update.added.length > 0) update.commands.push({ type: "add-workers", workers: update.added });
  if (changes.length > 0) update.commands.push({ type: "update-workers", workers: changes });
  return update;
}

/** "3 new people, 1 changed and 10 as they were." */
export function describeCrewUpdate({ added, changed, removed, unchanged }: CrewUpdate): string {
  const parts = [
    added.length > 0 && counted(added.length, "new person", "new people"),
    changed.length > 0 && `${changed.length} changed`,
    removed.length > 0 && `${removed.length} who left`,
    unchanged > 0 && `${unchanged} unchanged`,
  ];
  return `${listed(parts.filter((part) => typeof part === "string")) || "Nobody could be matched"}.`;
}
