import { type Remote, wrap } from "comlink";
import type { Jobs, Run } from "./engine.worker.ts";
import { Courier } from "./parcel.ts";

type ProgressOf<Name extends keyof Jobs> = Jobs[Name] extends (
  input: never,
  tell: (progress: infer P) => void,
) => unknown
  ? P
  : never;

export interface JobOptions<Progress> {
  /** Aborting it ends the job at once, which then rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Never called once the job has settled. */
  onProgress?(progress: Progress): void;
}

interface Thread {
  worker: Worker;
  run: Remote<Run>;
  courier: Courier;
}

/** Kept warm between jobs. Two serve an audit beside a search; a burst of overlapping calls may start more. */
const idle: Thread[] = [];
const MOST_IDLE = 2;

function startThread(): Thread {
  const worker = new Worker(new URL("./engine.worker.ts", import.meta.url), { type: "module" });
  return { worker, run: wrap<Run>(worker), courier: new Courier() };
}

/**
 * Runs one of the jobs in engine.worker.ts. Each has a worker to itself, so a long search never holds up an audit. The
 * engine is synchronous, and the only way to stop it is to end its worker.
 */
export async function runJob<Name extends keyof Jobs>(
  name: Name,
  input: Parameters<Jobs[Name]>[0],
  { signal, onProgress }: JobOptions<ProgressOf<Name>> = {},
): Promise<Awaited<ReturnType<Jobs[Name]>>> {
  signal?.throwIfAborted();
  const thread = idle.pop() ?? startThread();
  const { worker, run, courier } = thread;
  const done = new AbortController();
  const untilDone = { signal: done.signal };
  try {
    const result = await new Promise((resolve, reject) => {
      signal?.addEventListener("abort", () => reject(signal.reason), untilDone);
      worker.addEventListener("error", () => reject(new Error("The checks could not be started")), untilDone);
      worker.addEventListener("message", ({ data }) => "progress" in data && onProgress?.(data.progress), untilDone);
      run(name, courier.pack(input)).then(resolve, reject);
    });
    if (idle.length < MOST_IDLE) idle.push(thread);
    else worker.terminate();
    return result as Awaited<ReturnType<Jobs[Name]>>;
  } catch (error) {
    worker.terminate();
    throw error;
  } finally {
    done.abort();
  }
}
