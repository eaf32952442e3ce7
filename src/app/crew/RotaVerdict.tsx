import type { ReactElement } from "react";
import { counted } from "../../audit/words.ts";
import type { RotaReport } from "../../crew/audit.ts";
import { countAt } from "../../workspace/words.ts";
import { useApp } from "../store.ts";
import { VerdictPill } from "../topbar/VerdictButton.tsx";
import { useRotaAudit } from "./shown.ts";

function labelOf(report: RotaReport): string {
  if (report.verdict === "fail") return counted(countAt(report, "fail"), "breach", "breaches");
  return report.open > 0 ? counted(report.open, "open place") : "Rota passed";
}

export default function RotaVerdict(): ReactElement {
  const { value, error } = useRotaAudit(useApp(({ plan }) => plan));
  const report = value?.report;
  if (report?.places === 0) return <VerdictPill judged={["review", "No shifts"]} />;
  return <VerdictPill judged={report && [report.verdict, labelOf(report)]} failed={error !== undefined} />;
}
