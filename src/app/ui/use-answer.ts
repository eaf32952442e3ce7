import { useEffect, useRef, useState } from "react";

export type Ask<T> = (signal: AbortSignal) => Promise<T>;

export interface Answer<T> {
  /** The answer to the present question. Only this may be shown as current. */
  value?: T;
  /** The latest answer, which stays while the next is awaited, so that a list keeps its place. */
  last?: T;
  /** Why the present question got no answer. */
  error?: Error;
  busy: boolean;
}

/**
 * What `ask` resolves to. It is asked again whenever it is another function, so make it with `useCallback`. One that is
 * no longer wanted is aborted, and the next starts once it has settled: the changes that come meanwhile share that one.
 */
export function useAnswer<T>(ask: Ask<T> | undefined): Answer<T> {
  const [answer, setAnswer] = useState<{ to?: Ask<T>; value?: T; error?: Error }>({});
  const queue = useRef(Promise.resolve());

  useEffect(() => {
    if (!ask) return;
    const wanted = new AbortController();
    queue.current = queue.current.then(async () => {
      if (wanted.signal.aborted) return;
      const outcome = await ask(wanted.signal).then(
        (value) => ({ value }),
        (error: Error) => ({ error }),
      );
      if (!wanted.signal.aborted) setAnswer({ to: ask, ...outcome });
    });
    return () => wanted.abort();
  }, [ask]);

  const { to, value, error } = answer;
  return to === ask ? { value, last: value, error, busy: false } : { last: value, busy: ask !== undefined };
}
