import { type ReactElement, useMemo, useState } from "react";
import { dateOf } from "../../../crew/calendar.ts";
import type { TimeOff } from "../../../plan/crew.ts";
import type { Plan } from "../../../plan/plan.ts";
import { SelectField } from "../../ui/Field.tsx";
import { FormDialog } from "../../ui/FormDialog.tsx";
import { byName } from "../board/board.ts";
import type { CrewChoice } from "../place.ts";
import { dayInView } from "../shown.ts";
import { solveRota } from "../solve.ts";
import { closeCrewDialog } from "../state.ts";
import { TimeOffFields } from "./times.tsx";

export function AbsenceDialog({ plan, ...chosen }: { plan: Plan } & CrewChoice): ReactElement {
  const [worker, setWorker] = useState(chosen.worker ?? "");
  const [timeOff, setTimeOff] = useState<TimeOff>(() => ({
    date: plan.shifts?.find(({ id }) => id === chosen.shift)?.date ?? dateOf(dayInView()),
  }));
  const workers = useMemo(() => byName(plan.workers), [plan]);
  const submit = (): void => {
    closeCrewDialog();
    solveRota({ task: "absence", worker, timeOff });
  };
  return (
    <FormDialog title="Cover an absence" action="Find cover" onSubmit={submit} onClose={closeCrewDialog}>
      <div className="wide">
        <SelectField label="Who is off" required value={worker} onChange={({ target }) => setWorker(target.value)}>
          <option value="">Choose someone</option>
          {workers.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </SelectField>
      </div>
      <TimeOffFields value={timeOff} onChange={setTimeOff} />
      <p className="wide soft">The time off and the fewest changes that cover it come as one proposal.</p>
    </FormDialog>
  );
}
