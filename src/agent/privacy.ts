import type { Finding } from "../audit/report.ts";
import { IN_THE_WAY } from "../audit/seating/in-the-way.ts";
import { indexById, type Plan } from "../plan/plan.ts";
import type { WorkspaceState } from "../workspace/state.ts";
import type { Refused } from "./tool.ts";

/*
 * Results go to somebody's model. Private notes, contact details and pay are never in one. Diets and needs are counted,
 * and are given by person only where the person has turned on `sharesNeeds`.
 */

type Sharing = Pick<WorkspaceState, "sharesNeeds">;

export const HOW_TO_SHARE = "The person can share them under Activity, with “Agents may see diets and needs by name”.";

export const NEEDS_WITHHELD: Refused = {
  ok: false,
  code: "NOT_ALLOWED",
  message: `Diets and needs are not given by person for this plan. get_brief has them as counts. ${HOW_TO_SHARE}`,
};

/** A sentence about the floor. With the seating beside it, a wheelchair's seat number would say whose it is. */
export const aboutFloor = (text: string, { sharesNeeds }: Sharing): string =>
  sharesNeeds ? text : text.replace(/\b([Ss])eat \d+ at /g, (_, s) => `${s === "S" ? "A" : "a"} place at `);

const isAboutSeating = ({ id, rule }: Finding): boolean => rule === "seating" && !id.includes(IN_THE_WAY);

/** A finding about the floor affects a guest only because they use a wheelchair. This puts their table in their place. */
export function findingsFor(findings: Finding[], plan: Plan, state: Sharing): Finding[] {
  if (state.sharesNeeds) return findings;
  const guests = indexById(plan.guests);
  return findings.map((finding) => {
    if (isAboutSeating(finding)) return finding;
    const { at, span, ...rest } = finding;
    const affects = [...new Set(finding.affects.map((id) => guests.get(id)?.table ?? id))];
    const isAtTheirSeat = finding.affects.some((id) => finding.items.includes(guests.get(id)?.table ?? ""));
    const where = !isAtTheirSeat && finding.rule !== "seating" && { ...(at && { at }), ...(span && { span }) };
    const id = finding.rule === "seating" ? finding.id.replace(/:\d+$/, "") : finding.id;
    return { ...rest, ...where, id, affects, message: aboutFloor(finding.message, state) };
  });
}
