import { InputError } from "../plan/input-error.ts";
import { loadPlan } from "../plan/parse.ts";
import { changesTo } from "../plan/patch.ts";
import type { Plan } from "../plan/plan.ts";
import { speaksOfPeople } from "../receipts/chain.ts";
import { redactorFor } from "../receipts/redact.ts";
import { withoutPeople } from "../receipts/without-people.ts";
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
 * The same copies with their people erased, and no undo step, proposal or activity that could bring them back. Each
 * receipt keeps the very plan that its `layoutHash` is of. `now` is in milliseconds since 1970.
 */
export function closeEvent(copies: StoredCopy[], now: number): StoredCopy[] {
  const redact = redactorFor(...copies.flatMap(everyoneIn));
  // The picture that a room was traced from is part of the room that the venue keeps.
  const cleared = (plan: Plan): Plan => ({
    ...withoutPeople(plan, redact),
    ...(plan.underlay && { underlay: plan.underlay }),
  });
  return copies.map(({ snapshot: { plan, revision = 0, receipts = [], signing }, versions }) => ({
    snapshot: {
      plan: cleared(plan),
      revision,
      activity: withEntry([], {
        at: now,
        revision,
        by: "person",
        kind: "close",
        text: "Closed the event, and erased its people.",
      }),
      receipts: receipts
        .filter(({ receipt }) => !speaksOfPeople(receipt))
        .map((issued) => ({ receipt: issued.receipt, plan: withoutPeople(issued.plan) })),
      signing: { acceptances: [], taped: signing?.taped ?? [] },
    },
    versions: versions.map((version) => ({
      ...version,
      name: redact(version.name),
      plan: cleared(version.plan),
    })),
  }));
}
