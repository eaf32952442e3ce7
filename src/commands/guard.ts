import { nameOf } from "../plan/item.ts";
import { type Change, type RecordChange, same } from "../plan/patch.ts";
import type { Plan } from "../plan/plan.ts";
import { withFields } from "./command.ts";

/** Who asks for an edit. A repair that a person asked for is still the `agent`'s work. */
export type Actor = "person" | "agent";

export interface Refusal {
  ok: false;
  code: "INVALID_INPUT" | "LOCKED" | "NOT_ALLOWED";
  /** The cause, and what to do about it. */
  message: string;
}

const refuse = (code: Refusal["code"], message: string): Refusal => ({ ok: false, code, message });

function pinnedTo({ shifts, workers, assignments }: Plan, id: string, worker?: string): Refusal {
  const who = worker ?? assignments?.find(({ shift, pinned }) => pinned && shift === id)?.worker;
  const [name, shift] = [workers?.find(({ id }) => id === who)?.name, shifts?.find((each) => each.id === id)];
  const pin = `${name} is pinned to the ${shift?.role} shift of ${shift?.date} ("${id}")`;
  const harm = worker ? "" : ", whose hours, role or station this would change";
  return refuse("LOCKED", `${pin}${harm}. Only a person can unpin them. Work round them, or ask.`);
}

/** Only a person lifts a lock, and nothing else about a locked thing changes, even in the same edit. */
function guardLock(
  name: string,
  before: { locked?: boolean } | undefined,
  after: object | undefined,
  actor: Actor,
): Refusal | undefined {
  if (!before?.locked) return undefined;
  const onlyUnlocks = after && same(withFields(before, { locked: null }), withFields(after, { locked: null }));
  if (actor === "person") return onlyUnlocks ? undefined : refuse("LOCKED", `${name} is locked. Unlock it first.`);
  return refuse("LOCKED", `${name} is locked, and only a person can unlock it. Work round it, or ask.`);
}

/** The fewest seats that each table can have without taking a chair from a pinned guest. */
function seatsHeld({ guests = [] }: Plan): Map<string, number> {
  const counts = new Map<string, number>();
  const held = new Map<string, number>();
  for (const { table, seat = 0, pinned } of guests) {
    if (!pinned || !table) continue;
    const count = (counts.get(table) ?? 0) + 1;
    counts.set(table, count);
    held.set(table, Math.max(held.get(table) ?? 0, count, seat));
  }
  return held;
}

/** Judges the changes to a plan by their effect, so no command, present or future, can slip past a lock or a pin. */
export function guardOf(plan: Plan, actor: Actor): (change: Change) => Refusal | undefined {
  let held: Map<string, number> | undefined;
  function guardChairs({ before, after }: RecordChange<"items">): Refusal | undefined {
    if (before?.type !== "table" || after?.type !== "table" || (after.seats ?? 0) >= (before.seats ?? 0))
      return undefined;
    held ??= seatsHeld(plan);
    if ((after.seats ?? 0) >= (held.get(before.id) ?? 0)) return undefined;
    return refuse(
      "LOCKED",
      `${nameOf(before)} would lose a pinned guest's seat. Only a person can unpin them. Keep it, or ask.`,
    );
  }
  let pinnedShifts: Set<string> | undefined;
  function guardHours({ id, before, after }: RecordChange<"shifts">): Refusal | undefined {
    pinnedShifts ??= new Set(plan.assignments?.flatMap(({ shift, pinned }) => (pinned ? shift : [])));
    const moves = (["date", "start", "end", "role", "at"] as const).some((field) => before?.[field] !== after?.[field]);
    return moves && pinnedShifts.has(id) ? pinnedTo(plan, id) : undefined;
  }
  return (change) => {
    const refusal = guard(change, actor);
    if (refusal || actor === "person") return refusal;
    if (change.of === "assignments" && change.before?.pinned) {
      return pinnedTo(plan, change.before.shift, change.before.worker);
    }
    return change.of === "items" ? guardChairs(change) : change.of === "shifts" ? guardHours(change) : undefined;
  };
}

function guard(change: Change, actor: Actor): Refusal | undefined {
  if (change.of === "items")
    return change.before && guardLock(nameOf(change.before), change.before, change.after, actor);
  if (change.of === "plan" && change.id === "room") return guardLock("The room", change.before, change.after, actor);
  if (actor === "person") return undefined;
  if (change.of === "plan" && ["pack", "limits", "venue"].includes(change.id)) {
    return refuse(
      "NOT_ALLOWED",
      "Only a person can change the rule pack, its limits or the facts of the venue. Meet them, or ask.",
    );
  }
  if (change.of === "plan" && change.id === "scale") {
    return refuse("NOT_ALLOWED", "Only a person can confirm or change the scale of a drawing. Ask them to.");
  }
  if (change.of === "plan" && change.id === "underlay") {
    return refuse("NOT_ALLOWED", "Only a person can change the picture under the plan. Ask them to.");
  }
  if (change.of === "plan" && change.id === "rota" && (change.before || change.after?.figures)) {
    return refuse("NOT_ALLOWED", "Only a person can change the rota's settings. Meet them, or ask.");
  }
  if (change.of === "guests" && change.before?.pinned) {
    const { before, after } = change;
    if (!after?.pinned || after.table !== (before.table ?? after.table) || after.seat !== (before.seat ?? after.seat)) {
      return refuse("LOCKED", `${before.name} is pinned, and only a person can unpin them. Work round them, or ask.`);
    }
  }
  return undefined;
}
