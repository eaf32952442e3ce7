import { counted } from "../audit/words.ts";
import { timeOffName, weeklyName } from "../crew/words.ts";
import type { Shift, Worker } from "../plan/crew.ts";
import { groupsOf } from "../plan/groups.ts";
import { changedFields, changesTo, type FieldChange, type Patch } from "../plan/patch.ts";
import { indexById, type Plan } from "../plan/plan.ts";
import { keyOf } from "./changes.ts";
import { shiftWeakening, workerWeakening } from "./crew-weakening.ts";
import { type CrewChange, crewTeller, isCrewChange } from "./crew-words.ts";
import { itemNamer, type Namer } from "./guest-words.ts";
import type { Wording } from "./lines.ts";

/** The fields that a line's action leaves out: what each is called, and its value in words. */
type Details<T> = { [Field in keyof T]?: [label: string, shown: (record: T) => unknown] };

const WORKER: Details<Worker> = {
  roles: ["Roles", ({ roles }) => roles.join(", ")],
  certificates: [
    "Certificates",
    ({ certificates }) =>
      certificates?.map(({ name, expires }) => (expires ? `${name} to ${expires}` : name)).join(", "),
  ],
  contractedHours: ["Contracted hours", ({ contractedHours }) => contractedHours],
  maxHours: ["Most hours", ({ maxHours }) => maxHours],
  payRate: ["Pay", ({ payRate }) => payRate],
  under18: ["Under 18", ({ under18 }) => (under18 ? "yes" : "no")],
  available: ["Available", ({ available }) => (available ? available.map(weeklyName).join("; ") : "any time")],
  timeOff: ["Time off", ({ timeOff }) => timeOff?.map(timeOffName).join("; ")],
  prefers: ["Prefers", ({ prefers }) => prefers?.map(weeklyName).join("; ")],
  avoids: ["Avoids", ({ avoids }) => avoids?.map(weeklyName).join("; ")],
  email: ["Email", ({ email }) => email],
  notes: ["Notes", ({ notes }) => notes],
};

/** What is known of someone, in words. Like a line's detail, it is for the screen alone. */
export const particularsOf = (worker: Worker): [label: string, value: string][] =>
  Object.entries(WORKER).flatMap(([field, [label, shown]]) =>
    field in worker ? [[label, String(shown(worker)) || "none"]] : [],
  );

const shiftDetails = (placeName: Namer): Details<Shift> => ({
  headcount: ["People", ({ headcount }) => headcount],
  at: ["At", ({ at }) => at && placeName(at)],
  certificates: ["Needs", ({ certificates }) => certificates?.join(", ")],
  breakMinutes: ["Break", ({ breakMinutes }) => breakMinutes && `${breakMinutes} minutes`],
});

function detailOf<T extends object>(details: Details<T>, before?: T, after?: T): string | undefined {
  if (!after) return undefined;
  const parts = changedFields(before ?? {}, after).flatMap((field) => {
    const [label, shown] = details[field as keyof T] ?? [];
    const value = (record: T): string => String(shown?.(record) ?? "") || "none";
    return label ? `${label}: ${value(after)}${before ? ` (was ${value(before)})` : ""}` : [];
  });
  return parts.join(" · ") || undefined;
}

/** All that the plan holds of someone, pay included, in one line for the planner. */
export const workerDetail = (worker: Worker): string | undefined => detailOf(WORKER, undefined, worker);

export function crewLines(plan: Plan, patch: Patch): Wording[] {
  const placeName = itemNamer(plan, patch);
  const [tell, ofShift] = [crewTeller(plan, patch), shiftDetails(placeName)];
  const shifts = indexById([...(plan.shifts ?? []), ...changesTo(patch, "shifts").flatMap(({ after }) => after ?? [])]);
  const putToWork = new Set(changesTo(patch, "assignments").map(({ after }) => after?.worker));
  const notes = ({ of, id, before, after }: CrewChange): Pick<Wording, "detail" | "weakens"> => {
    if (of === "assignments") {
      // Shifts at two stations can have the same name.
      const [was, now] = [before, after ?? before].map((one) => shifts.get(one?.shift ?? "")?.at);
      return { detail: now && `At ${placeName(now)}${was && was !== now ? ` (was ${placeName(was)})` : ""}` };
    }
    if (of === "shifts")
      return { detail: detailOf(ofShift, before, after), weakens: before && shiftWeakening(before, after) };
    // Anyone can be made up to fit an open place. Someone who only joins wins no pass.
    const onTrust = putToWork.has(id)
      ? "They are new, and their roles and certificates are taken on trust."
      : undefined;
    return {
      detail: detailOf(WORKER, before, after),
      weakens: after && (before ? workerWeakening(before, after) : onTrust),
    };
  };
  const parts = groupsOf(partsOfCrew(patch), ([, owner]) => owner);
  return patch.filter(isCrewChange).map((change) => {
    const [id, { name, action }] = [keyOf(change), tell(change)];
    const taken = parts.get(id)?.length;
    const follows =
      taken &&
      (change.of === "workers"
        ? `, and comes off ${counted(taken, "shift")}`
        : `, with ${counted(taken, "person", "people")} on it`);
    return { id, name, action: action + (follows || ""), ...notes(change) };
  });
}

/** An agent can start a rota, and nothing more. */
export function rotaLine(change: FieldChange & { id: "rota" }): Wording {
  const [id, name, { before, after }] = [keyOf(change), "The rota", change];
  if (before || !after) return { id, name, action: "has its settings changed", weakens: "The checks rest on them." };
  const settings = [
    after.weekStarts && `Week starts: ${after.weekStarts}`,
    after.currency && `Currency: ${after.currency}`,
    after.budget !== undefined && `Budget: ${after.budget}`,
    ...(after.cover ?? []).map(({ holding, count }) => `Cover: ${count} × ${holding}`),
  ];
  const detail = settings.filter(Boolean).join(" · ") || undefined;
  return { id, name, action: `is started, in the time zone ${after.timeZone}`, detail };
}

/** For each change that only follows from another, that one's key: a place goes with its shift or its person. */
export function* partsOfCrew(patch: Patch): Generator<[part: string, owner: string]> {
  const gone = new Set(patch.filter(({ after }) => !after).map(keyOf));
  for (const change of changesTo(patch, "assignments")) {
    if (change.after || !change.before) continue;
    const { shift, worker } = change.before;
    const owner = [keyOf({ of: "shifts", id: shift }), keyOf({ of: "workers", id: worker })].find((key) =>
      gone.has(key),
    );
    if (owner) yield [keyOf(change), owner];
  }
}
