import type { Remedy } from "../arrange/remedies.ts";
import type { Refusal } from "../commands/guard.ts";
import type { Impasse } from "./seating.ts";

/** Why a request did nothing. The message is fit for a person or an agent, and says what to do next. */
export interface WorkspaceRefusal {
  ok: false;
  code: Refusal["code"] | "STATE_CHANGED" | "NOT_APPROVED" | "NO_REPAIR" | "NO_LAYOUT";
  message: string;
  /** With `NO_REPAIR`, the locks in the way, and what would help. */
  blockedBy?: string[];
  remedies?: Remedy[];
  /** With `NO_REPAIR` from the seating solver, why not everyone can be seated. It may name wheelchair users. */
  impasse?: Impasse;
}

export type Result<T> = ({ ok: true } & T) | WorkspaceRefusal;

export const refuse = (code: WorkspaceRefusal["code"], message: string): WorkspaceRefusal => ({
  ok: false,
  code,
  message,
});

export const unseatable = (impasse: Impasse): WorkspaceRefusal => ({
  ...refuse("NO_REPAIR", "Not everyone can be seated."),
  impasse,
});

export const THE_PERSONS = refuse(
  "NOT_ALLOWED",
  "The person asked for part of what this would discard. Add to the proposal, or ask them to untick or dismiss it.",
);

export const PLAN_CHANGED = refuse("STATE_CHANGED", "The plan has changed meanwhile, so nothing was done.");
