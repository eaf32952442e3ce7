import { DoorClosed } from "lucide-react";
import { type ReactElement, useEffect, useMemo } from "react";
import type { Finding, Report } from "../../audit/report.ts";
import { counted } from "../../audit/words.ts";
import { nameOf } from "../../plan/item.ts";
import { indexById } from "../../plan/plan.ts";
import { describeVerdict } from "../../workspace/words.ts";
import { setTool } from "../canvas/tool.ts";
import { FindingList } from "../review/FindingList.tsx";
import { announce, currentReport, edit, useApp } from "../store.ts";
import { Button } from "../ui/Button.tsx";
import { Notice } from "../ui/Notice.tsx";
import { settledReport, useTrial } from "./trial.ts";

/** What the shut door causes or changes. The rest is in the plan's own findings. */
function consequences(shut: Report, open: Report): Finding[] {
  const before = indexById(open.findings);
  return shut.findings.filter(({ id, message }) => before.get(id)?.message !== message);
}

function describeOutcome(shut: Report, { length }: Finding[]): string {
  const change =
    length > 0 ? `${counted(length, "finding is", "findings are")} new or changed.` : "Nothing gets worse.";
  return `${describeVerdict("With it shut, the plan", shut)} ${change}`;
}

export default function WhatIfFindings({ door }: { door: string }): ReactElement {
  const { trial } = useTrial();
  const plan = useApp((state) => state.plan);
  const open = useApp(currentReport);
  const ownFailed = useApp((state) => state.auditFailed);
  const shut = trial && settledReport(trial);
  const findings = useMemo(() => shut && open && consequences(shut, open), [shut, open]);
  const waiting = trial?.failed || ownFailed ? "The checks could not be run." : "Checking…";
  const outcome = shut && findings && describeOutcome(shut, findings);
  useEffect(() => void (outcome && announce(outcome)), [outcome]);
  const [name] = plan.items.filter(({ id }) => id === door).map(nameOf);
  const close = (): void => {
    if (edit([{ type: "update", ids: [door], set: { closed: true } }], `Close ${name}`).ok) setTool({ type: "select" });
  };
  return (
    <>
      <div className="findings-stuck what-if">
        <Notice tone={shut?.verdict ?? "advice"} icon={DoorClosed} title={`What if ${name} is shut?`}>
          <p>{outcome ?? waiting}</p>
          <Button onClick={close}>Close it for today</Button>
        </Notice>
      </div>
      <FindingList findings={findings} plan={plan} outdated={!findings} />
    </>
  );
}
