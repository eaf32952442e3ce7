import type { Roster } from "./roster.ts";

/** What each soft rule weighs. About 1 is as much as the wage for an ordinary shift. */
export interface Weights {
  wages: number;
  /** Contracted hours not given, overtime, and wages over budget. */
  terms: number;
  hours: number;
  shares: number;
  dislikes: number;
}

export const OBJECTIVES = {
  balance: { wages: 0.5, terms: 1, hours: 0.05, shares: 0.1, dislikes: 0.3 },
  cost: { wages: 1, terms: 0, hours: 0, shares: 0, dislikes: 0 },
  fairness: { wages: 0.02, terms: 0.5, hours: 0.15, shares: 0.5, dislikes: 0.05 },
  preference: { wages: 0.02, terms: 0.2, hours: 0.01, shares: 0.02, dislikes: 1 },
} satisfies Record<string, Weights>;
export type Objective = keyof typeof OBJECTIVES;

const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length || 1;

/** Gives how badly the roster then stands by the soft rules: the lower the better. */
export function scorer({ spans, members, ledger }: Roster, weights: Weights): () => number {
  const minutes = mean(spans.map(({ worked }) => worked));
  const wage = (minutes * mean(members.map(({ worker }) => worker.payRate ?? 0))) / 0.6;
  return () =>
    (weights.wages * ledger.wages) / wage +
    weights.terms * ((ledger.shortfall + ledger.overtime) / minutes + ledger.overBudget / wage) +
    (weights.hours * ledger.unevenHours) / (minutes * minutes) +
    weights.shares * ledger.unevenShares +
    weights.dislikes * ledger.dislikes;
}
