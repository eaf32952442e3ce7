import { CircleHelp, LoaderCircle } from "lucide-react";
import { lazy, type ReactElement, Suspense } from "react";
import type { Verdict } from "../../audit/report.ts";
import { showFindings } from "../checks/actions.ts";
import { settledReport, useTrial } from "../checks/trial.ts";
import { useShowsCrew } from "../crew/place.ts";
import { LEVELS, verdictLabel } from "../review/labels.ts";
import { currentReport, useApp } from "../store.ts";
import { Button } from "../ui/Button.tsx";

const RotaVerdict = lazy(() => import("../crew/RotaVerdict.tsx"));

/** The verdict on what is in view, so that a room's pass never stands over a rota that fails. */
export function VerdictButton(): ReactElement {
  const showsCrew = useShowsCrew();
  return <Suspense fallback={<VerdictPill />}>{showsCrew ? <RotaVerdict /> : <RoomVerdict />}</Suspense>;
}

/** Of the plan or, during a gesture, on what it would leave. A door imagined shut does not sway it. */
function RoomVerdict(): ReactElement {
  const own = useApp(currentReport);
  const gesture = useTrial(({ trial }) => (trial?.shut ? undefined : trial));
  const report = gesture ? settledReport(gesture) : own;
  const failed = useApp((state) => state.auditFailed);
  return <VerdictPill judged={report && [report.verdict, verdictLabel(report)]} failed={failed} />;
}

export function VerdictPill({ judged, failed }: { judged?: [Verdict, label: string]; failed?: boolean }): ReactElement {
  const waiting = failed ? { icon: CircleHelp, label: "Not checked" } : { icon: LoaderCircle, label: "Checking…" };
  const { icon, label } = judged ? { icon: LEVELS[judged[0]].icon, label: judged[1] } : waiting;
  return (
    <Button
      variant="quiet"
      icon={icon}
      className="verdict"
      data-tone={judged?.[0] ?? "advice"}
      aria-label={`Verdict: ${label}`}
      onClick={showFindings}
    >
      {label}
    </Button>
  );
}
