import type { Finding } from "../audit/report.ts";
import { isFault } from "../audit/report.ts";
import { isWorse } from "../audit/worse.ts";
import type { Item } from "../plan/item.ts";
import { same } from "../plan/patch.ts";
import { indexById, type Plan } from "../plan/plan.ts";
import type { Part } from "./receipt.ts";
import { redactorFor } from "./redact.ts";
import type { Acceptance } from "./signing.ts";

/** A finding that must be accepted before its part can be signed. */
export interface Fault {
  finding: Finding;
  acceptance?: Acceptance;
  /** An acceptance of it that no longer holds. */
  lapsed?: Acceptance;
}

/** Only the room's findings depend on where its items stand. */
const thingsBehind = ({ items }: Finding, part: Part, itemWith: Map<string, Item>): Item[] =>
  part === "layout" ? items.flatMap((id) => itemWith.get(id) ?? []).map(({ locked: _, ...item }) => item) : [];

/** People are withheld from the reason at once, as they may have left the list by the time that it is signed. */
export const accept = (plan: Plan, part: Part, finding: Finding, by: string, reason: string): Acceptance => ({
  part,
  finding,
  things: thingsBehind(finding, part, indexById(plan.items)),
  by,
  reason: redactorFor(plan)(reason),
});

function holds({ finding: was, things }: Acceptance, now: Finding, thingsNow: Item[]): boolean {
  if (isWorse(now, was)) return false;
  // With no figure to compare, as for a blocked door, any change may be for the worse.
  if (was.measured === undefined || was.required === undefined || now.measured === undefined) {
    return was.message === now.message && same(things, thingsNow);
  }
  // A limit loosened meanwhile must not hide a measurement that has gone the wrong way.
  return (now.measured - was.measured) * (was.required - was.measured) >= 0;
}

/** A part's findings that are more than advice, each with what has been accepted of it. */
export function faultsIn(plan: Plan, part: Part, findings: Finding[], acceptances: Acceptance[]): Fault[] {
  const itemWith = indexById(plan.items);
  const given = new Map(acceptances.filter((each) => each.part === part).map((each) => [each.finding.id, each]));
  return findings.filter(isFault).map((finding) => {
    const acceptance = given.get(finding.id);
    if (!acceptance) return { finding };
    const stands = holds(acceptance, finding, thingsBehind(finding, part, itemWith));
    return stands ? { finding, acceptance } : { finding, lapsed: acceptance };
  });
}
