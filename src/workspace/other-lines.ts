import { listed } from "../audit/words.ts";
import { withFields } from "../commands/command.ts";
import { changesTo, type Patch, type RecordChange, same } from "../plan/patch.ts";
import type { Guest } from "../plan/people.ts";
import type { Line } from "./lines.ts";

const GUEST_FIELDS: Record<Exclude<keyof Guest, "id">, string> = {
  name: "name",
  table: "table",
  seat: "seat",
  pinned: "pin",
  wheelchair: "wheelchair need",
  diet: "diet",
  tags: "tags",
  party: "party",
  email: "email",
  rsvp: "reply",
  meal: "meal",
  needs: "needs",
  notes: "notes",
  imported: "entry in the imported list",
};

function guestLine({ id, before, after }: RecordChange<"guests">): Line {
  const changed = Object.entries(GUEST_FIELDS)
    .filter(([field]) => !same(before?.[field as keyof Guest], after?.[field as keyof Guest]))
    .map(([, words]) => words);
  const action = !before
    ? "joins the guests"
    : after
      ? `has a change of ${listed(changed, changed.length)}`
      : "leaves the guests";
  const losesRoute = before?.wheelchair && before.table && !(after?.wheelchair && after.table);
  return {
    id: `guest:${id}`,
    name: (before ?? after)?.name || id,
    action,
    ...(losesRoute && { weakens: "Their wheelchair route would no longer be checked." }),
  };
}

const ruleLine = ({ id, before, after }: RecordChange<"rules">): Line => ({
  id: `rule:${id}`,
  name: `Seating rule ${id}`,
  action: !before ? "is added" : after ? "is changed" : "is taken out",
  ...(before && { weakens: "What it asked for may no longer be checked." }),
});

function roomLines(patch: Patch): Line[] {
  const room = patch.find((change) => change.of === "plan" && change.id === "room");
  if (!room) return [];
  const line = { id: "plan:room", name: "The room" };
  if (same(room.before?.outline, room.after?.outline)) return [{ ...line, action: "is locked" }];
  return [{ ...line, action: "has its corners moved", weakens: "It changes what the plan says about the building." }];
}

const journeyLines = (patch: Patch): Line[] =>
  patch
    .filter(({ of, id }) => of === "plan" && id === "journeys")
    .map(({ before }) => ({
      id: "plan:journeys",
      name: "The list of journeys",
      action: "changes",
      ...(before !== undefined && { weakens: "A leg may no longer be checked." }),
    }));

/** What a patch does beyond items, in words, so that nothing is approved unseen. */
export function otherLines(patch: Patch): Line[] {
  const removed = new Set(changesTo(patch, "items").flatMap(({ id, after }) => (after ? [] : id)));
  // The table's own line tells of those who merely lose it.
  const onlyLosesTable = ({ before, after }: RecordChange<"guests">): boolean =>
    removed.has(before?.table ?? "") &&
    same(after, withFields({ ...before }, { table: null, seat: null, pinned: null }));
  const guests = changesTo(patch, "guests").filter((change) => !onlyLosesTable(change));
  return [
    ...roomLines(patch),
    ...journeyLines(patch),
    ...guests.map(guestLine),
    ...changesTo(patch, "rules").map(ruleLine),
  ];
}
