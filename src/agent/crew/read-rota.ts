import type { Finding } from "../../audit/report.ts";
import { counted } from "../../audit/words.ts";
import type { RotaReport } from "../../crew/audit.ts";
import { shiftName } from "../../crew/words.ts";
import { audiencesOf } from "../../exchange/rota/audience.ts";
import { periodOf } from "../../exchange/rota/duties.ts";
import { clipped } from "../../plan/clipped.ts";
import type { Shift, Worker } from "../../plan/crew.ts";
import { folded } from "../../plan/folded.ts";
import { groupsOf } from "../../plan/groups.ts";
import type { Plan } from "../../plan/plan.ts";
import { isPublished } from "../../receipts/receipt.ts";
import type { WorkspaceState } from "../../workspace/state.ts";
import { countAt } from "../../workspace/words.ts";
import { fitting, paged, sentences } from "../budget.ts";
import { about } from "../subject.ts";
import type { AgentWorkspace, Refused, Success } from "../tool.ts";
import { type ShiftFilter, shiftsFitting } from "./shifts.ts";
import { hoursIn, roughWages } from "./wages.ts";

export interface RotaQuery extends ShiftFilter {
  of?: "plan" | "proposal";
  show?: keyof typeof LISTS;
  page?: number;
}

type Lister = (plan: Plan, report: RotaReport, filter: ShiftFilter) => object[];

const PEOPLE_PER_ENTRY = 8;
const LIST_ROOM = 160;

/** The budget is left to `cost`: its finding has an exact sum in it. */
const findings: Lister = (plan, report, { worker, ...filter }) => {
  const isNarrowed = Object.values(filter).some((value) => value !== undefined);
  const shifts = new Set(shiftsFitting(plan, filter).map(({ id }) => id));
  const isWanted = ({ rule, items, affects }: Finding): boolean =>
    rule !== "budget" && (!worker || affects.includes(worker)) && (!isNarrowed || items.some((id) => shifts.has(id)));
  return report.findings.filter(isWanted).map(({ id, level, rule, message, items, affects }) => ({
    ...(level === "fail" && id.length <= LIST_ROOM && { id }),
    level,
    rule,
    message: clipped(message, 240),
    ...(items.length > 0 && { shifts: fitting(items, LIST_ROOM) }),
    ...(affects.length > 0 && { worker: affects[0] }),
  }));
};

/** A shift with many people runs over several entries, so that each fits in a page. */
const shifts: Lister = (plan, _report, filter) => {
  const holders = groupsOf(plan.assignments ?? [], ({ shift }) => shift);
  return shiftsFitting(plan, filter).flatMap((shift: Shift) => {
    const { id, date, at, headcount, certificates } = shift;
    const all = holders.get(id) ?? [];
    const people = all.map(({ id, worker, pinned }) => ({ worker, assignment: id, ...(pinned && { pinned }) }));
    const needs = certificates && fitting(certificates, LIST_ROOM);
    const head = { id, name: clipped(shiftName(shift)), date, at, needs, open: Math.max(0, headcount - all.length) };
    return Array.from({ length: Math.ceil(people.length / PEOPLE_PER_ENTRY) || 1 }, (_, index) => ({
      ...(index === 0 ? head : { id }),
      people: people.slice(index * PEOPLE_PER_ENTRY, (index + 1) * PEOPLE_PER_ENTRY),
    }));
  });
};

/** Named one by one, so that a field which is added to a worker stays private until someone says otherwise. */
const TERMS = ["certificates", "available", "timeOff", "prefers", "avoids"] as const satisfies (keyof Worker)[];

/** A long list runs over several entries, and is never cut short: an update replaces the whole of it. */
function termsOf(worker: Worker): object[] {
  return TERMS.flatMap((field) => {
    const entries: object[] = [];
    for (let rest: object[] | undefined = worker[field]; rest && (rest.length > 0 || entries.length === 0); ) {
      const part = fitting(rest, 500);
      entries.push({ id: worker.id, [field]: part });
      rest = rest.slice(part.length);
    }
    return entries;
  });
}

