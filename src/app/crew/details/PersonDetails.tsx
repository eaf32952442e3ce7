import { CalendarOff, Pencil } from "lucide-react";
import type { ReactElement } from "react";
import type { Worker } from "../../../plan/crew.ts";
import type { Plan } from "../../../plan/plan.ts";
import { particularsOf } from "../../../workspace/crew-lines.ts";
import { Button } from "../../ui/Button.tsx";
import { useRotaAudit } from "../shown.ts";
import { showCrewDialog } from "../state.ts";

export function PersonDetails({
  plan,
  worker,
  isProposed,
}: {
  plan: Plan;
  worker: Worker;
  isProposed: boolean;
}): ReactElement {
  const load = useRotaAudit(plan).last?.report.loads[worker.id];
  const shares = load ? Object.entries({ "Weekend shifts": load.weekends, "Closing shifts": load.closes }) : [];
  return (
    <>
      {!isProposed && (
        <div className="row">
          <Button icon={Pencil} onClick={() => showCrewDialog({ type: "person", id: worker.id })}>
            Edit person
          </Button>
          <Button icon={CalendarOff} onClick={() => showCrewDialog({ type: "absence", worker: worker.id })}>
            They are off
          </Button>
        </div>
      )}
      <dl>
        {[...particularsOf(worker), ...shares].map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}
