import { audit } from "../../audit/audit.ts";
import type { Finding, Verdict } from "../../audit/report.ts";
import { isFault } from "../../audit/report.ts";
import { indexById, type Plan } from "../../plan/plan.ts";

/** The answer to a request for a layout or for more seats. */
export interface Layout {
  /**
   * - `passes`: it holds everyone asked for, and the audit passes.
   * - `short`: the audit passes, but it holds fewer than were asked for.
   * - `room-fails`: the plan fails or needs a look even without the new seats: see `faults`.
   * - `none`: nothing fits, and `plan` is unchanged.
   */
  status: "passes" | "short" | "room-fails" | "none";
  plan: Plan;
  /** Of the audit of `plan`. */
  verdict: Verdict;
  /** How many it provides for: in the room or zone, or with `addSeats` how many more. */
  people: number;
  /** Such as "Banquet for 220". */
  title: string;
  /** Sentences for the person who asked, the most important first. They name no guest. */
  notes: string[];
  /** What keeps the verdict from a pass. */
  faults: Finding[];
  /** Guests who had a table and now have none. */
  unseated: string[];
}

/** Faults that are spelt out in a layout's notes. */
const MOST_TOLD = 3;

/** Audits a finished plan in full, and says how it stands. `after` is undefined if nothing fitted. */
export function judged(
  before: Plan,
  after: Plan | undefined,
  { wanted = 0, ...told }: Pick<Layout, "people" | "title" | "notes"> & { wanted?: number },
): Layout {
  const plan = after ?? before;
  const { verdict, findings } = audit(plan);
  const faults = findings.filter(isFault);
  const now = indexById(plan.guests);
  const unseated = (before.guests ?? [])
    .filter(({ id, table }) => table && !now.get(id)?.table)
    .map(({ id }) => id)
    .sort();
  const causes = faults
    .slice(0, MOST_TOLD)
    .map(({ rule, message }) => (rule === "seating" ? "A seating rule is broken." : message));
  const notes = [
    ...(after && verdict !== "pass"
      ? [`The plan does not pass even without these seats. ${[...new Set(causes)].join(" ")}`]
      : []),
    ...(unseated.length > 0
      ? [
          `${unseated.length === 1 ? "1 seated guest loses their table, and stays" : `${unseated.length} seated guests lose their tables, and stay`} on the list to be seated again.`,
        ]
      : []),
    ...told.notes,
  ];
  const status = !after ? "none" : verdict !== "pass" ? "room-fails" : told.people < wanted ? "short" : "passes";
  return { status, plan, verdict, ...told, notes, faults, unseated };
}
