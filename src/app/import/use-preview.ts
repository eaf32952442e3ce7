import { useEffect, useState } from "react";
import { useApp } from "../store.ts";
import type { Preview, PreviewRequest } from "./preview.ts";

/** Has the worker preview one kind of list. */
export type Reader<Field extends string, Options, Seen> = (
  request: PreviewRequest<Field, Options>,
  signal: AbortSignal,
) => Promise<Preview<Field, Seen>>;

export interface Previewed<Field extends string, Seen> extends Preview<Field, Seen> {
  /** That of the plan that it was made for. */
  revision?: number;
  /** What is shown is from before the last correction. */
  busy: boolean;
}

/** Reads the list in the worker, and again after each correction or change of the plan. */
export function usePreview<Field extends string, Options, Seen>(
  read: Reader<Field, Options, Seen>,
  { source, choices, options }: Omit<PreviewRequest<Field, Options>, "plan">,
): Previewed<Field, Seen> {
  const plan = useApp((state) => state.plan);
  const revision = useApp((state) => state.revision);
  const [shown, setShown] = useState<Preview<Field, Seen> & { revision?: number; choices?: object; options?: Options }>(
    {},
  );
  useEffect(() => {
    const job = new AbortController();
    read({ plan, source, choices, options }, job.signal)
      .catch((error: Error) => ({ fault: `The list could not be read. ${error.message}` }))
      .then((preview) => job.signal.aborted || setShown({ ...preview, revision, choices, options }));
    return () => job.abort();
  }, [read, plan, revision, source, choices, options]);
  return { ...shown, busy: shown.revision !== revision || shown.choices !== choices || shown.options !== options };
}
