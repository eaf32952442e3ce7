import { useCallback } from "react";
import type { ExportKind } from "../../exchange/export/kinds.ts";
import type { ExportOptions } from "../../exchange/export/options.ts";
import { isPublished, PARTS } from "../../receipts/receipt.ts";
import { latestSignOff, ofOtherPlans } from "../../receipts/standing.ts";
import { useApp } from "../store.ts";
import { type Answer, useAnswer } from "../ui/use-answer.ts";
import { runJob } from "../worker/job.ts";
import type { Previewed } from "./job.ts";

/** Arrow keys run through the list faster than files are worth making. In milliseconds. */
const PAUSE = 120;

/** The file for the plan as it stands, made in a worker. Any change of plan or choice abandons the one under way. */
export function useExport(kind: ExportKind, choices: ExportOptions): Answer<Previewed> {
  const plan = useApp((state) => state.plan);
  const chain = useApp((state) => state.receipts);
  const taped = useApp((state) => state.signing.taped);
  const make = useCallback(
    async (signal: AbortSignal) => {
      await new Promise((resolve) => setTimeout(resolve, PAUSE));
      // Each receipt carries a whole plan, and only the last two sign-offs and the last publication are needed.
      const receipts = [
        ...PARTS.flatMap((part) => {
          const latest = latestSignOff(chain, part);
          const earlier = latest && latestSignOff(ofOtherPlans(chain, latest.receipt.body.planHash), part);
          return [earlier ?? [], latest ?? []].flat();
        }),
        ...chain.filter(isPublished).slice(-1),
      ];
      return runJob(
        "export",
        { plan, kind, options: { ...choices, receipts, taped, printedAt: new Date() } },
        { signal },
      );
    },
    [plan, kind, choices, chain, taped],
  );
  return useAnswer(make);
}
