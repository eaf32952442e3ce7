import { useEffect, useState } from "react";
import type { Jobs } from "../worker/engine.worker.ts";
import { runJob } from "../worker/job.ts";

interface JobState<Input, Value> {
  /** The latest result, which stays while the next is worked out, and the input that it is for. */
  last?: { input: Input; value: Value };
  /** Whether `last` is for the present input. */
  isCurrent: boolean;
  problem?: string;
}

/** Runs a job, and again whenever `input` is another object. */
export function useJob<Name extends keyof Jobs, Input extends Parameters<Jobs[Name]>[0]>(
  name: Name,
  input: Input | undefined,
): JobState<Input, Awaited<ReturnType<Jobs[Name]>>> {
  const [last, setLast] = useState<{ input: Input; value: Awaited<ReturnType<Jobs[Name]>> }>();
  const [failure, setFailure] = useState<{ input: Input; message: string }>();
  useEffect(() => {
    if (!input) return;
    const stop = new AbortController();
    runJob(name, input, { signal: stop.signal }).then(
      (value) => setLast({ input, value }),
      ({ message }) => stop.signal.aborted || setFailure({ input, message }),
    );
    return () => stop.abort();
  }, [name, input]);
  const isCurrent = input !== undefined && last?.input === input;
  return { last, isCurrent, problem: failure && failure.input === input ? failure.message : undefined };
}
