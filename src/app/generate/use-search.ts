import { useEffect, useRef, useState } from "react";
import { useApp, warn, workspace } from "../store.ts";
import type { JobOptions } from "../worker/job.ts";
import type { Base } from "./solve.ts";

export interface Search<T> {
  /** How much is done, while it runs. */
  share?: number;
  /** Only for as long as the plan is the one that was searched. */
  found?: { base: Base; result: T };
  /** Searches the plan as it stands. Undefined if that was cancelled or went wrong. */
  start(job: (base: Base, options: JobOptions<number>) => Promise<T>): Promise<Search<T>["found"]>;
  /** Stops the search, and forgets what the last one found. */
  cancel(): void;
}

/** One search in the worker at a time, which ends with the component that started it. */
export function useLayoutSearch<T>(): Search<T> {
  const [state, setState] = useState<Pick<Search<T>, "share" | "found">>({});
  const running = useRef<AbortController>(undefined);
  useEffect(() => () => running.current?.abort(), []);
  const cancel = (): void => {
    running.current?.abort();
    setState({});
  };
  const start: Search<T>["start"] = async (job) => {
    running.current?.abort();
    running.current = new AbortController();
    const { signal } = running.current;
    const { plan, revision } = workspace.state;
    const base = { plan, revision };
    setState({ share: 0 });
    try {
      const found = { base, result: await job(base, { signal, onProgress: (share) => setState({ share }) }) };
      setState({ found });
      return found;
    } catch (error) {
      if (signal.aborted) return undefined;
      setState({});
      warn((error as Error).message);
      return undefined;
    }
  };
  const present = useApp(({ revision }) => revision);
  return { share: state.share, found: state.found?.base.revision === present ? state.found : undefined, start, cancel };
}
