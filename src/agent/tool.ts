import type { z } from "zod";
import type { Offer, Request, Search } from "../workspace/offer.ts";
import type { WorkspaceRefusal } from "../workspace/refusal.ts";
import type { Workspace } from "../workspace/workspace.ts";

/** All of a workspace that a tool can reach. It leaves out `approve`, `tick`, `edit`, `undo` and `open` on purpose. */
export interface AgentWorkspace extends Pick<Workspace, "state" | "audit" | "receipt" | "repairChoices"> {
  stage(
    revision: number,
    offer: Offer & Pick<Request, "replaces">,
    signal?: AbortSignal,
  ): ReturnType<Workspace["stage"]>;
  solve(revision: number, search: Omit<Search, "askedBy">, signal?: AbortSignal): ReturnType<Workspace["solve"]>;
  apply(hash: string, signal?: AbortSignal): ReturnType<Workspace["apply"]>;
}

/** How a person runs a tool themselves. */
export type Via = "console" | "task";

export type Code = WorkspaceRefusal["code"] | "CANCELLED" | "FAILED";

export type ToolResult = Success | { ok: false; isError: true; code: Code; summary: string; revision: number };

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
