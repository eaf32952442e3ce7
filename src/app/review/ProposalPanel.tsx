import { Check, History, SquareDashed, TriangleAlert } from "lucide-react";
import type { MouseEvent, ReactElement } from "react";
import type { Proposal } from "../../workspace/proposal.ts";
import { describeEffect, describeWeakening } from "../../workspace/words.ts";
import { useApp, workspace } from "../store.ts";
import { Button } from "../ui/Button.tsx";
import { EmptyState } from "../ui/EmptyState.tsx";
import { Notice } from "../ui/Notice.tsx";
import { apply, approve, planAgain } from "./actions.ts";
import { FixButton } from "./FixButton.tsx";
import { Obstacles } from "./Obstacles.tsx";
import { Changes, Consequences } from "./ProposalLists.tsx";

export function ProposalPanel(): ReactElement {
  const proposal = useApp((state) => state.proposal);
  if (!proposal) {
    return (
      <EmptyState icon={SquareDashed} title="Nothing is proposed">
        Choose Fix under Findings, or ask your browser's agent. You see each move first, and nothing changes until you
        agree.
      </EmptyState>
    );
  }
  const { effect, blockedBy, stale, hash } = proposal;
  const weakening = describeWeakening(proposal.lines);
  return (
    <>
      <div className="review-body stack" key={hash}>
        <Standing proposal={proposal} />
        {!stale && weakening && (
          <Notice tone="review" icon={TriangleAlert} title={weakening}>
            <p>Approve only if the real room will match.</p>
          </Notice>
        )}
        {!stale && blockedBy && effect.verdict === "fail" && (
          <Obstacles title="Only a partial fix" blockedBy={blockedBy} />
        )}
        {!stale && <Consequences title="Breaks" tone="fail" findings={effect.breaks} />}
        <Changes proposal={proposal} />
        {!stale && (
          <>
            <Consequences title="Fixes" tone="pass" findings={effect.fixes} />
            <Consequences title="Leaves" tone="advice" findings={effect.remains} />
          </>
        )}
        <details className="details">
          <summary>Details</summary>
          <dl>
            <dt>Proposal hash</dt>
            <dd>{hash}</dd>
            <dt>Made against revision</dt>
            <dd>{proposal.baseRevision}</dd>
          </dl>
        </details>
      </div>
      <div className="review-foot">
        <Button onClick={() => workspace.dismiss()}>Dismiss</Button>
        {stale ? (
          <FixButton label="Plan again" onClick={() => planAgain(proposal)} />
        ) : (
          <Decision proposal={proposal} />
        )}
      </div>
    </>
  );
}

function Standing({
  proposal: { stale, approved, askedBy, effect, solved, title },
}: {
  proposal: Proposal;
}): ReactElement {
  if (stale) {
    return (
      <Notice tone="review" icon={History} title="This proposal is out of date">
        <p>The plan has changed since it was made, so it cannot be applied. Nothing was moved.</p>
      </Notice>
    );
  }
  if (approved) {
    return (
      <Notice tone="proposed" icon={Check} title="Approved">
        <p>Nothing has moved yet. Apply it now, or leave that to the agent.</p>
      </Notice>
    );
  }
  return (
    <Notice
      tone="proposed"
      icon={SquareDashed}
      title={
        title ?? (askedBy === "agent" ? "Proposed by the agent" : solved ? "Suggested fix" : "Changes from a file")
      }
    >
      <p>{describeEffect(effect)}</p>
      {askedBy === "person" && <p>Approving applies it at once, and can be undone.</p>}
    </Notice>
  );
}

/** One button takes both parts in turn, and so keeps the keyboard's focus. */
function Decision({ proposal }: { proposal: Proposal }): ReactElement {
  const decide = (event: MouseEvent): void => {
    if (proposal.approved) apply(proposal);
    else approve(event, proposal);
  };
  return (
    <Button variant="proposed" icon={Check} onClick={decide}>
      {proposal.approved ? "Apply" : "Approve"}
    </Button>
  );
}
