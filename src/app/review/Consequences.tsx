import { Check, CircleX, Minus } from "lucide-react";
import type { ReactElement } from "react";
import type { Finding } from "../../audit/report.ts";
import { useFirstFew } from "../ui/use-first-few.tsx";
import { unbroken } from "./labels.ts";

const AT_FIRST = 10;

const ICONS = { pass: Check, fail: CircleX, advice: Minus };

interface ConsequencesProps {
  title: string;
  tone: keyof typeof ICONS;
  findings: Finding[];
}

export function Consequences({ title, tone, findings }: ConsequencesProps): ReactElement | undefined {
  const [shown, more] = useFirstFew(findings, AT_FIRST);
  if (findings.length === 0) return undefined;
  const Icon = ICONS[tone];
  return (
    <div className="proposal-section">
      <h2 className="caption">
        {title} · {findings.length}
      </h2>
      <ul aria-label={title}>
        {shown.map(({ id, message }) => (
          <li key={id} className="remark" data-tone={tone}>
            <Icon aria-hidden />
            {unbroken(message)}
          </li>
        ))}
      </ul>
      {more}
    </div>
  );
}
