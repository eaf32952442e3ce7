import type { ReactNode } from "react";
import type { Finding } from "../../../audit/report.ts";
import { LEVELS, unbroken } from "../../review/labels.ts";

/** The Findings tab has the rest. */
const MOST_SHOWN = 6;

/** What the audit says of one guest or one table. */
export function Findings({ findings }: { findings?: Finding[] }): ReactNode {
  if (!findings) return null;
  return (
    <ul className="guest-findings" aria-label="Conflicts">
      {findings.slice(0, MOST_SHOWN).map(({ id, level, message }) => {
        const { icon: Icon, word } = LEVELS[level];
        return (
          <li key={id} className="remark" data-tone={level}>
            <Icon role="img" aria-label={word} />
            {unbroken(message)}
          </li>
        );
      })}
      {findings.length > MOST_SHOWN && (
        <li className="soft">{findings.length - MOST_SHOWN} more are under Findings.</li>
      )}
    </ul>
  );
}
