import { useCallback } from "react";
import { useAnswer } from "../ui/use-answer.ts";
import { causeOf } from "./failure.ts";

/** Reads from storage, and again whenever `read` or `change` is another value. The last value stays meanwhile. */
export function useStored<T>(read: () => Promise<T>, change?: unknown): { value?: T; problem?: string } {
  // biome-ignore lint/correctness/useExhaustiveDependencies: `change` stands for what is in storage
  const { last, error } = useAnswer(useCallback(() => read(), [read, change]));
  return { value: last, problem: error && causeOf(error) };
}
