import { Armchair, type LucideIcon, Move } from "lucide-react";
import { type ReactElement, useCallback } from "react";
import type { RepairRequest } from "../../arrange/repair.ts";
import type { Finding } from "../../audit/report.ts";
import { listed } from "../../audit/words.ts";
import { dispatch } from "../../commands/dispatch.ts";
import { nameOf } from "../../plan/item.ts";
import { changesTo, diff } from "../../plan/patch.ts";
import type { Plan } from "../../plan/plan.ts";
import { effectOf } from "../../workspace/effect.ts";
import { describeEffect, describeObstacles } from "../../workspace/words.ts";
import { fix } from "../repair/actions.ts";
import { workspace } from "../store.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { closePrompt, showPrompt } from "../ui/prompt.ts";
import { useAnswer } from "../ui/use-answer.ts";
import { runJob } from "../worker/job.ts";
import { services } from "../worker/services.ts";
import { onlySeatingFails } from "./concerns.ts";
import "./seating.css";
import { present, seat } from "./solve.tsx";

/** Repairs the seating if nothing else fails, and otherwise offers that beside moving furniture. */
export function fixWithSeating(findings: Finding[], request?: RepairRequest): void {
  const { plan, revision } = workspace.state;
  if (onlySeatingFails(findings)) seat("repair");
  else showPrompt(<FixChoice plan={plan} revision={revision} request={request} />);
}

interface Problem {
  plan: Plan;
  revision: number;
  /** Narrows the moving of furniture. */
  request?: RepairRequest;
}

/** What one way of fixing would do. Without `choose`, it would do nothing. */
interface Prospect {
  does: string;
  effect?: string;
  choose?(): void;
}

async function effectOn(plan: Plan, fixed: Plan): Promise<string> {
  return describeEffect(effectOf(await workspace.audit(plan), await workspace.audit(fixed), diff(plan, fixed)));
}

async function moveFurniture({ plan, request }: Problem, signal: AbortSignal): Promise<Prospect> {
  const repair = await services.repair(plan, signal, request);
  const moved = changesTo(diff(plan, repair.plan), "items").flatMap(({ after }) =>
    after && after.type !== "station" ? nameOf(after) : [],
  );
  if (moved.length === 0) return { does: `No way was found. ${describeObstacles(plan, repair)}` };
  return { does: `Moves ${listed(moved)}.`, effect: await effectOn(plan, repair.plan), choose: () => fix(request) };
}

async function reseatGuests({ plan, revision }: Problem, signal: AbortSignal): Promise<Prospect> {
  const answer = await runJob("seat", { plan, task: "repair" }, { signal });
  const choose = (): Promise<void> => present(answer, "repair", revision);
  if (answer.impasse) return { does: "Not everyone could be seated. See why.", choose };
  const outcome = answer.offer && dispatch(plan, answer.offer.commands, "agent");
  if (!outcome?.ok) return { does: "No change of seats would help." };
  const moved = changesTo(outcome.patch, "guests").map(({ id, after }) => after?.name || id);
  return { does: `Reseats ${listed(moved)}.`, effect: await effectOn(plan, outcome.plan), choose };
}

function FixChoice(problem: Problem): ReactElement {
  return (
    <Dialog title="How should this be fixed?" onClose={closePrompt}>
      <div className="stack">
        <Way icon={Move} title="Move furniture" problem={problem} search={moveFurniture} />
        <Way icon={Armchair} title="Reseat guests" problem={problem} search={reseatGuests} />
        <p className="soft">Either way you see each change first, and nothing moves until you approve.</p>
      </div>
    </Dialog>
  );
}

interface WayProps {
  icon: LucideIcon;
  title: string;
  problem: Problem;
  search(problem: Problem, signal: AbortSignal): Promise<Prospect>;
}

/** Searches for as long as it is on screen. */
function Way({ icon: Icon, title, problem, search }: WayProps): ReactElement {
  const { value, error } = useAnswer(useCallback((signal) => search(problem, signal), [problem, search]));
  const prospect: Prospect | undefined = error ? { does: `That could not be tried: ${error.message}.` } : value;
  const choose = (): void => {
    if (!prospect?.choose) return;
    closePrompt();
    prospect.choose();
  };
  return (
    <button
      type="button"
      className="remark way"
      data-tone="proposed"
      aria-disabled={!prospect?.choose}
      onClick={choose}
    >
      <Icon aria-hidden />
      <span aria-live="polite">
        <strong className="remark-title">{title}</strong>
        {prospect?.does ?? "Searching…"}
        {prospect?.effect && <span className="remark-note soft">{prospect.effect}</span>}
      </span>
    </button>
  );
}
