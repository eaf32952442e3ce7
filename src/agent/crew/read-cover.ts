import { counted } from "../../audit/words.ts";
import { shiftName } from "../../crew/words.ts";
import { clipped } from "../../plan/clipped.ts";
import { indexById } from "../../plan/plan.ts";
import { paged, sentences } from "../budget.ts";
import { about } from "../subject.ts";
import type { AgentWorkspace, Refused, Success } from "../tool.ts";
import { type ShiftFilter, shiftMeant } from "./shifts.ts";

export interface CoverQuery extends Omit<ShiftFilter, "worker"> {
  of?: "plan" | "proposal";
  /** The id of the person who would come off it. */
  instead?: string;
  page?: number;
}

export function readCover(
  workspace: AgentWorkspace,
  { of, instead, page, ...filter }: CoverQuery,
  signal?: AbortSignal,
): Promise<Success | Refused> {
  return about(workspace, of, signal, async (plan) => {
    const shift = shiftMeant(plan, { ...filter, worker: instead });
    const { eligible, stopped } = await workspace.ask("rankCover", { plan, shift: shift.id, instead }, signal);
    const workers = indexById(plan.workers);
    const person = (worker: string): object => ({ worker, name: clipped(workers.get(worker)?.name ?? "") });
    const holders = (plan.assignments ?? []).filter((each) => each.shift === shift.id);
    const replaced = holders.find(({ worker }) => worker === instead);
    // Those who lack the role are the least news, so they come last.
    const isOtherRole = ({ reason }: { reason: string }): number => Number(reason.startsWith("does not work as"));
    const people = [
      ...eligible.map(({ worker, reasons }) => ({ ...person(worker), can: true, why: reasons.join("; ") })),
      ...stopped
        .toSorted((a, b) => isOtherRole(a) - isOtherRole(b))
        .map(({ worker, rule, reason }) => ({ ...person(worker), can: false, rule, why: clipped(reason, 200) })),
    ];
    const found =
      eligible.length > 0
        ? `${counted(eligible.length, "person", "people")} could work it, best first`
        : "Nobody can work it as the rota stands";
    const head: Success = {
      ok: true,
      summary: sentences(
        `${clipped(shiftName(shift), 120)}. ${found}; a rule stops ${stopped.length}.`,
        !replaced && holders.length >= shift.headcount && "It is full: give `instead` to replace someone.",
        replaced?.pinned && "That place is pinned, and only the person can unpin it.",
      ),
      revision: workspace.state.revision,
      shift: shift.id,
      replaces: replaced?.id,
    };
    return paged(head, "people", people, page);
  });
}
