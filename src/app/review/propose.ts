import { create } from "zustand";
import type { Offer } from "../../workspace/offer.ts";
import type { Proposal } from "../../workspace/proposal.ts";
import type { Result } from "../../workspace/refusal.ts";
import { warn, whenPlanOpens, workspace } from "../store.ts";

export type Answer = "add" | "replace" | "keep";

/** What is to become of the open proposal? */
export interface Question {
  /** Whether what is new can be worked out on top of it. */
  canAdd: boolean;
  answer(answer: Answer): void;
}

export const useQuestion = create<{ question?: Question }>(() => ({}));

whenPlanOpens(() => useQuestion.getState().question?.answer("keep"));

/** Asks, if a proposal is open. Undefined if it is to be kept as it is; else what to stage with. */
export async function clearedToStage(canAdd: boolean): Promise<{ replaces?: string } | undefined> {
  const { proposal } = workspace.state;
  if (!proposal) return {};
  useQuestion.getState().question?.answer("keep");
  const question = { canAdd: canAdd && !proposal.stale };
  const answer = await new Promise<Answer>((answer) => useQuestion.setState({ question: { ...question, answer } }));
  useQuestion.setState({ question: undefined });
  if (answer === "keep") return undefined;
  await workspace.settled();
  return answer === "add" ? {} : { replaces: workspace.state.proposal?.hash };
}

/** Tells the person if what they asked for was refused or went wrong. Being stuck is told by the findings panel. */
export async function reported<T>(work: Promise<Result<T>>): Promise<T | undefined> {
  try {
    const result = await work;
    if (result.ok) return result;
    if (!result.blockedBy || !workspace.state.stuck) warn(result.message);
  } catch (error) {
    const { name, message } = error as Error;
    if (name !== "AbortError") warn(`That did not work, and nothing was changed. ${message}`);
  }
  return undefined;
}

/**
 * Stages what the person asked for and shows it, having asked first if a proposal is open. `baseRevision` is that of
 * the plan that the offer was made for. Undefined if they declined, or it was refused, which they have then been told.
 */
export async function propose(offer: Offer, baseRevision = workspace.state.revision): Promise<Proposal | undefined> {
  const { solved, title } = offer;
  const isAdding = workspace.state.proposal !== undefined;
  const cleared = await clearedToStage(solved !== undefined);
  if (!cleared) return undefined;
  // The offer was made for the plan as it stands, so on top of a proposal it must be solved again.
  const staging: Promise<Result<{ proposal?: Proposal }>> =
    solved && isAdding && !cleared.replaces
      ? workspace.solve(baseRevision, { askedBy: "person", solved, title })
      : workspace.stage(baseRevision, { ...offer, ...cleared, askedBy: "person" });
  return (await reported(staging))?.proposal;
}
