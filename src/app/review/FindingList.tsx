import { type ReactElement, type ReactNode, useMemo } from "react";
import type { Finding } from "../../audit/report.ts";
import { titleOf } from "../../audit/titles.ts";
import type { Plan } from "../../plan/plan.ts";
import { TAPED_RULE } from "../../receipts/taped.ts";
import { type Cause, causesOf } from "../checks/causes.ts";
import { showChecksView } from "../checks/navigation.ts";
import { showDialog } from "../editor/navigation.ts";
import { showWalkThrough } from "../panels.ts";
import { fixFindings } from "../repair/actions.ts";
import { useApp } from "../store.ts";
import { Button } from "../ui/Button.tsx";
import { chooseFinding } from "./actions.ts";
import { FixButton } from "./FixButton.tsx";
import { LEVELS, unbroken } from "./labels.ts";
import { RemarkList } from "./RemarkList.tsx";

/** What findings are about: the room, or the rota. */
export interface Subject {
  /** The plan gives the causes their names. */
  causesOf(findings: Finding[], plan: Plan): Cause[];
  titleOf(rule: string): string;
  choose(finding: Finding): void;
  /** A button that deals with this finding alone, if there can be one. */
  remedy(finding: Finding, isChosen: boolean): ReactNode;
}

const ROOM: Subject = {
  causesOf,
  titleOf,
  choose: chooseFinding,
  remedy(finding, isChosen): ReactNode {
    if (finding.rule === "scale") return <Button onClick={() => showDialog("scale")}>Confirm a length</Button>;
    if (finding.rule === TAPED_RULE) return <Button onClick={() => showWalkThrough(true)}>Tape it again</Button>;
    if (finding.rule === "journey" && finding.measured === undefined) {
      return <Button onClick={() => showChecksView("journeys")}>Change the journey</Button>;
    }
    if (!isChosen || finding.level !== "fail" || finding.rule === "seating") return undefined;
    return <FixButton label="Fix only this" onClick={() => fixFindings([finding], { finding: finding.id })} />;
  },
};

interface FindingListProps {
  findings?: Finding[];
  plan: Plan;
  outdated: boolean;
  /** Whether the findings are the committed plan's own, so that the chosen one can be fixed by itself. */
  fixable?: boolean;
  subject?: Subject;
}

/** Findings under their causes, worst first. */
export function FindingList({ findings, plan, outdated, fixable, subject = ROOM }: FindingListProps): ReactElement {
  const entries = useMemo(
    () =>
      subject.causesOf(findings ?? [], plan).flatMap((cause) => cause.findings.map((finding) => ({ cause, finding }))),
    [findings, plan, subject],
  );
  const chosen = useApp(({ finding }) => entries.findIndex((entry) => entry.finding.id === finding));
  return (
    <RemarkList label="Findings" count={entries.length} outdated={outdated} chosen={chosen}>
      {(index) => (
        <>
          {entries[index].cause !== entries[index - 1]?.cause && (
            <h2 className="caption findings-cause">{entries[index].cause.title}</h2>
          )}
          <FindingRow finding={entries[index].finding} subject={subject} />
          {fixable && <Remedy>{subject.remedy(entries[index].finding, index === chosen)}</Remedy>}
        </>
      )}
    </RemarkList>
  );
}

const Remedy = ({ children }: { children: ReactNode }): ReactNode =>
  children && <div className="finding-fix">{children}</div>;

function FindingRow({ finding, subject }: { finding: Finding; subject: Subject }): ReactElement {
  const chosen = useApp((state) => state.finding === finding.id);
  const { icon: Icon, word } = LEVELS[finding.level];
  return (
    <button
      type="button"
      className="remark"
      data-tone={finding.level}
      aria-current={chosen}
      onClick={() => subject.choose(finding)}
    >
      <Icon role="img" aria-label={word} aria-hidden={false} />
      <span>
        <strong className="remark-title">{subject.titleOf(finding.rule)}</strong>
        {unbroken(finding.message)}
        {finding.rule !== "seating" && <span className="remark-note soft">Source: {finding.source}</span>}
      </span>
    </button>
  );
}
