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
];

/** Stops at the first refusal. Resolves to the last result. */
export async function runTask(
  { steps: [first, ...rest] }: Task,
  call: (tool: string, input: object) => Promise<ToolResult>,
): Promise<ToolResult> {
  let last = await call(first.tool, {});
  for (const { tool, input, onlyIf } of rest) {
    if (!last.ok || onlyIf?.(last) === false) break;
    last = await call(tool, input?.(last) ?? {});
  }
  return last;
}
