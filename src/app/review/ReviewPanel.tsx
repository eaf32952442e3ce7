import { lazy, type ReactElement, Suspense } from "react";
import { showTab, usePanels } from "../panels.ts";
import { useApp } from "../store.ts";
import { Tabs } from "../ui/Tabs.tsx";
import { Findings } from "./Findings.tsx";
import { ProposalPanel } from "./ProposalPanel.tsx";
import "./review.css";

const ReceiptDialog = lazy(() => import("./ReceiptDialog.tsx"));

export function ReviewPanel(): ReactElement {
  const tab = usePanels((panels) => panels.tab);
  const receipt = usePanels((panels) => panels.receipt);
  return (
    <div className="review">
      <Tabs
        label="Checks"
        value={tab}
        onChange={showTab}
        tabs={[
          { id: "findings", label: "Findings", content: <Findings /> },
          { id: "proposal", label: <ProposalTab />, content: <ProposalPanel /> },
        ]}
      />
      <Suspense>{receipt && <ReceiptDialog hash={receipt} />}</Suspense>
    </div>
  );
}

function ProposalTab(): ReactElement {
  const proposal = useApp((state) => state.proposal);
  return (
    <>
      Proposal
      {proposal && (
        <span className="badge" data-tone={proposal.stale ? "review" : "proposed"}>
          {proposal.stale ? "Stale" : proposal.approved ? "Ready" : "To review"}
        </span>
      )}
    </>
  );
}
