import { BadgeCheck, Download, History, Share2, Stamp } from "lucide-react";
import { type ReactElement, useState } from "react";
import { REHEARSAL } from "../../audit/caveats.ts";
import { PACKS } from "../../audit/packs.ts";
import { formatPlan } from "../../plan/parse.ts";
import { chainBefore } from "../../receipts/chain.ts";
import { formatReceipt, type Issued, partOf, type Receipt, type Signed } from "../../receipts/receipt.ts";
import { isSigned } from "../../receipts/standing.ts";
import { describeSignOff, OUTCOME_WORDS, PART_NAMES, receiptFileName } from "../../receipts/words.ts";
import { isCurrent } from "../../workspace/state.ts";
import { describeVerdict } from "../../workspace/words.ts";
import { showReceipt, showSignOff } from "../panels.ts";
import { issuedWhen, LEVELS, verdictLabel } from "../review/labels.ts";
import { showScreen } from "../screen.ts";
import { useApp, workspace } from "../store.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { download } from "../ui/download.ts";
import { SelectField } from "../ui/Field.tsx";
import { Notice } from "../ui/Notice.tsx";
import { useVerifyFiles } from "../verify/files.ts";
import { ReceiptFacts } from "./ReceiptFacts.tsx";
import { ShareDialog } from "./ShareDialog.tsx";
import { toneOf, useStanding } from "./use-standing.ts";

/** By way of files, so that the page checks just what an outsider's would. */
function verify({ receipt, plan }: Issued): void {
  const earlier = chainBefore(
    receipt,
    workspace.state.receipts.map((issued) => issued.receipt),
  );
  useVerifyFiles.setState({
    receipt: new File([formatReceipt(receipt)], `${receiptFileName(receipt)}.json`),
    plan: new File([formatPlan(plan)], "The plan kept with it"),
    earlier: earlier.length > 0 ? [new File([JSON.stringify(earlier)], "Those kept with it")] : [],
  });
  showReceipt(undefined);
  showSignOff(undefined);
  showScreen("verify");
}

const outcomeOf = ({ body }: Receipt): string =>
  body.signOff
    ? `${PART_NAMES[body.signOff.part]}, ${OUTCOME_WORDS[body.signOff.outcome].toLowerCase()}`
    : `${body.publication ? "Rota published, " : ""}${verdictLabel(body)}`;

export default function ReceiptDialog({ hash }: { hash: string }): ReactElement | undefined {
  const receipts = useApp((state) => state.receipts);
  const [sharing, setSharing] = useState(false);
  const issued = receipts.find(({ receipt }) => receipt.hash === hash);
  if (!issued) return undefined;
  const { receipt, plan } = issued;
  const actions = (
    <>
      <Button icon={BadgeCheck} onClick={() => verify(issued)}>
        Verify
      </Button>
      <Button icon={Download} onClick={() => download(`${receiptFileName(receipt)}.json`, formatReceipt(receipt))}>
        Download receipt
      </Button>
      <Button variant="primary" icon={Share2} onClick={() => setSharing(true)}>
        Share…
      </Button>
    </>
  );
  return (
    <Dialog wide title={`Receipt for ${plan.name}`} onClose={() => showReceipt(undefined)} actions={actions}>
      <div className="stack">
        {isSigned(issued) ? <SignedStanding signed={issued} /> : <UnsignedStanding issued={issued} />}
        {receipts.length > 1 && (
          <SelectField label="Receipts for this plan" value={hash} onChange={({ target }) => showReceipt(target.value)}>
            {receipts.map((entry, index) => (
              <option key={entry.receipt.hash} value={entry.receipt.hash}>
                {index + 1}. {issuedWhen(entry.receipt)}: {outcomeOf(entry.receipt)}
              </option>
            ))}
          </SelectField>
        )}
        <ReceiptFacts key={hash} receipt={receipt} plan={plan} />
      </div>
      {sharing && <ShareDialog issued={issued} onClose={() => setSharing(false)} />}
    </Dialog>
  );
}

function checkedWhen({ receipt, plan }: Issued): string {
  const against = partOf(receipt.body) === "rota" ? "" : ` against the ${PACKS[plan.pack].title} pack`;
  return `Checked ${issuedWhen(receipt)}${against}. ${REHEARSAL}`;
}

const OutOfDate = ({ children }: { children: string }): ReactElement => (
  <Notice tone="review" icon={History} title="This receipt is out of date">
    <p>{children}</p>
  </Notice>
);

function UnsignedStanding({ issued }: { issued: Issued }): ReactElement {
  const plan = useApp((state) => state.plan);
  const signing = useApp((state) => state.signing);
  const { body } = issued.receipt;
  if (!isCurrent(issued, { plan, signing }))
    return <OutOfDate>{`${checkedWhen(issued)} It does not speak for the plan as it is now.`}</OutOfDate>;
  return (
    <Notice
      tone={body.verdict}
      icon={LEVELS[body.verdict].icon}
      title={describeVerdict(`The ${partOf(body) ?? "plan"}`, body)}
    >
      <p>{checkedWhen(issued)} Nobody has signed it.</p>
    </Notice>
  );
}

function SignedStanding({ signed }: { signed: Signed }): ReactElement {
  const { hash, body } = signed.receipt;
  const standing = useStanding(body.signOff.part);
  const isLatest = standing?.receipt.hash === hash;
  if (!isLatest || standing.outdated) {
    const why = `The ${body.signOff.part} has ${isLatest ? "changed" : "been signed again"} since.`;
    return <OutOfDate>{`${why} ${describeSignOff(body.signOff)}. ${checkedWhen(signed)}`}</OutOfDate>;
  }
  return (
    <Notice tone={toneOf(body.signOff)} icon={Stamp} title={describeSignOff(body.signOff)}>
      <p>{checkedWhen(signed)}</p>
    </Notice>
  );
}
