import { useMemo } from "react";
import type { Report } from "../../audit/report.ts";
import { shortTapes, tapedFindings } from "../../receipts/taped.ts";
import { useApp } from "../store.ts";

/** Findings with the widths that were taped short among them: a drawing must not pass while the real room does not. */
export function useWithTapes<Found extends Pick<Report, "findings">>(found: Found | undefined): Found | undefined {
  const plan = useApp((state) => state.plan);
  const taped = useApp((state) => state.signing.taped);
  return useMemo(() => {
    const short = taped.length > 0 ? tapedFindings(shortTapes(taped, plan), plan) : [];
    return found && short.length > 0 ? { ...found, verdict: "fail", findings: [...short, ...found.findings] } : found;
  }, [found, plan, taped]);
}
