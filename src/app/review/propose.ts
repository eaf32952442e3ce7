import { create } from "zustand";
import type { Offer } from "../../workspace/offer.ts";
import type { Proposal } from "../../workspace/proposal.ts";
import type { Result } from "../../workspace/refusal.ts";
import { warn, workspace } from "../store.ts";

export type Answer = "replace" | "keep";

/** The question that is on screen, if any: what is to become of the open proposal? */
export const useQuestion = create<{ answer?(answer: Answer): void }>(() => ({}));

/** Asks only if there is something to lose. */
export async function askAboutOpenProposal(): Promise<Answer> {
  if (!workspace.state.proposal) return "replace";
  useQuestion.getState().answer?.("keep");
  const answer = await new Promise<Answer>((answer) => useQuestion.setState({ answer }));
  useQuestion.setState({ answer: undefined });
  return answer;
}

/** Tells the person if what they asked for was refused or went wrong. Being stuck is told by the findings panel. */
export async function reported<T>(work: Promise<Result<T>>): Promise<T | undefined> {
  try {
    const result = await work;
    if (result.ok) return result;
    if (result.code !== "NO_REPAIR") warn(result.message);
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
  if ((await askAboutOpenProposal()) === "keep") return undefined;
  return (await reported(workspace.stage(baseRevision, { ...offer, askedBy: "person" })))?.proposal;
}
