import type { z } from "zod";
import type { Offer, Request, Search } from "../workspace/offer.ts";
import type { WorkspaceRefusal } from "../workspace/refusal.ts";
import type { WorkspaceState } from "../workspace/state.ts";
import type { Workspace } from "../workspace/workspace.ts";
import type { Kind } from "./names.ts";

/** The ids of what the person has selected, by the list that they are in. */
export type Attention = Partial<Record<"items" | "guests" | "workers" | "shifts", string[]>>;

/** What an agent wants the person to look at. */
export interface Pointing {
  /** Of items and guests. */
  ids: string[];
  finding?: string;
  caption?: string;
}

/** The person's screen, for a caller that has one. */
export interface Screen {
  attention: Attention;
  point(at: Pointing): void;
}

/** All of a workspace that a tool can reach. It leaves out `approve`, `tick`, `edit`, `undo` and `open` on purpose. */
export interface AgentWorkspace
  extends Pick<Workspace, "state" | "audit" | "auditRota" | "ask" | "receipt" | "repairChoices">,
    Screen {
  stage(
    revision: number,
    offer: Offer & Pick<Request, "replaces">,
    signal?: AbortSignal,
  ): ReturnType<Workspace["stage"]>;
  solve(revision: number, search: Omit<Search, "askedBy">, signal?: AbortSignal): ReturnType<Workspace["solve"]>;
  retract(revision: number, lineIds: string[], signal?: AbortSignal): ReturnType<Workspace["retract"]>;
  apply(hash: string, signal?: AbortSignal): ReturnType<Workspace["apply"]>;
}

/** How a person runs a tool themselves. */
export type Via = "console" | "task";

export type Code = WorkspaceRefusal["code"] | "AMBIGUOUS" | "NOT_OFFERED" | "CANCELLED" | "FAILED";

/** Why a call did nothing. `details` go into the result beside its summary. */
export interface Refused {
  ok: false;
  code: Code;
  message: string;
  details?: object;
}

export interface Success {
  ok: true;
  summary: string;
  /** The revision that the result describes. */
  revision: number;
  [detail: string]: unknown;
}

export type ToolResult =
  Success | { ok: false; isError: true; code: Code; summary: string; revision: number; [detail: string]: unknown };

/** What decides which shortcuts are on offer. */
export interface Situation {
  state: WorkspaceState;
  attention: Attention;
  /** The latest audit of the plan failed. */
  failing: boolean;
}

export interface Tool<S extends z.ZodObject = z.ZodObject> {
  name: string;
  title: string;
  /** At most 500 characters, and never a user's text. */
  description: string;
  schema: S;
  /**
   * The fields that take a name for an id, and what they name: `{ guest: "guests" }`. Within a command, its type can
   * qualify the field: `{ "remove-rules.ids": "rules" }`. `run` is given ids.
   */
  names?: Record<string, Kind>;
  /** Whether it leaves the workspace as it is, adds a proposal or a receipt, or changes the plan. */
  effect: "reads" | "records" | "commits";
  /** With sharing on it may say who has which diet or need, and the activity then keeps none of its result. */
  tellsNeeds?: boolean;
  /** Makes it a shortcut, which is registered only `when` this holds. `while` says the same in words. */
  offered?: { while: string; when(situation: Situation): boolean };
  /** May throw an `InputError`, or the reason that `signal` was aborted. */
  run(workspace: AgentWorkspace, input: z.input<S>, signal?: AbortSignal): Promise<Success | Refused>;
}

export const defineTool = <S extends z.ZodObject>(tool: Tool<S>): Tool<S> => tool;
