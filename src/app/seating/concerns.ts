import type { Finding } from "../../audit/report.ts";
import type { Plan } from "../../plan/plan.ts";

/** Whether another seating might mend a failure: one of its own, or one at or on the way to a wheelchair user's table. */
export function concernSeating(findings: Finding[], { guests = [] }: Plan): boolean {
  const users = guests.filter(({ wheelchair, table }) => wheelchair && table);
  const isAbout = ({ affects, items }: Finding): boolean =>
    users.some(({ id, table = "" }) => affects.includes(id) || items.includes(table));
  return findings.some((finding) => finding.level === "fail" && (finding.rule === "seating" || isAbout(finding)));
}

/** Whether moving furniture would be beside the point. */
export const onlySeatingFails = (findings: Finding[]): boolean =>
  findings.every(({ level, rule }) => level !== "fail" || rule === "seating");
