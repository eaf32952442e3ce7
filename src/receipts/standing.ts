import type { Patch } from "../plan/patch.ts";
import type { Plan } from "../plan/plan.ts";
import { ownTapesIn } from "./aliases.ts";
import { changesAffecting } from "./bearing.ts";
import { type Issued, PARTS, type Part, type Signed, type TapedWidth } from "./receipt.ts";
import { placeKey, shortTapes } from "./taped.ts";

/** A part's latest sign-off, with the exact plan that was signed, held against the plan as it is now. */
export interface Standing extends Signed {
  outdated: boolean;
  /** What outdates it: the edits since that could affect the part's checks. */
  changes: Patch;
  /** These do too: widths taped below their limits since, or shorter than they were. */
  shortfalls: TapedWidth[];
}

export const isSigned = (issued: Issued): issued is Signed => issued.receipt.body.signOff !== undefined;

/** `receipts` is the chain, oldest first. */
export const latestSignOff = (receipts: Issued[], part: Part): Signed | undefined =>
  receipts.filter(isSigned).findLast(({ receipt }) => receipt.body.signOff.part === part);

export const ofOtherPlans = (receipts: Issued[], planHash: string): Issued[] =>
  receipts.filter(({ receipt }) => receipt.body.planHash !== planHash);

/** Nothing, if the part has never been signed. `taped` are the widths measured so far, signed or not. */
export function standingOf(receipts: Issued[], plan: Plan, part: Part, taped: TapedWidth[] = []): Standing | undefined {
  const signed = latestSignOff(receipts, part);
  if (!signed) return undefined;
  const changes = changesAffecting(part, signed.plan, plan);
  const known = new Map(ownTapesIn(signed.receipt.body, signed.plan).map((tape) => [placeKey(tape), tape.taped]));
  const isNews = (tape: TapedWidth): boolean => tape.taped < (known.get(placeKey(tape)) ?? Infinity);
  const shortfalls = part === "layout" ? shortTapes(taped, plan).filter(isNews) : [];
  return { ...signed, outdated: changes.length + shortfalls.length > 0, changes, shortfalls };
}

/** The parts in which a plan has anything to sign. */
export const partsOf = ({ guests, shifts }: Plan): Part[] =>
  PARTS.filter(
    (part) =>
      ({ layout: true, seating: guests?.some(({ name, wheelchair }) => name || !wheelchair), rota: shifts?.length })[
        part
      ],
  );