const people: Lister = (plan, { loads }, { worker: only, role, ...when }) => {
  const isNarrowed = Object.values(when).some((value) => value !== undefined);
  const shifts = new Set(shiftsFitting(plan, when).map(({ id }) => id));
  const working = new Set(plan.assignments?.filter(({ shift }) => shifts.has(shift)).map(({ worker }) => worker));
  return (plan.workers ?? [])
    .filter(({ id }) => (only ?? id) === id && (!isNarrowed || working.has(id)))
    .filter(({ roles }) => role === undefined || roles.map(folded).includes(folded(role)))
    .flatMap((worker) => {
      const { id, name, roles, contractedHours, maxHours, under18 } = worker;
      const { weekends, closes } = loads[id];
      const load = { hours: hoursIn(loads[id]), weekends, closes };
      const entry = {
        id,
        name: clipped(name),
        roles: fitting(roles, LIST_ROOM),
        ...load,
        contractedHours,
        maxHours,
        under18,
      };
      return [entry, ...(only ? termsOf(worker) : [])];
    });
};

const LISTS = { findings, shifts, people };

/** The least and the most that anyone has. */
function fairnessOf({ loads }: RotaReport): object | undefined {
  const all = Object.values(loads);
  const range = (values: number[]): number[] => [Math.min(...values), Math.max(...values)];
  if (all.length === 0) return undefined;
  return {
    hours: range(all.map(hoursIn)),
    weekends: range(all.map(({ weekends }) => weekends)),
    closes: range(all.map(({ closes }) => closes)),
  };
}

function costOf(plan: Plan, report: RotaReport): { sentence?: string; cost?: object } {
  const about = roughWages(plan, report);
  if (about === undefined)
    return { sentence: report.wages > 0 ? "Wages are withheld, as they would tell someone's pay." : undefined };
  const { currency, budget } = plan.rota ?? {};
  const overBudget = budget === undefined ? undefined : report.findings.some(({ rule }) => rule === "budget");
  return { cost: { about, currency, overBudget } };
}

function describePublication({ plan, receipts }: WorkspaceState): string {
  const publications = receipts.filter(isPublished);
  if (publications.length === 0)
    return "It is not published. Once the person presses Publish in the Crew view, fill_publish_form is offered.";
  const { length } = audiencesOf(plan, publications, Date.now()).affected;
  return length > 0 ? `It was published, but is news to ${counted(length, "person", "people")}.` : "It is published.";
}

function describeRota(subject: string, report: RotaReport): string {
  const { places, open } = report;
  if (places === 0) return `${subject} has no shifts.`;
  return `${subject} has ${places - open} of ${counted(places, "place")} filled, and ${counted(countAt(report, "fail"), "breach", "breaches")}.`;
}

export function readRota(
  workspace: AgentWorkspace,
  { of, show = "findings", page, ...filter }: RotaQuery,
  signal?: AbortSignal,
): Promise<Success | Refused> {
  return about(workspace, of, signal, async (plan) => {
    const report = await workspace.auditRota(plan);
    const { verdict, places, open } = report;
    const [isProposal, entries] = [of === "proposal", LISTS[show](plan, report, filter)];
    const { sentence, cost } = isProposal
      ? { sentence: "The person sees its cost in the review." }
      : costOf(plan, report);
    const period = places > 0 ? ` for ${periodOf(plan)}` : "";
    const head: Success = {
      ok: true,
      summary: sentences(
        describeRota(`The ${isProposal ? "proposed " : ""}rota${period}`, report),
        sentence,
        !isProposal && places > 0 && describePublication(workspace.state),
        entries.length === 0 && `No ${show} fit.`,
      ),
      revision: workspace.state.revision,
      timeZone: plan.rota?.timeZone,
      open,
      cost,
      fairness: fairnessOf(report),
    };
    // With no shifts there is nothing to break, and nothing has passed.
    return paged(head, show, entries, page, { verdict: places > 0 ? verdict : null });
  });
}
