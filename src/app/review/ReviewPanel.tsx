import { lazy, type ReactElement, Suspense } from "react";
import { useChecksView } from "../checks/navigation.ts";
import { useShowsCrew, useShowsRota } from "../crew/place.ts";
import { type ReviewTab, showTab, usePanels } from "../panels.ts";
import { useApp } from "../store.ts";
import { LazyDialog } from "../ui/modal.tsx";
import { type Tab, Tabs } from "../ui/Tabs.tsx";
import { Findings } from "./Findings.tsx";
import { useQuestion } from "./propose.ts";
import "./review.css";

const ConnectDialog = lazy(() => import("../console/ConnectDialog.tsx"));
const ConsoleDialog = lazy(() => import("../console/ConsoleDialog.tsx"));
const OpenProposalDialog = lazy(() => import("./OpenProposalDialog.tsx"));
const ActivityPanel = lazy(() => import("../activity/ActivityPanel.tsx"));
const ProposalPanel = lazy(() => import("./ProposalPanel.tsx"));
const RotaFindings = lazy(() => import("../crew/RotaFindings.tsx"));
const CrewDetails = lazy(() => import("../crew/details/CrewDetails.tsx"));
const RulesDialog = lazy(() => import("../checks/RulesDialog.tsx"));
const ReceiptDialog = lazy(() => import("../signoff/ReceiptDialog.tsx"));
const WalkThrough = lazy(() => import("../signoff/WalkThrough.tsx"));
const SignOffDialog = lazy(() => import("../signoff/SignOffDialog.tsx"));

export function ReviewPanel({ inspector }: { inspector: ReactElement }): ReactElement {
  const { tab, cramped, receipt, signingOff, walking, agentDialog } = usePanels();
  const { view } = useChecksView();
  const { question } = useQuestion();
  const [showsRota, showsCrew] = [useShowsRota(), useShowsCrew()];
  const details = (
    <div className="side-details">
      {showsRota ? (
        <Suspense>
          <CrewDetails />
        </Suspense>
      ) : (
        inspector
      )}
    </div>
  );
  const tabs: Tab<ReviewTab>[] = [
    {
      id: "findings",
      label: "Findings",
      content: showsCrew ? (
        <Suspense>
          <RotaFindings />
        </Suspense>
      ) : (
        <Findings />
      ),
    },
    {
      id: "proposal",
      label: <ProposalTab />,
      content: (
        <Suspense>
          <ProposalPanel />
        </Suspense>
      ),
    },
    {
      id: "activity",
      label: "Activity",
      content: (
        <Suspense>
          <ActivityPanel />
        </Suspense>
      ),
    },
  ];
  if (cramped) tabs.push({ id: "details", label: "Details", content: details });
  return (
    <>
      <div className="review">
        <Tabs label="Checks" value={tab} onChange={showTab} tabs={tabs} />
      </div>
      {!cramped && details}
      <LazyDialog>{view === "rules" && <RulesDialog />}</LazyDialog>
      <LazyDialog>{signingOff && <SignOffDialog part={signingOff} />}</LazyDialog>
      <LazyDialog>{walking && <WalkThrough />}</LazyDialog>
      <LazyDialog>{receipt && <ReceiptDialog hash={receipt} />}</LazyDialog>
      <LazyDialog>{agentDialog && (agentDialog === "console" ? <ConsoleDialog /> : <ConnectDialog />)}</LazyDialog>
      <LazyDialog>{question && <OpenProposalDialog {...question} />}</LazyDialog>
    </>
  );
}

function ProposalTab(): ReactElement {
  const proposal = useApp((state) => state.proposal);
  return (
    <>
      Proposal
      {proposal && (
        <span className="badge" data-tone={proposal.stale ? "review" : "proposed"}>
          {proposal.stale ? "Out of date" : proposal.approved ? "Ready" : "To review"}
        </span>
      )}
    </>
  );
}
