import { CircleHelp, ShieldCheck } from "lucide-react";
import type { ReactElement } from "react";
import type { Report } from "../../audit/report.ts";
import { describeVerdict } from "../../workspace/words.ts";
import { showTab } from "../panels.ts";
import { seatingFailures } from "../seating/concerns.ts";
import { currentReport, useApp } from "../store.ts";
import { Button } from "../ui/Button.tsx";
import { EmptyState } from "../ui/EmptyState.tsx";
import { auditOpenPlan } from "../worker/live-audit.ts";
import { fix } from "./actions.ts";
import { FindingList } from "./FindingList.tsx";
import { FixButton } from "./FixButton.tsx";
import { Obstacles } from "./Obstacles.tsx";
import { ReceiptCard } from "./ReceiptCard.tsx";

export function Findings(): ReactElement {
  const failed = useApp((state) => state.auditFailed);
  return (
    <>
      {failed ? <NotChecked /> : <Checked />}
      <ReceiptCard />
    </>
  );
}

const NotChecked = (): ReactElement => (
  <div className="review-body">
    <EmptyState icon={CircleHelp} title="Not checked" action={<Button onClick={auditOpenPlan}>Try again</Button>}>
      The checks could not be run on this plan. Your work is not affected.
    </EmptyState>
  </div>
);

/** The last findings stay up while an edit is checked, so that the list keeps its place. A pass does not. */
function Checked(): ReactElement {
  const latest = useApp((state) => state.audit?.report);
  const report = useApp(currentReport);
  const stuck = useApp((state) => state.stuck);
  if (report?.findings.length === 0) {
    return (
      <div className="review-body" data-tone="pass">
        <EmptyState icon={ShieldCheck} title="Passed these checks">
          Routes, aisles, doors, turning spaces and seating are checked again whenever something changes.
        </EmptyState>
      </div>
    );
  }
  return (
    <>
      <div className="findings-head">
        <p className={report ? undefined : "soft"}>{report ? describeVerdict("The plan", report) : "Checking…"}</p>
        {latest && <Remedy report={latest} />}
      </div>
      {stuck && (
        <div className="findings-stuck">
          <Obstacles title="No fix was found" blockedBy={stuck.blockedBy} />
        </div>
      )}
      <FindingList findings={latest?.findings ?? []} outdated={!report} />
    </>
  );
}

async function fixAny(report: Report): Promise<void> {
  if (seatingFailures(report, useApp.getState().plan).length === 0) await fix();
  else (await import("../seating/FixChoice.tsx")).fixWithSeating(report);
}

/** An open proposal is never replaced unasked. */
function Remedy({ report }: { report: Report }): ReactElement | undefined {
  const isProposed = useApp(({ proposal }) => proposal?.stale === false);
  if (isProposed) return <Button onClick={() => showTab("proposal")}>See proposal</Button>;
  return report.verdict === "fail" ? <FixButton label="Fix" onClick={() => fixAny(report)} /> : undefined;
}
