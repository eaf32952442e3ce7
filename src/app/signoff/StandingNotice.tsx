import { History, Printer, ReceiptText, Stamp } from "lucide-react";
import { lazy, type ReactElement, useMemo } from "react";
import { counted } from "../../audit/words.ts";
import type { ExportKind } from "../../exchange/export/kinds.ts";
import type { Part } from "../../receipts/receipt.ts";
import type { Standing } from "../../receipts/standing.ts";
import { tapedFindings } from "../../receipts/taped.ts";
import { OUTCOME_WORDS } from "../../receipts/words.ts";
import { showReceipt, showSignOff } from "../panels.ts";
import { issuedWhen, unbroken } from "../review/labels.ts";
import { useApp } from "../store.ts";
import { Button } from "../ui/Button.tsx";
import { Notice } from "../ui/Notice.tsx";
import { scrollIntoSight } from "../ui/refs.ts";
import { useDialog } from "../ui/use-dialog.tsx";
import { compareWith } from "../versions/comparison.ts";
import { useJob } from "../worker/use-job.ts";
import { Few } from "./Few.tsx";
import { toneOf, useStanding } from "./use-standing.ts";

const ExportDialog = lazy(() => import("../export/ExportDialog.tsx"));

function showOnPlan({ plan, receipt }: Standing): void {
  showSignOff(undefined);
  compareWith({ id: receipt.hash, planId: "", name: "As signed", savedAt: Date.parse(receipt.body.issuedAt), plan });
}

/** A part's latest sign-off, and what has changed since. */
export function StandingNotice({ part }: { part: Part }): ReactElement | undefined {
  const standing = useStanding(part);
  if (!standing) return undefined;
  const { receipt, outdated, changes } = standing;
  const { signOff } = receipt.body;
  const by = `${signOff.signer.name}, ${signOff.signer.role}, ${issuedWhen(receipt)}`;
  const open = (
    <Button icon={ReceiptText} onClick={() => showReceipt(receipt.hash)}>
      Open the receipt
    </Button>
  );
  return (
    // A new signature is made at the foot of the dialog, and told at its head.
    <div key={receipt.hash} ref={scrollIntoSight}>
      {outdated ? (
        <Notice tone="review" icon={History} title={`The ${part} has changed since it was signed`}>
          <p>Last signed by {by}. Since then:</p>
          <Changes part={part} standing={standing} />
          <div className="row">
            {open}
            {changes.some(({ of }) => of === "items") && (
              <Button onClick={() => showOnPlan(standing)}>Show on the plan</Button>
            )}
            {part !== "rota" && changes.length > 0 && <PrintButton kind="changes">Sheet of changes…</PrintButton>}
          </div>
        </Notice>
      ) : (
        <Notice tone={toneOf(signOff)} icon={Stamp} title={OUTCOME_WORDS[signOff.outcome]}>
          <p>
            By {by}
            {signOff.exceptions.length > 0 && `, with ${counted(signOff.exceptions.length, "exception")}`}.
          </p>
          <div className="row">
            {open}
            <PrintButton kind="certificate">Certificate…</PrintButton>
          </div>
        </Notice>
      )}
    </div>
  );
}

function PrintButton({ kind, children }: { kind: ExportKind; children: string }): ReactElement {
  const [open, dialog] = useDialog((close) => <ExportDialog first={kind} onClose={close} />);
  return (
    <>
      <Button icon={Printer} onClick={open}>
        {children}
      </Button>
      {dialog}
    </>
  );
}

function Changes({ part, standing: { plan: signed, shortfalls } }: { part: Part; standing: Standing }): ReactElement {
  const plan = useApp((state) => state.plan);
  const input = useMemo(() => ({ signed, plan, part }), [signed, plan, part]);
  const { last = [], error } = useJob("changesSince", input);
  const lines = [
    ...tapedFindings(shortfalls, plan).map(({ id, message }) => ({ id, text: message })),
    ...last.map(({ id, name, action }) => ({ id, text: `${name} ${action}.` })),
  ];
  return (
    <div className="sign-off-changes">
      <Few label="Changed since" of={lines} first={6}>
        {({ id, text }) => <li key={id}>{unbroken(text)}</li>}
      </Few>
      {error && <p>The changes could not be listed. {error.message}</p>}
    </div>
  );
}
