import { useCallback } from "react";
import { useApp } from "../store.ts";
import { useAnswer } from "../ui/use-answer.ts";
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
export function useListPreview<Field extends string, Options, Seen>(
  read: Reader<Field, Options, Seen>,
  { source, choices, options }: Omit<PreviewRequest<Field, Options>, "plan">,
): Previewed<Field, Seen> {
  const plan = useApp((state) => state.plan);
  const revision = useApp((state) => state.revision);
  const ask = useCallback(
    async (signal: AbortSignal) => ({ ...(await read({ plan, source, choices, options }, signal)), revision }),
    [read, plan, revision, source, choices, options],
  );
  const { last, error, busy } = useAnswer(ask);
  return error ? { fault: `The list could not be read. ${error.message}`, busy } : { ...last, busy };
}
