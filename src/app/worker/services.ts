import { type Remote, wrap } from "comlink";
import type { Services } from "../../workspace/workspace.ts";
import type { Engine } from "./engine.worker.ts";

interface Thread {
  worker: Worker;
  engine: Remote<Engine>;
}

/** Kept warm between jobs. Two serve an audit beside a repair; a burst of overlapping calls may start more. */
const idle: Thread[] = [];
const MOST_IDLE = 2;

function startThread(): Thread {
  const worker = new Worker(new URL("./engine.worker.ts", import.meta.url), { type: "module" });
  return { worker, engine: wrap<Engine>(worker) };
}

/**
 * Each job has a worker to itself, so a long repair never holds up an audit. The engine is synchronous, and the only
 * way to stop it is to end its worker.
 */
async function inWorker<T>(job: (engine: Remote<Engine>) => Promise<T>, signal?: AbortSignal): Promise<T> {
  const { worker, engine } = idle.pop() ?? startThread();
  const done = new AbortController();
  try {
    const result = await new Promise<T>((resolve, reject) => {
      signal?.addEventListener("abort", () => reject(signal.reason), { signal: done.signal });
      worker.addEventListener("error", () => reject(new Error("The checks could not be started")), {
        signal: done.signal,
      });
      job(engine).then(resolve, reject);
    });
    if (idle.length < MOST_IDLE) idle.push({ worker, engine });
    else worker.terminate();
    return result;
  } catch (error) {
    worker.terminate();
    throw error;
  } finally {
    done.abort();
  }
}

export const services: Services = {
  clock: Date.now,
  audit: (plan) => inWorker((engine) => engine.audit(plan)),
  repair: (plan, signal) => inWorker((engine) => engine.repairLayout(plan), signal),
};
