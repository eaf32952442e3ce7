import { useMemo } from "react";
import type { Report } from "../../audit/report.ts";
import type { Plan } from "../../plan/plan.ts";
import type { TapedWidth } from "../../receipts/receipt.ts";
import { shortTapes, tapedFindings } from "../../receipts/taped.ts";
import { useApp } from "../store.ts";

type Found = Pick<Report, "findings">;

/** Findings with the widths that were taped short among them: a drawing must not pass while the real room does not. */
export function withTapes<T extends Found>(found: T, plan: Plan, taped: TapedWidth[]): T {
  const short = taped.length > 0 ? tapedFindings(shortTapes(taped, plan), plan) : [];
  return short.length > 0 ? { ...found, verdict: "fail", findings: [...short, ...found.findings] } : found;
}

export function useWithTapes<T extends Found>(found: T | undefined): T | undefined {
  const plan = useApp((state) => state.plan);
  const taped = useApp((state) => state.signing.taped);
  return useMemo(() => found && withTapes(found, plan, taped), [found, plan, taped]);
}
