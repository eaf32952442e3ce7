import { Check, History, SquareDashed, TriangleAlert } from "lucide-react";
import { type ReactElement, useDeferredValue, useState } from "react";
import type { Finding } from "../../audit/report.ts";
import { counted } from "../../audit/words.ts";
import { needsFixing } from "../../receipts/taped.ts";
import { askerOf, obstaclesTo, type Proposal } from "../../workspace/proposal.ts";
import { describeEffect } from "../../workspace/words.ts";
import { mendTheRest } from "../crew/solve.ts";
import { fixTheRest } from "../repair/actions.ts";
import { Choices } from "../repair/Choices.tsx";
import Obstacles from "../repair/Obstacles.tsx";
import { SearchProgress } from "../repair/SearchProgress.tsx";
import { useApp } from "../store.ts";
import { EmptyState } from "../ui/EmptyState.tsx";
import { Notice } from "../ui/Notice.tsx";
import { Consequences } from "./Consequences.tsx";
import { EffectStrip, ViewSwitch } from "./EffectStrip.tsx";
import { FixButton } from "./FixButton.tsx";
import { LineList } from "./LineList.tsx";
import { ProposalFoot } from "./ProposalFoot.tsx";
import "./proposal.css";

export default function ProposalPanel(): ReactElement {
  const proposal = useApp((state) => state.proposal);
  const [panel, setPanel] = useState<HTMLElement | null>(null);
  // The lines follow in a task of their own.
  const scroller = useDeferredValue(panel);
  if (!proposal) {
    return (
      <EmptyState icon={SquareDashed} title="Nothing is proposed">
        Choose Fix under Findings, or ask your browser's agent. You see each move first, and nothing changes until you
        agree.
      </EmptyState>
    );
  }
  const { stale } = proposal;
  return (
    <>
      <div className="review-body proposal stack" ref={setPanel}>
        <Standing proposal={proposal} />
        {!stale && (
          <>
            {!proposal.effect.rota?.alone && <ViewSwitch />}
            <EffectStrip proposal={proposal} />
            <Warning proposal={proposal} />
          </>
        )}
        {scroller && <LineList proposal={proposal} scroller={scroller} />}
        {!stale && <Choices proposal={proposal} />}
        {!stale && <Outcome proposal={proposal} />}
        <details className="details">
          <summary>Details</summary>
          <dl>
            <dt>Proposal hash</dt>
            <dd>{proposal.checking ? "Being worked out" : proposal.hash}</dd>
            <dt>Made against revision</dt>
            <dd>{proposal.baseRevision}</dd>
          </dl>
        </details>
      </div>
      <SearchProgress />
      <ProposalFoot proposal={proposal} />
    </>
  );
}

function Standing({ proposal }: { proposal: Proposal }): ReactElement {
  const { stale, approved, parts } = proposal;
  if (stale) {
    return (
      <Notice tone="review" icon={History} title="This proposal is out of date">
        <p>
          The plan has changed since it was made, and nothing was moved. Plan again keeps what was asked for, and what
          you unticked.
        </p>
      </Notice>
    );
  }
  if (approved) {
    return (
      <Notice tone="proposed" icon={Check} title="Approved">
        <p>Nothing has moved yet. Apply it now, or leave that to the agent. Undo takes the approval back.</p>
      </Notice>
    );
  }
  const titles = parts.map(({ title }) => title ?? "Proposed changes");
  const summaries = new Set(parts.flatMap(({ summary }) => summary ?? []));
  return (
    <Notice tone="proposed" icon={SquareDashed} title={[...new Set(titles)].join(" · ")}>
      {[...summaries].map((summary) => (
        <p key={summary}>{summary}</p>
      ))}
      {askerOf(proposal) === "person" && <p>Approving applies the ticked changes at once, and can be undone.</p>}
    </Notice>
  );
}

/** It reads the same whatever is ticked, so that the lines under it keep still. */
function Warning({ proposal }: { proposal: Proposal }): ReactElement | undefined {
  const { length } = proposal.lines.filter(({ weakens }) => weakens);
  if (length === 0) return undefined;
  return (
    <Notice
      tone="review"
      icon={TriangleAlert}
      title={`${counted(length, "change weakens", "changes weaken")} the checks.`}
    >
      <p>Tick such a change only if {proposal.effect.rota ? "it is really so" : "the real room will match"}.</p>
    </Notice>
  );
}

/** Under the lines, so that they stay where they are while it follows the ticks. */
function Outcome({ proposal }: { proposal: Proposal }): ReactElement {
  const { effect, unticked, checking } = proposal;
  const obstacles = unticked.length === 0 && obstaclesTo(proposal);
  const judged = [...(effect.rota?.alone ? [] : [effect]), ...(effect.rota ? [effect.rota] : [])];
  const all = (kind: "breaks" | "fixes" | "remains"): Finding[] => judged.flatMap((each) => each[kind]);
  return (
    <div className="stack outcome" aria-busy={Boolean(checking)}>
      <p>{describeEffect(effect)}</p>
      <Consequences title="Breaks" tone="fail" findings={all("breaks")} />
      {effect.rota?.verdict === "fail" && <FixButton label="Mend the rota" onClick={mendTheRest} />}
      {needsFixing([...effect.breaks, ...effect.remains]) &&
        !effect.rota?.alone &&
        (obstacles ? (
          <Obstacles {...obstacles} title="Only a partial fix" />
        ) : (
          <FixButton label="Fix the rest" onClick={fixTheRest} />
        ))}
      <Consequences title="Fixes" tone="pass" findings={all("fixes")} />
      <Consequences title="Leaves" tone="advice" findings={all("remains")} />
    </div>
  );
}
