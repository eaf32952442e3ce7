import { freshIds } from "../plan/fresh.ts";
import { InputError } from "../plan/input-error.ts";
import { loadPlan } from "../plan/parse.ts";
import { changesTo } from "../plan/patch.ts";
import { type Plan, ROOM } from "../plan/plan.ts";
import { type Aliases, aliased, aliasesOf, idsIn, withItemsAliased } from "../receipts/aliases.ts";
import { speaksOfPeople } from "../receipts/chain.ts";
import { isPlain } from "../receipts/plain.ts";
import { redactorFor } from "../receipts/redact.ts";
import { latestSignOff } from "../receipts/standing.ts";
import { withoutPeople, withPeopleWithheld } from "../receipts/without-people.ts";
import { withEntry } from "./activity.ts";
import type { Snapshot } from "./state.ts";

/** All that is stored of one plan. */
export interface StoredCopy {
  snapshot: Snapshot;
  versions: { name: string; plan: Plan }[];
}

/** What cannot be read cannot be cleared of its people with any certainty. */
function readable(plan: unknown, what: string): Plan {
  try {
    return loadPlan(plan);
  } catch (error) {
    throw new InputError(`${what} cannot be read, and must be deleted instead. ${(error as Error).message}`);
  }
}

/** Someone who was taken off the list may still be in a label, or in the name of a version. */
function everyoneIn({ snapshot: { plan, history, receipts = [] }, versions }: StoredCopy): Plan[] {
  const changes = [...(history?.past ?? []), ...(history?.future ?? [])].flatMap(({ patch }) => patch);
  const onceListed = <T>(records: { before?: T; after?: T }[]): T[] =>
    records.flatMap(({ before, after }) => [before, after].filter((record) => record !== undefined));
  return [
    plan,
    { ...plan, guests: onceListed(changesTo(changes, "guests")), workers: onceListed(changesTo(changes, "workers")) },
    ...receipts.map((issued) => readable(issued.plan, "A plan that is kept with a receipt")),
    ...versions.map((version) => readable(version.plan, `The version “${version.name}”`)),
  ];
}

/**
 * One set of ids for a plan and its versions, with no name in any. What was signed takes the ids that its receipt gave
 * it, so that the sign-off still stands.
 */
function aliasesFor({ snapshot: { plan, receipts = [] }, versions }: StoredCopy): Aliases {
  const aliases = aliasesOf(latestSignOff(receipts, "layout")?.plan ?? plan);
  const others = [plan, ...versions.map((version) => version.plan)].flatMap(idsIn).filter((id) => !aliases.has(id));
  const given = new Set(aliases.values());
  const freshId = freshIds({ ...plan, guests: [...given, ...others].map((id) => ({ id, name: "" })) });
  for (const id of new Set(others)) aliases.set(id, isPlain(id) && !given.has(id) ? id : freshId("thing"));
  return aliases;
}

/**
 * The same copies with their people erased, and no undo step, proposal or activity that could bring them back. Each
 * receipt keeps the very plan that its `layoutHash` is of. `now` is in milliseconds since 1970.
 */
export function closeEvent(copies: StoredCopy[], now: number): StoredCopy[] {
  const redact = redactorFor(...copies.flatMap(everyoneIn));
  return copies.map((copy) => {
    const { plan, revision = 0, receipts = [], signing } = copy.snapshot;
    const aliases = aliasesFor(copy);
    // The picture that a room was traced from is part of the room that the venue keeps.
    const cleared = (each: Plan): Plan => ({
      ...withPeopleWithheld(aliased(each, aliases), redact),
      ...(each.underlay && { underlay: each.underlay }),
    });
    const text = "Closed the event, and erased its people.";
    const standing = (signing?.taped ?? []).filter(({ items }) => items.every((id) => id === ROOM || aliases.has(id)));
    return {
      snapshot: {
        plan: cleared(plan),
        revision,
        activity: withEntry([], { at: now, revision, by: "person", kind: "close", text }),
        receipts: receipts
          .filter(({ receipt }) => !speaksOfPeople(receipt))
          .map((issued) => ({ receipt: issued.receipt, plan: withoutPeople(issued.plan) })),
        signing: { acceptances: [], taped: withItemsAliased(standing, aliases) },
      },
      versions: copy.versions.map((version) => ({
        ...version,
        name: redact(version.name),
        plan: cleared(version.plan),
      })),
    };
  });
}
