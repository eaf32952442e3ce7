import { z } from "zod";
import type { Finding } from "../../audit/report.ts";
import { PLAN_CHANGED } from "../../workspace/refusal.ts";
import { asProposed } from "../../workspace/state.ts";
import { baseRevision, describeStaged, stageSolution } from "../staging.ts";
import { type AgentWorkspace, defineTool, type Refused, type Success } from "../tool.ts";
import { stageSeating } from "../tools/solve-seating.ts";

async function failuresAsProposed(workspace: AgentWorkspace): Promise<Finding[]> {
  const { findings } = await workspace.audit(asProposed(workspace.state));
  return findings.filter(({ level }) => level === "fail");
}

export const resolveConflicts = defineTool({
  name: "resolve_conflicts",
  title: "Resolve what fails",
  description:
    "Proposes a fix for all that fails, in one call: it moves unlocked furniture if the layout fails, and then the " +
    "fewest guests if the seating does. It adds to any open proposal, and only a person can approve.",
  schema: z.strictObject({ baseRevision }),
  effect: "records",
  tellsNeeds: true,
  offered: { while: "a check fails", when: ({ failing }) => failing },
  async run(workspace, input, signal): Promise<Success | Refused> {
    const failures = await failuresAsProposed(workspace);
    const [ofSeating, ofLayout] = [true, false].map((is) => failures.some(({ rule }) => (rule === "seating") === is));
    const repair = (): Promise<Success | Refused> =>
      stageSolution(workspace, input, { by: "repair" }, "Nothing fails that moving furniture would fix.", signal);
    const reseat = (): Promise<Success | Refused> => stageSeating(workspace, { ...input, task: "repair" }, signal);
    if (!ofSeating) return repair();
    if (!ofLayout) return reseat();

    const repaired = await repair();
    if (!repaired.ok)
      return repaired.code === "NO_REPAIR" ? reseat().then((seated) => (seated.ok ? seated : repaired)) : repaired;
    // A refusal promises that nothing has changed, and by now something has.
    const seated = await reseat().catch(() => undefined);
    const { proposal } = workspace.state;
    if (seated?.ok || proposal?.stale !== false) return seated ?? PLAN_CHANGED;
    return describeStaged(
      workspace,
      proposal,
      "Staged a repair of the layout, but none of the seating: try solve_seating.",
    );
  },
});
