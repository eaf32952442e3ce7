import { unwrapped } from "./long-lines.ts";
import type { Success, ToolResult } from "./tool.ts";

interface TaskStep {
  tool: string;
  /** From the result of the step before. */
  input?(last: Success): object;
  /** The task ends before this step unless this holds of the step before. */
  onlyIf?(last: Success): boolean;
}

/** A fixed run of tool calls. No language model takes part. */
export interface Task {
  title: string;
  /** Whether it may stage something, and so must not discard a stale proposal unasked. */
  stages: boolean;
  /** It is offered only for a plan that has some. */
  needsGuests?: boolean;
  steps: TaskStep[];
}

export const TASKS: Task[] = [
  {
    title: "Audit and fix",
    stages: true,
    steps: [
      { tool: "run_route_audit" },
      {
        tool: "stage_layout_patch",
        onlyIf: ({ verdict }) => verdict === "fail",
        input: ({ revision }) => ({ baseRevision: revision }),
      },
    ],
  },
  {
    title: "Seat everyone",
    needsGuests: true,
    stages: true,
    steps: [{ tool: "find_guests" }, { tool: "solve_seating", input: ({ revision }) => ({ baseRevision: revision }) }],
  },
  {
    title: "Caterer's brief",
    needsGuests: true,
    stages: false,
    steps: [{ tool: "get_brief", input: () => ({ brief: "caterer" }) }],
  },
];

type Call = (tool: string, input: object) => Promise<ToolResult>;

/** The first page with the `text` of them all. It starts again if the plan changes between two pages. */
async function withText(first: Success, readPage: (page: number) => Promise<ToolResult>): Promise<ToolResult> {
  const lines = [...(first.lines as string[])];
  for (let page = 2; page <= Number(first.pages); page++) {
    const next = await readPage(page);
    if (next.revision !== first.revision)
      return readPage(1).then((anew) => (anew.ok ? withText(anew, readPage) : anew));
    if (!next.ok) return next;
    lines.push(...(next.lines as string[]));
  }
  return { ...first, text: unwrapped(lines) };
}

/** Stops at the first refusal. Resolves to the last result, which for a brief has its whole `text`. */
export async function runTask({ steps }: Task, call: Call): Promise<ToolResult> {
  let last: ToolResult = { ok: true, summary: "", revision: 0 };
  for (const { tool, input, onlyIf } of steps) {
    if (!last.ok || onlyIf?.(last) === false) break;
    const given: object = input?.(last) ?? {};
    last = await call(tool, given);
    if (last.ok && last.lines) last = await withText(last, (page) => call(tool, { ...given, page }));
  }
  return last;
}
