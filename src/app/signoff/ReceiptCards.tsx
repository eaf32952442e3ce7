import { ChevronRight, type LucideIcon, ReceiptText, Stamp } from "lucide-react";
import { type ReactElement, useMemo } from "react";
import { type Issued, type Part, partOf } from "../../receipts/receipt.ts";
import { partsOf } from "../../receipts/standing.ts";
import { PART_NAMES } from "../../receipts/words.ts";
import { isCurrent } from "../../workspace/state.ts";
import { showReceipt, showSignOff } from "../panels.ts";
import { issuedWhen, verdictLabel } from "../review/labels.ts";
import { useApp } from "../store.ts";
import { badgeOf, useStanding } from "./use-standing.ts";

/** At the foot of the findings: how each signed part stands, and any newer receipt. */
export default function ReceiptCards(): ReactElement {
  const latest = useApp((state) => state.receipts.at(-1));
  const plan = useApp((state) => state.plan);
  return (
    <>
      {partsOf(plan).map((part) => (
        <PartCard key={part} part={part} />
      ))}
      {latest && !partOf(latest.receipt.body) && <UnsignedCard issued={latest} />}
    </>
  );
}

function PartCard({ part }: { part: Part }): ReactElement | undefined {
  const standing = useStanding(part);
  if (!standing) return undefined;
  return <Card icon={Stamp} title={PART_NAMES[part]} {...badgeOf(standing)} onClick={() => showSignOff(part)} />;
}

function UnsignedCard({ issued }: { issued: Issued }): ReactElement {
  const plan = useApp((state) => state.plan);
  const signing = useApp((state) => state.signing);
  const current = useMemo(() => isCurrent(issued, { plan, signing }), [issued, plan, signing]);
  const { receipt } = issued;
  return (
    <Card
      icon={ReceiptText}
      title="Receipt"
      detail={issuedWhen(receipt)}
      tone={current ? receipt.body.verdict : "review"}
      words={current ? verdictLabel(receipt.body) : "Out of date"}
      onClick={() => showReceipt(receipt.hash)}
    />
  );
}

interface CardProps {
  icon: LucideIcon;
  title: string;
  detail?: string;
  tone: string;
  words: string;
  onClick(): void;
}

const Card = ({ icon: Icon, title, detail, tone, words, onClick }: CardProps): ReactElement => (
  <button type="button" className="receipt-card" onClick={onClick}>
    <Icon aria-hidden />
    <span>
      <strong className="remark-title">{title}</strong>
      <span className="soft">{detail}</span>
    </span>
    <span className="badge" data-tone={tone}>
      {words}
    </span>
    <ChevronRight aria-hidden />
  </button>
);
