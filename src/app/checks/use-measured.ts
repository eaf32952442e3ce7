import { useEffect, useRef, useState } from "react";

export interface Measured<Result> {
  result?: Result;
  failed?: boolean;
}

/**
 * The outcome of a worker's job for this very `question`; empty until it is in, so nothing outdated is ever shown.
 * One job runs at a time, and the questions that arrive meanwhile share the next.
 */
export function useMeasured<Question, Result>(
  question: Question | undefined,
  measure: (question: Question) => Promise<Result>,
): Measured<Result> {
  const [last, setLast] = useState<Measured<Result> & { question?: Question }>({});
  const queue = useRef<Promise<unknown>>(Promise.resolve());
  useEffect(() => {
    if (question === undefined) return;
    let wanted = true;
    queue.current = queue.current.then(async () => {
      if (!wanted) return;
      const outcome = await measure(question).then(
        (result) => ({ result }),
        () => ({ failed: true }),
      );
      if (wanted) setLast({ ...outcome, question });
    });
    return () => {
      wanted = false;
    };
  }, [question, measure]);
  return last.question === question ? last : {};
}
