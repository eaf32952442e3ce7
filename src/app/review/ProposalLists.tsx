import { Check, CircleX, Minus, MoveRight, TriangleAlert } from "lucide-react";
import { type ReactElement, type ReactNode, useState } from "react";
import type { Finding } from "../../audit/report.ts";
import type { Proposal } from "../../workspace/proposal.ts";
import { workspace } from "../store.ts";
import { Button } from "../ui/Button.tsx";
import { revealItems } from "./actions.ts";
import { unbroken } from "./labels.ts";

const AT_FIRST = 30;
const AT_A_TIME = 200;

interface SectionProps<T> {
  title: string;
  entries: T[];
  children(entry: T): ReactNode;
}

function Section<T extends { id: string }>({ title, entries, children }: SectionProps<T>): ReactElement | undefined {
  const [shown, setShown] = useState(AT_FIRST);
  if (entries.length === 0) return undefined;
  return (
    <div className="proposal-section">
      <h2 className="caption">
        {title} · {entries.length}
      </h2>
      <ul aria-label={title}>
        {entries.slice(0, shown).map((entry) => (
          <li key={entry.id}>{children(entry)}</li>
        ))}
      </ul>
      {shown < entries.length && <Button onClick={() => setShown(shown + AT_A_TIME)}>Show more</Button>}
    </div>
  );
}

export function Changes({ proposal }: { proposal: Proposal }): ReactElement {
  return (
    <Section title="Changes" entries={proposal.lines}>
      {({ id, name, action, weakens }) => (
        <button
          type="button"
          className="remark"
          data-tone={weakens ? "review" : "proposed"}
          onClick={() => revealItems([id], workspace.state.plan, proposal.plan)}
        >
          {weakens ? <TriangleAlert aria-hidden /> : <MoveRight aria-hidden />}
          <span>
            <strong>{name}</strong> {unbroken(action)}.
            {weakens && <span className="remark-note">Weakens the checks. {weakens}</span>}
          </span>
        </button>
      )}
    </Section>
  );
}

const ICONS = { pass: Check, fail: CircleX, advice: Minus };

interface ConsequencesProps {
  title: string;
  tone: keyof typeof ICONS;
  findings: Finding[];
}

export function Consequences({ title, tone, findings }: ConsequencesProps): ReactElement {
  const Icon = ICONS[tone];
  return (
    <Section title={title} entries={findings}>
      {({ message }) => (
        <p className="remark" data-tone={tone}>
          <Icon aria-hidden />
          {unbroken(message)}
        </p>
      )}
    </Section>
  );
}
