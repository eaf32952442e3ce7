import { type ReactElement, useMemo, useState } from "react";
import { withFields } from "../../../commands/command.ts";
import type { Command } from "../../../commands/dispatch.ts";
import { dateOf, dayOf } from "../../../crew/calendar.ts";
import { shiftName } from "../../../crew/words.ts";
import type { Shift } from "../../../plan/crew.ts";
import { MAX } from "../../../plan/fields.ts";
import { freshIds } from "../../../plan/fresh.ts";
import { nameOf } from "../../../plan/item.ts";
import type { Plan } from "../../../plan/plan.ts";
import { SelectField } from "../../ui/Field.tsx";
import { FormDialog } from "../../ui/FormDialog.tsx";
import { CountField } from "../../ui/fields/NumberField.tsx";
import { stationsOf } from "../board/board.ts";
import { dayInView } from "../shown.ts";
import { type CrewDialog, closeCrewDialog, showDay } from "../state.ts";
import { datesOf, type Repeat, updateFrom, useFormRecord } from "./draft.ts";
import { NameInput, useVocabulary, WordsInput } from "./fields.tsx";
import { RemoveButton } from "./RemoveButton.tsx";
import { save, withRota } from "./save.ts";
import { HoursFields, RepeatFields } from "./times.tsx";

/** It has the hours of the last shift added, since those of one venue are mostly alike. */
function newShift(plan: Plan, like: Partial<Shift> = {}): Shift {
  const { start, end, breakMinutes } = plan.shifts?.at(-1) ?? { start: "09:00", end: "17:00", breakMinutes: 30 };
  const role = like.role ?? plan.shifts?.findLast(({ at }) => at && at === like.at)?.role ?? "";
  const shift = { id: freshIds(plan)("shift"), date: like.date ?? dateOf(dayInView()), start, end, role, headcount: 1 };
  return withFields(shift, { breakMinutes, at: like.at });
}

export function ShiftDialog({
  plan,
  id,
  like,
  worker,
}: { plan: Plan } & Extract<CrewDialog, { type: "shift" }>): ReactElement {
  const [shift, set, first] = useFormRecord(() => plan.shifts?.find((each) => each.id === id) ?? newShift(plan, like));
  const [repeat, setRepeat] = useState<Repeat>();
  const { roles, certificates, lists } = useVocabulary(plan);
  const stations = useMemo(() => stationsOf(plan), [plan]);
  const submit = (): void => {
    const [done, dates] = [{ ...shift, role: shift.role.trim() }, datesOf(shift.date, repeat)];
    const commands: Command[] = [
      id ? { type: "update-shifts", shifts: [updateFrom(first, done)] } : { type: "add-shifts", shifts: [done] },
    ];
    if (dates.length > 0) commands.push({ type: "repeat-shifts", ids: [done.id], dates });
    if (worker) commands.push({ type: "assign", places: [{ shift: done.id, worker }] });
    const chosen = id ? undefined : { shift: done.id, worker };
    if (save(withRota(plan, commands), `${id ? "Edit" : "Add"} a shift`, chosen)) showDay(dayOf(done.date));
  };
  const aside = id && (
    <RemoveButton label="Remove shift" name={shiftName(first)} command={{ type: "remove-shifts", ids: [id] }} />
  );
  const name = plan.workers?.find((each) => each.id === worker)?.name;
  const title = id ? "Edit shift" : `Add a shift${name ? ` for ${name}` : ""}`;
  return (
    <FormDialog title={title} action={id ? "Save" : "Add"} aside={aside} onSubmit={submit} onClose={closeCrewDialog}>
      <NameInput label="Role" list={roles} value={shift.role} onChange={(role = "") => set({ role })} />
      <CountField
        label="People needed"
        min={1}
        max={MAX.headcount}
        value={shift.headcount}
        onCommit={(headcount) => set({ headcount })}
      />
      <HoursFields value={shift} onChange={set} />
      <SelectField
        label="Station or zone"
        value={shift.at ?? ""}
        onChange={({ target }) => set({ at: target.value || undefined })}
      >
        <option value="">None</option>
        {stations.map((item) => (
          <option key={item.id} value={item.id}>
            {nameOf(item)}
          </option>
        ))}
      </SelectField>
      <WordsInput
        label="Certificates needed"
        placeholder="None"
        list={certificates}
        value={shift.certificates}
        onChange={(certificates) => set({ certificates })}
      />
      <RepeatFields date={shift.date} value={repeat} onChange={setRepeat} />
      {lists}
    </FormDialog>
  );
}
