import type { Finding, Verdict } from "../audit/report.ts";
import { counted, listed } from "../audit/words.ts";
import { nameOf } from "../plan/item.ts";
import type { Plan } from "../plan/plan.ts";
import type { Consequences, Effect } from "./effect.ts";
import type { Obstacles } from "./offer.ts";
import { type Proposal, untickedIn } from "./proposal.ts";
import type { SeatingTask } from "./seating.ts";

/** A report, or a receipt's body. */
export interface Judged {
  verdict: Verdict;
  findings: Pick<Finding, "level">[];
}

export const countAt = ({ findings }: Judged, level: Finding["level"]): number =>
  findings.filter((finding) => finding.level === level).length;

export function describeVerdict(subject: string, judged: Judged): string {
  if (judged.verdict === "pass") return `${subject} passes these checks.`;
  const [failures, doubts] = [countAt(judged, "fail"), countAt(judged, "review")];
  const parts = [failures && counted(failures, "problem"), doubts && `${counted(doubts, "thing")} to look at`];
  return `${subject} has ${listed(parts.filter((part) => part !== 0))}.`;
}

export function describeEffect(effect: Effect): string {
  const { rota } = effect;
  const ofRoom = rota?.alone ? [] : [describeConsequences(effect, "It", "plan")];
  return [...ofRoom, ...(rota ? [describeConsequences(rota, "In the rota, it", "rota")] : [])].join(" ");
}

function describeConsequences(
  { verdict, fixes, breaks, remains }: Consequences,
  opening: string,
  subject: string,
): string {
  const problems = ({ length }: Finding[]): string => (length === 0 ? "nothing" : counted(length, "problem"));
  const left = remains.length > 0 ? [`leaves ${problems(remains)}`] : [];
  const outcome = verdict === "pass" ? "pass" : verdict === "fail" ? "not pass" : "still need a look";
  const broken = breaks.length > 0 ? `causes or worsens ${problems(breaks)}` : "breaks nothing";
  return `${opening} ${listed([`fixes ${problems(fixes)}`, broken, ...left])}. The ${subject} would ${outcome}.`;
}

export const NOTHING_TO_SEAT: Record<SeatingTask, string> = {
  everyone: "Everyone has a seat, and every hard rule holds.",
  repair: "Every hard rule holds, so nobody needs to move.",
  afresh: "Starting afresh gives the seating that you have.",
};

/** Empty if no line weakens them. */
export function describeWeakening(proposal: Proposal): string {
  const unticked = new Set(untickedIn(proposal));
  const weakening = proposal.lines.filter(({ weakens }) => weakens);
  if (weakening.length === 0) return "";
  const ticked = weakening.filter(({ id }) => !unticked.has(id)).length;
  return ticked > 0
    ? `${counted(ticked, "ticked change weakens", "ticked changes weaken")} the checks.`
    : `${counted(weakening.length, "change weakens the checks, and is", "changes weaken the checks, and are")} unticked.`;
}

/** The locks in a repair's way and what would help, in sentences. Empty if it knows of neither. */
export function describeObstacles(plan: Plan, { blockedBy = [], remedies = [] }: Obstacles): string {
  const ids = new Set(blockedBy);
  const names = plan.items.filter(({ id }) => ids.has(id)).map(nameOf);
  const locks = names.length > 0 ? [`Locked and in the way: ${listed(names)}.`] : [];
  return [...locks, ...remedies.map(({ message }) => message)].join(" ");
}
