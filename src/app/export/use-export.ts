import { useEffect, useMemo, useState } from "react";
import type { ExportKind } from "../../exchange/export/kinds.ts";
import type { ExportOptions } from "../../exchange/export/options.ts";
import { isPublished, PARTS } from "../../receipts/receipt.ts";
import { latestSignOff } from "../../receipts/standing.ts";
import { useApp } from "../store.ts";
import { runJob } from "../worker/job.ts";
import type { Previewed } from "./job.ts";

/** Neither, while it is being made. */
export interface Attempt {
  file?: Previewed;
  refusal?: string;
}

/** Arrow keys run through the list faster than files are worth making. In milliseconds. */
const PAUSE = 120;

/** The file for the plan as it stands, made in a worker. Any change of plan or choice abandons the one under way. */
export function useExport(kind: ExportKind, choices: ExportOptions): Attempt {
  const plan = useApp((state) => state.plan);
  const chain = useApp((state) => state.receipts);
  const taped = useApp((state) => state.signing.taped);
  const request = useMemo(() => {
    // Each receipt carries a whole plan, and only the latest sign-offs and publication are needed.
    const receipts = [
      ...PARTS.flatMap((part) => latestSignOff(chain, part) ?? []),
      ...chain.filter(isPublished).slice(-1),
    ];
    return { plan, kind, options: { ...choices, receipts, taped, printedAt: new Date() } };
  }, [plan, kind, choices, chain, taped]);
  const [attempt, setAttempt] = useState<Attempt & { request?: object }>({});

  useEffect(() => {
    const stop = new AbortController();
    const make = (): Promise<unknown> =>
      runJob("export", request, stop).then(
        (file) => setAttempt({ request, file }),
        (error: Error) => stop.signal.aborted || setAttempt({ request, refusal: error.message }),
      );
    const timer = setTimeout(make, PAUSE);
    return () => {
      clearTimeout(timer);
      stop.abort();
    };
  }, [request]);

  return attempt.request === request ? attempt : {};
}
