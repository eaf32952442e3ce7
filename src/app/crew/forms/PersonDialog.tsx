import type { ReactElement } from "react";
import { withFields } from "../../../commands/command.ts";
import { dateOf } from "../../../crew/calendar.ts";
import type { Weekly, Worker } from "../../../plan/crew.ts";
import { freshIds } from "../../../plan/fresh.ts";
import type { Plan } from "../../../plan/plan.ts";
import { CheckField } from "../../ui/Field.tsx";
import { FormDialog } from "../../ui/FormDialog.tsx";
import { dayInView } from "../shown.ts";
import { closeCrewDialog } from "../state.ts";
import { updateFrom, useFormRecord } from "./draft.ts";
import { Amount, DateInput, Input, ListInput, NameInput, useVocabulary, WordsInput } from "./fields.tsx";
import { RemoveButton } from "./RemoveButton.tsx";
import { save } from "./save.ts";
import { TimeOffFields, WeeklyFields } from "./times.tsx";

const HOURS_A_WEEK = 168;
const WEEKDAYS_ONLY: Weekly = { days: ["mon", "tue", "wed", "thu", "fri"] };

export function PersonDialog({ plan, id }: { plan: Plan; id?: string }): ReactElement {
  const [worker, set, first] = useFormRecord<Worker>(
    () => plan.workers?.find((each) => each.id === id) ?? { id: freshIds(plan)("worker"), name: "", roles: [] },
  );
  const { roles, certificates, lists } = useVocabulary(plan);
  const submit = (): void => {
    const done = { ...worker, name: worker.name.trim() };
    if (id) save([{ type: "update-workers", workers: [updateFrom(first, done)] }], `Edit ${done.name}`);
    else save([{ type: "add-workers", workers: [done] }], `Add ${done.name}`, { worker: done.id });
  };
  const amount = (
    field: "payRate" | "contractedHours" | "maxHours",
    label: string,
    max = HOURS_A_WEEK,
  ): ReactElement => (
    <Amount label={label} max={max} value={worker[field]} onChange={(value) => set({ [field]: value })} />
  );
  const weekly = (field: "available" | "prefers" | "avoids", label: string, none: string): ReactElement => (
    <ListInput
      label={label}
      none={none}
      adds="Add hours"
      fresh={WEEKDAYS_ONLY}
      value={worker[field]}
      onChange={(hours) => set({ [field]: hours })}
    >
      {(hours, change) => <WeeklyFields value={hours} onChange={change} />}
    </ListInput>
  );
  const aside = id && (
    <RemoveButton label="Remove from the crew" name={first.name} command={{ type: "remove-workers", ids: [id] }} />
  );
  return (
    <FormDialog
      wide
      title={id ? first.name : "Add a person"}
      action={id ? "Save" : "Add"}
      aside={aside}
      onSubmit={submit}
      onClose={closeCrewDialog}
    >
      <NameInput label="Name" value={worker.name} onChange={(name = "") => set({ name })} />
      <Input label="Email" inputMode="email" value={worker.email} onChange={(email) => set({ email })} />
      <WordsInput
        label="Roles, with commas between"
        list={roles}
        value={worker.roles}
        onChange={(roles = []) => set({ roles })}
      />
      {amount("payRate", `Pay an hour${plan.rota?.currency ? `, in ${plan.rota.currency}` : ""}`, 1e6)}
      {amount("contractedHours", "Contracted hours a week")}
      {amount("maxHours", "Most hours a week")}
      <CheckField
        label="Under 18"
        checked={Boolean(worker.under18)}
        onChange={({ target }) => set({ under18: target.checked || undefined })}
      />
      <ListInput
        label="Certificates"
        none="None"
        adds="Add a certificate"
        fresh={{ name: "" }}
        value={worker.certificates}
        onChange={(certificates) => set({ certificates })}
      >
        {(held, change) => (
          <>
            <NameInput
              label="Certificate"
              list={certificates}
              value={held.name}
              onChange={(name = "") => change({ ...held, name })}
            />
            <DateInput
              label="Expires (optional)"
              value={held.expires}
              onChange={(expires) => change(withFields(held, { expires }))}
            />
          </>
        )}
      </ListInput>
      {weekly("available", "Available", worker.available ? "Never" : "At any time")}
      <ListInput
        label="Time off"
        none="None"
        adds="Add time off"
        fresh={{ date: dateOf(dayInView()) }}
        value={worker.timeOff}
        onChange={(timeOff) => set({ timeOff })}
      >
        {(off, change) => <TimeOffFields value={off} onChange={change} />}
      </ListInput>
      {weekly("prefers", "Prefers", "No preference")}
      {weekly("avoids", "Would rather not work", "No preference")}
      <div className="wide">
        <Input label="Private notes" maxLength={10_000} value={worker.notes} onChange={(notes) => set({ notes })} />
      </div>
      {lists}
    </FormDialog>
  );
}
