// Times what is done to a page: to its result by the clock, and its longest task by the main thread's processor time.
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import type { Locator, Page } from "@playwright/test";

export interface Timing {
  name: string;
  ms: number;
  longestTask: number;
}

/** With TRACES set to a folder, each trace is kept there, with a profile, for Chrome's Performance panel. */
const { TRACES } = process.env;
const CATEGORIES = [
  "-*",
  "blink.user_timing",
  "mojom",
  "disabled-by-default-devtools.timeline",
  ...(TRACES ? ["devtools.timeline", "disabled-by-default-v8.cpu_profiler"] : []),
];

/** In milliseconds: between looks at the page, for the last save and painting to begin, and before giving up. */
const POLL = 20;
const AFTERMATH = 200;
const PATIENCE = 60_000;

/** Playwright's own waits back off to half a second, which would count as the app's time. */
export async function until(element: Locator, shown = true): Promise<void> {
  for (const start = Date.now(); (await element.first().isVisible()) !== shown; await pause(POLL)) {
    if (Date.now() - start > PATIENCE) throw new Error(`Gave up waiting for ${element}.`);
  }
}

export async function untilSettled(page: Page): Promise<void> {
  const busy = page.locator('[aria-label="Verdict: Checking…"]').or(page.locator(".topbar").getByText("Saving"));
  await until(busy, false);
  await pause(AFTERMATH);
  await until(busy, false);
}

/** The tasks of pages' main threads. Those in which the driver looks for an element are marked. */
function tasksIn(events): { ts: number; tdur: number; isDrivers: boolean }[] {
  const mains = events.filter(({ name, args }) => name === "thread_name" && args.name === "CrRendererMain");
  const own = events.filter(({ pid, tid }) => mains.some((main) => main.pid === pid && main.tid === tid));
  const orders = own.filter(
    ({ args }) => args?.chrome_mojo_event_info?.mojo_interface_tag === "blink.mojom.DevToolsSession",
  );
  return own
    .filter(({ name, tdur }) => name === "RunTask" && tdur)
    .map(({ ts, dur, tdur }) => ({
      ts,
      tdur,
      isDrivers: orders.some((order) => order.ts >= ts && order.ts < ts + dur),
    }));
}

export class Stopwatch {
  readonly #page: Page;
  readonly #laps: { name: string; ms: number; countsDriver: boolean }[] = [];

  constructor(page: Page) {
    this.#page = page;
  }

  start(title: string): Promise<void> {
    const path = TRACES && join(TRACES, `${title.replace(/\W+/g, "-")}.json`);
    return this.#page.context().browser().startTracing(this.#page, { categories: CATEGORIES, path });
  }

  /** Its tasks include the audit and the save that follow the result. A tool's call begins in a task of the driver's. */
  async time(name: string, act: () => Promise<unknown>, { countsDriver = false } = {}): Promise<void> {
    const mark = (text: string) => this.#page.evaluate((text) => void performance.mark(text), text);
    await untilSettled(this.#page);
    await mark(`Start: ${name}`);
    const start = performance.now();
    await act();
    const ms = performance.now() - start;
    await untilSettled(this.#page);
    await mark(`End: ${name}`);
    this.#laps.push({ name, ms, countsDriver });
  }

  async stop(): Promise<Timing[]> {
    const { traceEvents } = JSON.parse(String(await this.#page.context().browser().stopTracing()));
    const tasks = tasksIn(traceEvents);
    return this.#laps.map(({ name, ms, countsDriver }) => {
      const [start, end] = [`Start: ${name}`, `End: ${name}`].map(
        (mark) => traceEvents.find((event) => event.name === mark).ts,
      );
      const during = tasks.filter(({ ts, isDrivers }) => ts > start && ts < end && (countsDriver || !isDrivers));
      return { name, ms, longestTask: Math.max(...during.map(({ tdur }) => tdur)) / 1000 };
    });
  }
}
