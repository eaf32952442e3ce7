import type { Finding, Report } from "../../audit/report.ts";
import type { Plan } from "../../plan/plan.ts";

/** The failures that another seating might mend: its own, and those at or on the way to a wheelchair user's table. */
export function seatingFailures({ findings }: Report, { guests = [] }: Plan): Finding[] {
  const users = guests.filter(({ wheelchair, table }) => wheelchair && table);
  const isAbout = ({ affects, items }: Finding): boolean =>
    users.some(({ id, table = "" }) => affects.includes(id) || items.includes(table));
  return findings.filter((finding) => finding.level === "fail" && (finding.rule === "seating" || isAbout(finding)));
}

/** Whether moving furniture would be beside the point. */
export const onlySeatingFails = (findings: Finding[]): boolean =>
  findings.every(({ level, rule }) => level !== "fail" || rule === "seating");
