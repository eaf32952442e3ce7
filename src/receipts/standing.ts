import type { Patch } from "../plan/patch.ts";
import type { Plan } from "../plan/plan.ts";
import { changesAffecting } from "./bearing.ts";
import { type Issued, PARTS, type Part, type Signed } from "./receipt.ts";

/** A part's latest sign-off, with the exact plan that was signed, held against the plan as it is now. */
export interface Standing extends Signed {
  outdated: boolean;
  /** What outdates it: the edits since that could affect the part's checks. */
  changes: Patch;
}

export const isSigned = (issued: Issued): issued is Signed => issued.receipt.body.signOff !== undefined;

/** `receipts` is the chain, oldest first. */
export const latestSignOff = (receipts: Issued[], part: Part): Signed | undefined =>
  receipts.filter(isSigned).findLast(({ receipt }) => receipt.body.signOff.part === part);

/** Nothing, if the part has never been signed. */
export function standingOf(receipts: Issued[], plan: Plan, part: Part): Standing | undefined {
  const signed = latestSignOff(receipts, part);
  if (!signed) return undefined;
  const changes = changesAffecting(part, signed.plan, plan);
  return { ...signed, outdated: changes.length > 0, changes };
}

/** The parts in which a plan has anything to sign. */
export const partsOf = ({ guests, shifts }: Plan): Part[] =>
  PARTS.filter((part) => ({ layout: true, seating: guests?.some(({ name }) => name), rota: shifts?.length })[part]);
