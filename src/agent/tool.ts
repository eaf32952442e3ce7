import type { z } from "zod";
import type { WorkspaceRefusal } from "../workspace/refusal.ts";
import type { Workspace } from "../workspace/workspace.ts";

/** All of a workspace that a tool can reach. It leaves out `approve`, `edit`, `undo` and `open` on purpose. */
export type AgentWorkspace = Pick<Workspace, "state" | "audit" | "stage" | "stageRepair" | "apply" | "receipt">;

export interface Success {
  ok: true;
  summary: string;
  /** The revision that the result describes. */
  revision: number;
  [detail: string]: unknown;
}

export interface Tool<S extends z.ZodObject = z.ZodObject> {
  name: string;
  title: string;
  /** At most 500 characters, and never a user's text. */
  description: string;
  schema: S;
  /** Whether it leaves the workspace as it is, adds a proposal or a receipt, or changes the plan. */
  effect: "reads" | "records" | "commits";
  /** May throw an `InputError`, or the reason that `signal` was aborted. */
  run(workspace: AgentWorkspace, input: z.input<S>, signal?: AbortSignal): Promise<Success | WorkspaceRefusal>;
}

export const defineTool = <S extends z.ZodObject>(tool: Tool<S>): Tool<S> => tool;
