import { useEffect, useState } from "react";

export interface Answer<T> {
  /** The latest to arrive, which stays while the next is awaited. */
  value?: T;
  /** Why the latest question got no answer. */
  error?: string;
  outdated: boolean;
}

/** What `ask` resolves to. It is asked again whenever it changes, so make it with `useCallback`. */
export function useAnswer<T>(ask: () => Promise<T>): Answer<T> {
  const [answer, setAnswer] = useState<{ to?: typeof ask; value?: T; error?: string }>({});
  useEffect(() => {
    let wanted = true;
    ask().then(
      (value) => wanted && setAnswer({ to: ask, value }),
      (error: Error) => wanted && setAnswer({ to: ask, error: error.message }),
    );
    return () => {
      wanted = false;
    };
  }, [ask]);
  return { value: answer.value, error: answer.error, outdated: answer.to !== ask };
}
