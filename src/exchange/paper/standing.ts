import { capitalised, listed } from "../../audit/words.ts";
import type { Plan } from "../../plan/plan.ts";
import { hashOf } from "../../receipts/hash.ts";
import type { Part } from "../../receipts/receipt.ts";
import { type Standing, standingOf } from "../../receipts/standing.ts";
import { verifyReceipt } from "../../receipts/verify.ts";
import { PART_NAMES } from "../../receipts/words.ts";
import type { History } from "../export/options.ts";
import type { Edition } from "./edition.ts";

export type Standings = Partial<Record<Part, Standing>>;

/** The latest sign-off of each of some parts. One that does not verify counts for nothing. */
export async function standingsOf(plan: Plan, parts: Part[], { receipts = [], taped }: History): Promise<Standings> {
  const standings: Standings = {};
  for (const part of parts) {
    const standing = standingOf(receipts, plan, part, taped);
    if (standing && (await verifyReceipt(standing.receipt, standing.plan)).result !== "failed")
      standings[part] = standing;
  }
  return standings;
}

/** As much of a plan's hash as tells two versions apart at a glance. */
export const versionOf = (planHash: string): string => planHash.slice(0, 8);

/** In the time zone of whoever prints it, which it names. */
export const momentText = (moment: Date): string =>
  moment.toLocaleString("en-GB", {
    day: "numeric",
    month: "short",
    year: "numeric",
    hour: "2-digit",
    minute: "2-digit",
    timeZoneName: "short",
  });

function standingText(parts: Part[], standings: Standings): string {
  const having = (state: string, test: (standing?: Standing) => boolean | undefined): string[] => {
    const names = parts.filter((part) => test(standings[part])).map((part) => PART_NAMES[part].toLowerCase());
    return names.length > 0 ? [`${listed(names)} ${state}`] : [];
  };
  const open = [...having("not signed off", (s) => !s), ...having("changed since sign-off", (s) => s?.outdated)];
  if (open.length > 0) return `DRAFT: ${open.join(", ")}`;
  const excepted = (standing?: Standing): boolean => standing?.receipt.body.signOff.outcome === "exceptions";
  return capitalised(
    [...having("signed off", (s) => !excepted(s)), ...having("signed with exceptions", excepted)].join(", "),
  );
}

/** A document is a draft unless every part that it shows is signed off, and unchanged since. */
export const editionOf = async (
  plan: Plan,
  parts: Part[],
  standings: Standings,
  printedAt?: Date,
): Promise<Edition> => ({
  name: plan.name,
  version: versionOf(await hashOf(plan)),
  draft: parts.some((part) => standings[part]?.outdated ?? true),
  standing: standingText(parts, standings),
  printed: printedAt && momentText(printedAt),
});
