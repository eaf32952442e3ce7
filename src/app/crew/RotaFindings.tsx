import { CalendarRange, CircleHelp } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import type { Finding } from "../../audit/report.ts";
import type { RotaReport } from "../../crew/audit.ts";
import { groupsOf } from "../../plan/groups.ts";
import { describeVerdict } from "../../workspace/words.ts";
import { showTab } from "../panels.ts";
import { FindingList, type Subject } from "../review/FindingList.tsx";
import { FixButton } from "../review/FixButton.tsx";
import { useApp } from "../store.ts";
import { Button } from "../ui/Button.tsx";
import { EmptyState } from "../ui/EmptyState.tsx";
import { NOT_LEGAL_ADVICE, ruleTitle } from "./rules.ts";
import { useRotaAudit } from "./shown.ts";
import { solveRota } from "./solve.ts";
import { chooseCrew } from "./view.ts";
import { wagesName } from "./words.ts";

const HEADINGS: Record<Finding["level"], string> = { fail: "Breaches", review: "Open places", advice: "Advice" };

const ROTA: Subject = {
  causesOf: (all) =>
    [...groupsOf(all, ({ level }) => HEADINGS[level])].map(([title, findings]) => ({ title, findings })),
  titleOf: ruleTitle,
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

/** The last findings stay up while an edit is checked, so that the list keeps its place. A pass does not. */
export default function RotaFindings(): ReactElement {
  const plan = useApp((state) => state.plan);
  const { value, outdated, error } = useRotaAudit(plan);
  if (error !== undefined && !outdated) {
    return (
      <EmptyState icon={CircleHelp} title="Not checked">
        The checks could not be run on this rota. Your work is not affected.
      </EmptyState>
    );
  }
  if (!plan.shifts?.length) {
    return (
      <EmptyState icon={CalendarRange} title="No shifts yet">
        Once there are shifts, each change is checked for rest, hours, qualifications and cover.
      </EmptyState>
    );
  }
  const report = value?.report;
  return (
    <>
      <div className="findings-head">
        <p>
          {report && !outdated ? describeVerdict("The rota", report) : "Checking…"}
          <span className="remark-note soft">
            {report && `${report.places - report.open} of ${report.places} places filled. `}
            {Boolean(report?.wages) && `Wages ${wagesName(report?.wages ?? 0, plan.rota?.currency)}. `}
            {report?.verdict === "pass" && NOT_LEGAL_ADVICE}
          </span>
        </p>
        {report && <Remedy report={report} />}
      </div>
      <FindingList subject={ROTA} findings={report?.findings} plan={plan} outdated={outdated} fixable />
    </>
  );
}

function Remedy({ report }: { report: RotaReport }): ReactElement | undefined {
  const isProposed = useApp(({ proposal }) => proposal?.stale === false);
  if (isProposed) return <Button onClick={() => showTab("proposal")}>See proposal</Button>;
  return report.verdict === "fail" ? <FixButton label="Mend" onClick={() => solveRota({ task: "mend" })} /> : undefined;
}
