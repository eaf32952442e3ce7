import { useEffect, useState } from "react";
import { useApp } from "../store.ts";
import { runJob } from "../worker/job.ts";
import type { Preview, PreviewRequest } from "./jobs.ts";

interface Previewed extends Preview {
  /** That of the plan that it was made for. */
  revision?: number;
  /** What is shown is from before the last correction. */
  busy: boolean;
}

/** Reads the list in the worker, and again after each correction or change of the plan. */
export function usePreview({ source, choices, options }: Omit<PreviewRequest, "plan">): Previewed {
  const plan = useApp((state) => state.plan);
  const revision = useApp((state) => state.revision);
  const [shown, setShown] = useState<Preview & Partial<PreviewRequest> & { revision?: number }>({});
  useEffect(() => {
    const job = new AbortController();
    runJob("previewGuestList", { plan, source, choices, options }, { signal: job.signal })
      .catch((error: Error) => ({ fault: `The list could not be read. ${error.message}` }))
      .then((preview) => job.signal.aborted || setShown({ ...preview, revision, choices, options }));
    return () => job.abort();
  }, [plan, revision, source, choices, options]);
  return { ...shown, busy: shown.revision !== revision || shown.choices !== choices || shown.options !== options };
}
