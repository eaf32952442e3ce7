import { useDeferredValue, useMemo } from "react";
import type { Part, SignOff } from "../../receipts/receipt.ts";
import { type Standing, standingOf } from "../../receipts/standing.ts";
import { OUTCOME_WORDS } from "../../receipts/words.ts";
import { useApp } from "../store.ts";

/** A part's latest sign-off against the open plan. Comparing a large plan gives way to the person's next edit. */
export function useStanding(part: Part): Standing | undefined {
  const plan = useDeferredValue(useApp((state) => state.plan));
  const receipts = useDeferredValue(useApp((state) => state.receipts));
  const taped = useApp((state) => state.signing.taped);
  return useMemo(() => standingOf(receipts, plan, part, taped), [receipts, plan, part, taped]);
}

export const toneOf = ({ outcome }: SignOff): "pass" | "review" => (outcome === "passed" ? "pass" : "review");

export function badgeOf(standing?: Standing): { tone: string; words: string } {
  if (!standing) return { tone: "advice", words: "Not signed" };
  const { signOff } = standing.receipt.body;
  return standing.outdated
    ? { tone: "review", words: "Out of date" }
    : { tone: toneOf(signOff), words: OUTCOME_WORDS[signOff.outcome] };
}
