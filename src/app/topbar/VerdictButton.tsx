import { CircleHelp, LoaderCircle } from "lucide-react";
import type { ReactElement } from "react";
import { showFindings } from "../checks/actions.ts";
import { settledReport, useTrial } from "../checks/trial.ts";
import { useWithTapes } from "../checks/use-taped.ts";
import { LEVELS, verdictLabel } from "../review/labels.ts";
import { currentReport, useApp } from "../store.ts";
import { Button } from "../ui/Button.tsx";

/** The verdict on the plan or, during a gesture, on what it would leave. A door imagined shut does not sway it. */
export function VerdictButton(): ReactElement {
  const own = useApp(currentReport);
  const gesture = useTrial(({ trial }) => (trial?.shut ? undefined : trial));
  const report = useWithTapes(gesture ? settledReport(gesture) : own);
  const failed = useApp((state) => state.auditFailed);
  const waiting = failed ? { icon: CircleHelp, label: "Not checked" } : { icon: LoaderCircle, label: "Checking…" };
  const { icon, label } = report ? { icon: LEVELS[report.verdict].icon, label: verdictLabel(report) } : waiting;
  return (
    <Button
      variant="quiet"
      icon={icon}
      className="verdict"
      data-tone={report?.verdict ?? "advice"}
      aria-label={`Verdict: ${label}`}
      onClick={showFindings}
    >
      {label}
    </Button>
  );
}
