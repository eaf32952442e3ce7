import { useMemo } from "react";
import { type Answer, useAnswer } from "../ui/use-answer.ts";
import type { Jobs } from "./engine.worker.ts";
import { runJob } from "./job.ts";

/** Runs a job, and again whenever `input` is another object. That ends the worker of a job that is still running. */
export function useJob<Name extends keyof Jobs>(
  name: Name,
  input: Parameters<Jobs[Name]>[0] | undefined,
): Answer<Awaited<ReturnType<Jobs[Name]>>> {
  return useAnswer(useMemo(() => input && ((signal: AbortSignal) => runJob(name, input, { signal })), [name, input]));
}
