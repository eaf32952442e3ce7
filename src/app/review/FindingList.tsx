import { type ReactElement, useMemo } from "react";
import type { Finding } from "../../audit/report.ts";
import { titleOf } from "../../audit/titles.ts";
import type { Plan } from "../../plan/plan.ts";
import { TAPED_RULE } from "../../receipts/taped.ts";
import { causesOf } from "../checks/causes.ts";
import { showDialog } from "../editor/navigation.ts";
import { useApp } from "../store.ts";
import { Button } from "../ui/Button.tsx";
import { chooseFinding, fixFindings } from "./actions.ts";
import { FixButton } from "./FixButton.tsx";
import { LEVELS, unbroken } from "./labels.ts";
import { RemarkList } from "./RemarkList.tsx";

interface FindingListProps {
  findings?: Finding[];
  /** Gives the causes their names. */
  plan: Plan;
  outdated: boolean;
  /** Whether the findings are the committed plan's own, so that the chosen one can be fixed by itself. */
  fixable?: boolean;
}

/** Findings under their causes, worst first. */
export function FindingList({ findings, plan, outdated, fixable }: FindingListProps): ReactElement {
  const entries = useMemo(
    () => causesOf(findings ?? [], plan).flatMap((cause) => cause.findings.map((finding) => ({ cause, finding }))),
    [findings, plan],
  );
  const chosen = useApp(({ finding }) => entries.findIndex((entry) => entry.finding.id === finding));
  return (
    <RemarkList label="Findings" count={entries.length} outdated={outdated} chosen={chosen}>
      {(index) => (
        <>
          {entries[index].cause !== entries[index - 1]?.cause && (
            <h2 className="caption findings-cause">{entries[index].cause.title}</h2>
          )}
          <FindingRow finding={entries[index].finding} />
          {fixable && entries[index].finding.rule === "scale" && (
            <div className="finding-fix">
              <Button onClick={() => showDialog("scale")}>Confirm a length</Button>
            </div>
          )}
          {fixable && index === chosen && <FixThis finding={entries[index].finding} />}
        </>
      )}
    </RemarkList>
  );
}

function FixThis({ finding }: { finding: Finding }): ReactElement | undefined {
  if (finding.level !== "fail" || finding.rule === "seating" || finding.rule === TAPED_RULE) return undefined;
  return (
    <div className="finding-fix">
      <FixButton label="Fix only this" onClick={() => fixFindings([finding], { finding: finding.id })} />
    </div>
  );
}

function FindingRow({ finding }: { finding: Finding }): ReactElement {
  const chosen = useApp((state) => state.finding === finding.id);
  const { icon: Icon, word } = LEVELS[finding.level];
  return (
    <button
      type="button"
      className="remark"
      data-tone={finding.level}
      aria-current={chosen}
      onClick={() => chooseFinding(finding)}
    >
      <Icon role="img" aria-label={word} aria-hidden={false} />
      <span>
        <strong className="remark-title">{titleOf(finding.rule)}</strong>
        {unbroken(finding.message)}
        <span className="remark-note soft">Source: {finding.source}</span>
      </span>
    </button>
  );
}
