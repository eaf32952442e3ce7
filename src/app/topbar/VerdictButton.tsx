import { CircleHelp, LoaderCircle } from "lucide-react";
import type { ReactElement } from "react";
import { showTab } from "../panels.ts";
import { LEVELS, verdictLabel } from "../review/labels.ts";
import { currentReport, useApp } from "../store.ts";
import { Button } from "../ui/Button.tsx";

export function VerdictButton(): ReactElement {
  const report = useApp(currentReport);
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
      onClick={() => showTab("findings")}
    >
      {label}
    </Button>
  );
}
