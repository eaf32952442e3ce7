import { useEffect, useState } from "react";

export interface Reading<T> {
  /** The latest result, which stays while the next is worked out. */
  value?: T;
  fault?: string;
  busy: boolean;
}

/** Runs `read`, and again whenever it is another function. Closing, or the next run, aborts it. */
export function useReading<T>(read: (signal: AbortSignal) => Promise<T>): Reading<T> {
  const [done, setDone] = useState<{ value?: T; fault?: string; by?: unknown }>({});
  useEffect(() => {
    const job = new AbortController();
    read(job.signal)
      .then(
        (value) => ({ value }),
        (error: Error) => ({ fault: error.message }),
      )
      .then((result) => job.signal.aborted || setDone((last) => ({ value: last.value, ...result, by: read })));
    return () => job.abort();
  }, [read]);
  return { value: done.value, fault: done.fault, busy: done.by !== read };
}
