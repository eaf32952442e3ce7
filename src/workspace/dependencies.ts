import { limitsOf } from "../audit/packs.ts";
import { BoxIndex } from "../geometry/box.ts";
import { gap } from "../geometry/gap.ts";
import { doorways, isInOutline } from "../plan/doorways.ts";
import { groupsOf } from "../plan/groups.ts";
import { boundsOf, footprintOf, type Item, isMovable, seatCountOf } from "../plan/item.ts";
import { type Change, changesTo, type Patch, type RecordChange } from "../plan/patch.ts";
import { indexById, type Plan } from "../plan/plan.ts";
import { remembered } from "../plan/remembered.ts";
import { keyOf } from "./changes.ts";
import { crewNeeds } from "./crew-dependencies.ts";
import { referencesOf } from "./references.ts";

/** The key of a change, and of one that it cannot do without. */
export type Need = [string, string];
type Move = RecordChange<"guests">;

const itemKey = (id: string): string => keyOf({ of: "items", id });
const bothWays = (a: string, b: string): Need[] => [
  [a, b],
  [b, a],
];

/** A record can be named only once it is there, and can go only once nothing names it. */
function* byReference(patch: Patch): Generator<Need> {
  const changes = new Map<string, Change>(patch.map((change) => [keyOf(change), change]));
  const kindOf = (record: unknown): unknown => record && (Object(record).type ?? "guest");
  for (const [key, change] of changes) {
    for (const side of ["before", "after"] as const) {
      for (const named of referencesOf(change, side)) {
        const other = changes.get(named);
        if (!other || kindOf(other.before) === kindOf(other.after)) continue;
        if (side === "after") yield [key, named];
        else if (change.of === "rules") yield* bothWays(named, key);
        else yield [named, key];
      }
    }
  }
}

/** A door goes with its wall or outline, and a desk never leaves its station behind. */
function* byCarrier(plans: Plan[], patch: Patch): Generator<Need> {
  const items = changesTo(patch, "items");
  for (const { id, before, after } of items) {
    if (before?.type === "station" && before.attachedTo && after) yield [itemKey(before.attachedTo), itemKey(id)];
  }
  if (!items.some(({ before, after }) => before?.type === "door" || after?.type === "door")) return;
  for (const [id, doorway] of plans.flatMap((plan) => [...doorways(plan)])) {
    yield* bothWays(itemKey(id), isInOutline(doorway) ? keyOf({ of: "plan", id: "room" }) : itemKey(doorway.host.id));
  }
}

/** Furniture that takes the floor of other furniture needs that to go. */
function* byFloor(plan: Plan, patch: Patch): Generator<Need> {
  const chairDepth = limitsOf(plan)["chair-depth"];
  const overlap = (a?: Item, b?: Item): boolean =>
    Boolean(a && b) &&
    footprintOf(a as Item, chairDepth).some((ours) =>
      footprintOf(b as Item, chairDepth).some((theirs) => gap(ours, theirs).width < -1),
    );
  const changes = changesTo(patch, "items");
  const leaving = changes.filter(({ before }) => before && isMovable(before));
  const places = new BoxIndex(leaving, ({ before }) => boundsOf(before as Item, chairDepth));
  for (const { id, before, after } of changes) {
    if (!after || !isMovable(after)) continue;
    for (const other of places.near(boundsOf(after, chairDepth), 0)) {
      if (other.id === id || !overlap(after, other.before) || overlap(before, other.before)) continue;
      yield [itemKey(id), itemKey(other.id)];
    }
  }
}

/** Whoever takes a numbered seat needs its sitter to leave it. */
function* bySeat(moves: Move[]): Generator<Need> {
  const seatOf = (guest: Move["before"]): string => (guest?.seat ? `${guest.seat} ${guest.table}` : "");
  const sitters = new Map(moves.map((move) => [seatOf(move.before), move]));
  for (const move of moves) {
    const sitter = seatOf(move.after) && sitters.get(seatOf(move.after));
    if (sitter) yield [keyOf(move), keyOf(sitter)];
  }
}

/** Whoever comes to a full table needs someone to leave it, or more seats. Two who swap are paired with each other. */
function* byCapacity(plan: Plan, moves: Move[]): Generator<Need> {
  const free = new Map<string | undefined, number>(plan.items.map((item) => [item.id, seatCountOf(item)]));
  const take = (table?: string): number => free.set(table, (free.get(table) ?? 0) - 1).get(table) as number;
  for (const { table } of plan.guests ?? []) take(table);
  const reseated = moves.filter(({ before, after }) => before?.table !== after?.table);
  const leavers = groupsOf(reseated, ({ before }) => before?.table);
  for (const move of reseated) {
    const table = move.after?.table;
    if (!table || take(table) >= 0) continue;
    const leaving = leavers.get(table) ?? [];
    const swapper = leaving.findIndex(({ after }) => after?.table === move.before?.table);
    const [leaver] = leaving.splice(Math.max(swapper, 0), 1);
    yield [keyOf(move), leaver ? keyOf(leaver) : itemKey(table)];
  }
}

/** Guests who must sit together, and go to one table, go as one. */
function* byParty(proposed: Plan, moves: Move[]): Generator<Need> {
  const movers = indexById(moves.filter(({ before, after }) => after?.table && after.table !== before?.table));
  for (const rule of proposed.rules ?? []) {
    if (rule.weight || (rule.type !== "together" && rule.type !== "next-to")) continue;
    const [first, ...rest] = rule.guests.flatMap((id) => movers.get(id) ?? []);
    for (const move of rest) if (move.after?.table === first.after?.table) yield* bothWays(keyOf(first), keyOf(move));
  }
}

/** For each change of a patch, by key, the others that it cannot do without. */
export function dependencies(plan: Plan, proposed: Plan, patch: Patch): Map<string, string[]> {
  const keys = new Set(patch.map(keyOf));
  const moves = changesTo(patch, "guests");
  const needs = new Map<string, string[]>();
  for (const [key, needed] of [
    ...byReference(patch),
    ...byCarrier([plan, proposed], patch),
    ...byFloor(plan, patch),
    ...bySeat(moves),
    ...byCapacity(plan, moves),
    ...byParty(proposed, moves),
    ...crewNeeds(plan, proposed, patch),
  ]) {
    if (keys.has(key) && keys.has(needed)) remembered(needs, key, () => []).push(needed);
  }
  return needs;
}
