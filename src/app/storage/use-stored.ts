import { useEffect, useState } from "react";
import { causeOf } from "./failure.ts";

/** Neither field is set until the first read is done. */
export interface Stored<T> {
  value?: T;
  problem?: string;
}

/** Reads from storage, and again whenever `read` or `change` is another value. */
export function useStored<T>(read: () => Promise<T>, change: unknown): Stored<T> {
  const [stored, setStored] = useState<Stored<T>>({});
  // biome-ignore lint/correctness/useExhaustiveDependencies: `change` stands for what is in storage
  useEffect(() => {
    let wanted = true;
    read()
      .then(
        (value) => ({ value }),
        (error) => ({ problem: causeOf(error) }),
      )
      .then((result) => wanted && setStored(result));
    return () => {
      wanted = false;
    };
  }, [read, change]);
  return stored;
}
