import { Download, History } from "lucide-react";
import type { ReactElement } from "react";
import { REHEARSAL } from "../../audit/caveats.ts";
import { PACKS } from "../../audit/packs.ts";
import { formatLength, type Units } from "../../geometry/length.ts";
import { formatReceipt, type Receipt, type ReceiptBody } from "../../receipts/receipt.ts";
import { type Issued, isCurrent } from "../../workspace/state.ts";
import { describeVerdict } from "../../workspace/words.ts";
import { Caveats } from "../checks/Caveats.tsx";
import { showReceipt } from "../panels.ts";
import { downloadPlan } from "../storage/autosave.ts";
import { useApp } from "../store.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { download } from "../ui/download.ts";
import { SelectField } from "../ui/Field.tsx";
import { Notice } from "../ui/Notice.tsx";
import { issuedWhen, LEVELS, titleOf, unbroken, verdictLabel } from "./labels.ts";
import "./receipt.css";

export default function ReceiptDialog({ hash }: { hash: string }): ReactElement | undefined {
  const receipts = useApp((state) => state.receipts);
  const issued = receipts.find(({ receipt }) => receipt.hash === hash);
  if (!issued) return undefined;
  const { receipt, plan } = issued;
  const actions = (
    <>
      <Button icon={Download} onClick={() => downloadPlan(plan)}>
        Download its plan
      </Button>
      <Button
        variant="primary"
        icon={Download}
        onClick={() => download(`${plan.name} receipt.json`, formatReceipt(receipt))}
      >
        Download receipt
      </Button>
    </>
  );
  return (
    <Dialog title={`Receipt for ${plan.name}`} onClose={() => showReceipt(undefined)} actions={actions}>
      <div className="stack receipt">
        <Standing issued={issued} />
        <Caveats of={receipt.body} limits={receipt.body.limits} units={plan.units} />
        <Outcomes body={receipt.body} units={plan.units} />
        <p className="soft">
          The receipt names no guest; its plan, which is needed to verify it, holds the guest list.
        </p>
        {receipts.length > 1 && (
          <SelectField label="Receipts for this plan" value={hash} onChange={({ target }) => showReceipt(target.value)}>
            {receipts.map((entry, index) => (
              <option key={entry.receipt.hash} value={entry.receipt.hash}>
                {index + 1}. {issuedWhen(entry.receipt)}: {verdictLabel(entry.receipt.body)}
              </option>
            ))}
          </SelectField>
        )}
        <Hashes receipt={receipt} />
      </div>
    </Dialog>
  );
}

function Standing({ issued }: { issued: Issued }): ReactElement {
  const current = isCurrent(
    issued,
    useApp((state) => state.plan),
  );
  const { body } = issued.receipt;
  const checked = `Checked ${issuedWhen(issued.receipt)} against the ${PACKS[issued.plan.pack].title} pack. ${REHEARSAL}`;
  return current ? (
    <Notice tone={body.verdict} icon={LEVELS[body.verdict].icon} title={describeVerdict("The plan", body)}>
      <p>{checked}</p>
    </Notice>
  ) : (
    <Notice tone="review" icon={History} title="This receipt is out of date">
      <p>{checked} It does not speak for the plan as it is now. Sign off again for one that does.</p>
    </Notice>
  );
}

function Outcomes({ body, units }: { body: ReceiptBody; units?: Units }): ReactElement {
  return (
    <div className="receipt-columns">
      <div>
        <h3 className="caption">Checks</h3>
        <dl>
          {Object.entries(body.rules).map(([rule, verdict]) => (
            <div key={rule}>
              <dt>{titleOf(rule)}</dt>
              <dd data-tone={verdict}>{LEVELS[verdict].word}</dd>
            </div>
          ))}
        </dl>
      </div>
      <div>
        <h3 className="caption">Limits</h3>
        <dl>
          {Object.entries(body.limits).map(([name, limit]) => (
            <div key={name}>
              <dt>{titleOf(name)}</dt>
              <dd data-tone={name in body.looserThanPack ? "review" : undefined}>
                {unbroken(formatLength(limit, units))}
                {name in body.looserThanPack && `, loosened from ${formatLength(body.looserThanPack[name], units)}`}
              </dd>
            </div>
          ))}
        </dl>
      </div>
    </div>
  );
}

function Hashes({ receipt: { body, hash } }: { receipt: Receipt }): ReactElement {
  const facts = {
    "Receipt hash": hash,
    "Plan hash": body.planHash,
    "Layout hash": body.layoutHash,
    "Approved proposal": body.proposalHash,
    "Previous receipt": body.previousHash,
    "Floorproof version": body.productVersion,
  };
  return (
    <details className="details">
      <summary>Details</summary>
      <dl>
        {Object.entries(facts).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value ?? "None"}</dd>
          </div>
        ))}
      </dl>
    </details>
  );
}
