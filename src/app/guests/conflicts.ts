import type { Finding, Report } from "../../audit/report.ts";
import { remembered } from "../../plan/remembered.ts";
import type { Chart } from "./chart.ts";

/** The findings about seated guests, worst first: the seating's own, and any that cut off a wheelchair user. */
export interface Conflicts {
  byGuest: Map<string, Finding[]>;
  byTable: Map<string, Finding[]>;
}

const NONE: Conflicts = { byGuest: new Map(), byTable: new Map() };

const known = new WeakMap<Report, { chart: Chart; conflicts: Conflicts }>();

export function conflictsIn(report: Report | undefined, chart: Chart): Conflicts {
  if (!report) return NONE;
  const last = known.get(report);
  if (last?.chart === chart) return last.conflicts;
  const conflicts: Conflicts = { byGuest: new Map(), byTable: new Map() };
  for (const finding of report.findings) {
    const tables = new Set<string>();
    for (const id of finding.affects) {
      const guest = chart.guests.get(id);
      if (!guest?.table || (finding.rule !== "seating" && !guest.wheelchair)) continue;
      remembered(conflicts.byGuest, id, () => []).push(finding);
      tables.add(guest.table);
    }
    for (const table of tables) remembered(conflicts.byTable, table, () => []).push(finding);
  }
  known.set(report, { chart, conflicts });
  return conflicts;
}

/** A preference that is not met is worth a line, but is no conflict. */
export const isConflict = (finding: Finding): finding is Finding & { level: "fail" | "review" } =>
  finding.level !== "advice";
