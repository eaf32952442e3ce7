import { CalendarRange, CircleHelp } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import type { Finding } from "../../audit/report.ts";
import { titleOf } from "../../audit/titles.ts";
import { counted, listed } from "../../audit/words.ts";
import type { RotaReport } from "../../crew/audit.ts";
import { dateOf } from "../../crew/calendar.ts";
import { groupsOf } from "../../plan/groups.ts";
import type { Plan } from "../../plan/plan.ts";
import { countAt } from "../../workspace/words.ts";
import { showTab } from "../panels.ts";
import { FindingList, type Subject } from "../review/FindingList.tsx";
import { FixButton } from "../review/FixButton.tsx";
import { useApp } from "../store.ts";
import { Button } from "../ui/Button.tsx";
import { EmptyState } from "../ui/EmptyState.tsx";
import { chooseCrew, goToPlace } from "./place.ts";
import { useFirstDayInView, useRotaAudit } from "./shown.ts";
import { solveRota } from "./solve.ts";
import { showCrewDialog } from "./state.ts";
import { NOT_LEGAL_ADVICE, wagesName } from "./words.ts";

function suggest(): void {
  goToPlace("rota");
  showCrewDialog({ type: "suggest" });
}

const HEADINGS: Record<Finding["level"], string> = { fail: "Breaches", review: "Open places", advice: "Advice" };

const ROTA: Subject = {
  causesOf: (all) =>
    [...groupsOf(all, ({ level }) => HEADINGS[level])].map(([title, findings]) => ({ title, findings })),
  titleOf,
  choose({ id, items, affects }): void {
    useApp.setState({ finding: id });
    chooseCrew(items.length + affects.length > 0 ? { shift: items.at(-1), worker: affects[0] } : undefined);
  },
  remedy({ id, level, items }, isChosen): ReactNode {
    if (!isChosen) return undefined;
    if (level === "fail")
      return <FixButton label="Mend only this" onClick={() => solveRota({ task: "mend", finding: id })} />;
    return (
      level === "review" && (
        <FixButton label="Fill only this" onClick={() => solveRota({ task: "fill", shifts: items })} />
      )
    );
  },
};

function verdictOn(report: RotaReport): string {
  const breaches = countAt(report, "fail");
  const faults = [
    breaches > 0 ? counted(breaches, "breach", "breaches") : [],
    report.open > 0 ? counted(report.open, "open place") : [],
  ].flat();
  return report.verdict === "pass" ? "The rota passes these checks." : `The rota has ${listed(faults)}.`;
}

function wagesIn({ workers = [], assignments = [], rota }: Plan, wages = 0): string {
  const working = new Set(assignments.map(({ worker }) => worker));
  const { length } = workers.filter(({ id, payRate }) => working.has(id) && payRate === undefined);
  const without = length > 0 ? `, without ${counted(length, "person", "people")} whose pay is not set` : "";
  return wages > 0 ? `Wages ${wagesName(wages, rota?.currency)} this week${without}. ` : "";
}

/** The last findings stay up while an edit is checked, so that the list keeps its place. A pass does not. */
export default function RotaFindings(): ReactElement {
  const plan = useApp((state) => state.plan);
  const firstDay = useFirstDayInView();
  const { last, busy, error } = useRotaAudit(plan);
  if (error) {
    return (
      <EmptyState icon={CircleHelp} title="Not checked">
        The checks could not be run on this rota. Your work is not affected.
      </EmptyState>
    );
  }
  if (!plan.shifts?.length) {
    return (
      <EmptyState
        icon={CalendarRange}
        title="No shifts yet"
        action={<Button onClick={suggest}>Suggest shifts from the room</Button>}
      >
        Once there are shifts, each change is checked for rest, hours, qualifications and cover.
      </EmptyState>
    );
  }
  const report = last?.report;
  return (
    <>
      <div className="findings-head">
        <p>
          {report && !busy ? verdictOn(report) : "Checking…"}
          <span className="remark-note soft">
            {report && `${report.places - report.open} of ${report.places} places filled. `}
            {report && wagesIn(plan, report.weeklyWages[dateOf(firstDay)])}
            {report?.verdict === "pass" && NOT_LEGAL_ADVICE}
          </span>
        </p>
        {report && <Remedy report={report} />}
      </div>
      <FindingList subject={ROTA} findings={report?.findings} plan={plan} outdated={busy} fixable />
    </>
  );
}

function Remedy({ report }: { report: RotaReport }): ReactElement | undefined {
  const isProposed = useApp(({ proposal }) => proposal?.stale === false);
  if (isProposed) return <Button onClick={() => showTab("proposal")}>See proposal</Button>;
  return report.verdict === "fail" ? <FixButton label="Mend" onClick={() => solveRota({ task: "mend" })} /> : undefined;
}
