import { CircleHelp, LoaderCircle } from "lucide-react";
import type { ReactElement } from "react";
import { shortTapes } from "../../receipts/taped.ts";
import { showFindings } from "../checks/actions.ts";
import { settledReport, useTrial } from "../checks/trial.ts";
import { LEVELS, verdictLabel } from "../review/labels.ts";
import { currentReport, useApp } from "../store.ts";
import { Button } from "../ui/Button.tsx";

/** The verdict on the plan or, during a gesture, on what it would leave. A door imagined shut does not sway it. */
export function VerdictButton(): ReactElement {
  const own = useApp(currentReport);
  const gesture = useTrial(({ trial }) => (trial?.shut ? undefined : trial));
  const report = gesture ? settledReport(gesture) : own;
  const failed = useApp((state) => state.auditFailed);
  const isShort = useApp(({ signing, plan }) => shortTapes(signing.taped, plan).length > 0);
  const waiting = failed ? { icon: CircleHelp, label: "Not checked" } : { icon: LoaderCircle, label: "Checking…" };
  // A drawing that passes must not read as a pass while the tape says otherwise.
  const byTape = isShort && report?.verdict === "pass";
  const verdict = byTape ? "fail" : report?.verdict;
  const { icon, label } =
    report && verdict
      ? { icon: LEVELS[verdict].icon, label: byTape ? "Short by tape" : verdictLabel(report) }
      : waiting;
  return (
    <Button
      variant="quiet"
      icon={icon}
      className="verdict"
      data-tone={verdict ?? "advice"}
      aria-label={`Verdict: ${label}`}
      onClick={showFindings}
    >
      {label}
    </Button>
  );
}
