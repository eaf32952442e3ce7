import { CircleHelp, ShieldCheck } from "lucide-react";
import { lazy, type ReactElement, Suspense } from "react";
import { REHEARSAL } from "../../audit/caveats.ts";
import { looserLimits } from "../../audit/packs.ts";
import type { Report } from "../../audit/report.ts";
import { isMovable } from "../../plan/item.ts";
import { itemsOf } from "../../plan/plan.ts";
import { needsFixing } from "../../receipts/taped.ts";
import { describeVerdict } from "../../workspace/words.ts";
import { Caveats } from "../checks/Caveats.tsx";
import { ChecksBar } from "../checks/ChecksBar.tsx";
import { isAboutExits } from "../checks/causes.ts";
import { useChecksView } from "../checks/navigation.ts";
import { settledReport, useTrial } from "../checks/trial.ts";
import { showTab } from "../panels.ts";
import { fixFindings } from "../repair/actions.ts";
import { FixSelection } from "../repair/FixSelection.tsx";
import { SearchProgress } from "../repair/SearchProgress.tsx";
import { currentReport, useApp } from "../store.ts";
import { Button } from "../ui/Button.tsx";
import { EmptyState } from "../ui/EmptyState.tsx";
import { Notice } from "../ui/Notice.tsx";
import { auditOpenPlan } from "../worker/live-audit.ts";
import { FindingList } from "./FindingList.tsx";
import { FixButton } from "./FixButton.tsx";

const Journeys = lazy(() => import("../checks/Journeys.tsx"));
const NextStep = lazy(() => import("../checks/NextStep.tsx"));
const Obstacles = lazy(() => import("../repair/Obstacles.tsx"));
const ReceiptCards = lazy(() => import("../signoff/ReceiptCards.tsx"));
const WhatIfFindings = lazy(() => import("../checks/WhatIfFindings.tsx"));

export function Findings(): ReactElement {
  const hasReceipts = useApp(({ receipts }) => receipts.length > 0);
  return (
    <>
      <ChecksBar />
      <Suspense>
        <Body />
      </Suspense>
      <Suspense>{hasReceipts && <ReceiptCards />}</Suspense>
    </>
  );
}

function Body(): ReactElement {
  const { view } = useChecksView();
  const shut = useTrial(({ trial }) => trial?.shut);
  const failed = useApp((state) => state.auditFailed);
  if (view === "journeys") return <Journeys />;
  if (shut) return <WhatIfFindings door={shut} />;
  return failed ? <NotChecked /> : <Checked />;
}

const NotChecked = (): ReactElement => (
  <div className="review-body">
    <EmptyState icon={CircleHelp} title="Not checked" action={<Button onClick={auditOpenPlan}>Try again</Button>}>
      The checks could not be run on this plan. Your work is not affected.
    </EmptyState>
  </div>
);

/** The last findings stay up while an edit or a gesture is checked, so that the list keeps its place. A pass does not. */
function Checked(): ReactElement {
  const { trial } = useTrial();
  const plan = useApp((state) => state.plan);
  const stuck = useApp((state) => state.stuck);
  const last = useApp((state) => state.audit?.report);
  const own = useApp(currentReport);
  const report = trial ? settledReport(trial) : own;
  const found = trial?.found ?? last;
  const passed = !trial && report?.verdict === "pass";
  const caveats = last && (
    <Caveats
      of={{ ...last, looserThanPack: looserLimits(plan) }}
      limits={plan.limits}
      units={plan.units}
      folded={last.findings.length > 0 || trial !== undefined}
    />
  );
  const isUnfinished = itemsOf(plan, "door").length === 0 || (!plan.venue?.use && last?.findings.some(isAboutExits));
  if (passed && report.findings.length === 0) {
    return (
      <div className="review-body stack">
        <Notice tone="pass" icon={ShieldCheck} title="Passed these checks">
          <p>{REHEARSAL}</p>
        </Notice>
        {caveats}
      </div>
    );
  }
  return (
    <>
      <div className="findings-head">
        <p className={report ? undefined : "soft"}>
          {report ? describeVerdict(trial ? "Like this, the plan" : "The plan", report) : "Checking…"}
          {passed && <span className="remark-note soft">{REHEARSAL}</span>}
        </p>
        {last && !trial && <Remedy report={last} />}
      </div>
      <SearchProgress />
      {isUnfinished && (
        <div className="findings-stuck">
          <Suspense>
            <NextStep />
          </Suspense>
        </div>
      )}
      {!trial && last && needsFixing(last.findings) && <FixSelection />}
      <div className="findings-caveats" aria-busy={!own}>
        {caveats}
      </div>
      {stuck && (
        <div className="findings-stuck">
          <Suspense>
            <Obstacles title="No fix was found" {...stuck} />
          </Suspense>
        </div>
      )}
      <FindingList
        findings={found?.findings}
        plan={trial?.found?.plan ?? plan}
        fixable={!trial}
        outdated={trial ? !trial.report : !own}
      />
    </>
  );
}

/** An open proposal is never replaced unasked. */
function Remedy({ report }: { report: Report }): ReactElement | undefined {
  const isProposed = useApp(({ proposal }) => proposal?.stale === false);
  const isBare = useApp(({ plan }) => !plan.items.some(isMovable) && !plan.guests?.length);
  if (isProposed) return <Button onClick={() => showTab("proposal")}>See proposal</Button>;
  return needsFixing(report.findings) && !isBare ? (
    <FixButton label="Fix" onClick={() => fixFindings(report.findings)} />
  ) : undefined;
}
