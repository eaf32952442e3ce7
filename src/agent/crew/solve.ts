import { listed } from "../../audit/words.ts";
import type { Objective } from "../../crew/objectives.ts";
import { type TimeOff, timeOffSchema } from "../../plan/crew.ts";
import { checked, InputError, quoted } from "../../plan/input-error.ts";
import type { Plan } from "../../plan/plan.ts";
import type { RotaTask } from "../../workspace/rota-offer.ts";
import { asProposed } from "../../workspace/state.ts";
import { type Staging, stageSolution } from "../staging.ts";
import type { AgentWorkspace, Refused, Success } from "../tool.ts";
import { shiftsFitting } from "./shifts.ts";

interface Asked extends Partial<TimeOff> {
  task?: RotaTask["task"];
  objective?: Objective;
  shifts?: string[];
  finding?: string;
  worker?: string;
}

const TASKS: Record<RotaTask["task"], { takes: (keyof Asked)[]; needless: string }> = {
  fill: { takes: ["objective", "shifts", "date"], needless: "There is no open place to fill." },
  mend: { takes: ["finding", "worker"], needless: "There is no breach to mend." },
  absence: {
    takes: ["worker", "date", "until", "from", "to"],
    needless: "They are off then already, and have no shift.",
  },
};

async function taskFor(workspace: AgentWorkspace, plan: Plan, { task = "fill", ...asked }: Asked): Promise<RotaTask> {
  const idle = (Object.keys(asked) as (keyof typeof asked)[]).filter((field) => !TASKS[task].takes.includes(field));
  if (idle.length > 0) throw new InputError(`The task ${quoted(task)} does not take ${listed(idle, idle.length)}.`);
  const { worker, ...timeOff } = asked;
  if (task === "absence") {
    if (!worker || !asked.date) throw new InputError("An absence needs `worker` and `date`.");
    return { task, worker, timeOff: checked(timeOffSchema, timeOff, "The absence") };
  }
  if (task === "mend") {
    const isKnown = !asked.finding || (await workspace.auditRota(plan)).findings.some(({ id }) => id === asked.finding);
    if (!isKnown) throw new InputError(`The rota has no finding with the id ${quoted(asked.finding)}.`);
    return { task, ...asked };
  }
  const { date, ...options } = asked;
  if (!date) return { task, ...options };
  const shifts = shiftsFitting(plan, { date }).flatMap(({ id }) => (options.shifts?.includes(id) === false ? [] : id));
  if (shifts.length === 0) throw new InputError(`No such shift starts on ${date}.`);
  return { task, ...options, shifts };
}

export async function stageRotaTask(
  workspace: AgentWorkspace,
  { baseRevision, startOver, ...asked }: Asked & Omit<Staging, "reason">,
  signal?: AbortSignal,
): Promise<Success | Refused> {
  const { state } = workspace;
  const options = await taskFor(workspace, startOver ? state.plan : asProposed(state), asked);
  const { needless } = TASKS[options.task];
  return stageSolution(workspace, { baseRevision, startOver }, { by: "rota", options }, needless, signal);
}
