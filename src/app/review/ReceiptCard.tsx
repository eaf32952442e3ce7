import { ChevronRight, ReceiptText } from "lucide-react";
import { type ReactElement, useMemo } from "react";
import { isCurrent } from "../../workspace/state.ts";
import { showReceipt } from "../panels.ts";
import { useApp } from "../store.ts";
import { issuedWhen, verdictLabel } from "./labels.ts";

/** The latest receipt, and whether it still speaks for the plan. */
export function ReceiptCard(): ReactElement | undefined {
  const latest = useApp((state) => state.receipts.at(-1));
  const plan = useApp((state) => state.plan);
  const current = useMemo(() => latest && isCurrent(latest, plan), [latest, plan]);
  if (!latest) return undefined;
  const { receipt } = latest;
  return (
    <button type="button" className="receipt-card" onClick={() => showReceipt(receipt.hash)}>
      <ReceiptText aria-hidden />
      <span>
        <strong className="remark-title">Receipt</strong>
        <span className="soft">{issuedWhen(receipt)}</span>
      </span>
      <span className="badge" data-tone={current ? receipt.body.verdict : "review"}>
        {current ? verdictLabel(receipt.body) : "Out of date"}
      </span>
      <ChevronRight aria-hidden />
    </button>
  );
}
