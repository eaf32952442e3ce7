import { type ReactElement, useMemo, useState } from "react";
import { counted, listed } from "../../../audit/words.ts";
import { likeness } from "../../../commands/crew.ts";
import { dateOf } from "../../../crew/calendar.ts";
import { GUESTS_EACH, type Service, suggestShifts } from "../../../crew/suggest.ts";
import { freshIds } from "../../../plan/fresh.ts";
import { groupsOf } from "../../../plan/groups.ts";
import { itemsOf, type Plan } from "../../../plan/plan.ts";
import { propose } from "../../review/propose.ts";
import { notify } from "../../store.ts";
import { FormDialog } from "../../ui/FormDialog.tsx";
import { CountField } from "../../ui/fields/NumberField.tsx";
import { dayInView } from "../shown.ts";
import { closeCrewDialog } from "../state.ts";
import { datesOf, type Repeat, useFormRecord } from "./draft.ts";
import { withRota } from "./save.ts";
import { HoursFields, RepeatFields } from "./times.tsx";

const MOST_LISTED = 12;
const EVENING = { start: "17:00", end: "23:00" };
const DAYTIME = { start: "09:00", end: "17:00", breakMinutes: 30 };
const NOTHING = "The room has no tables or stations to staff. Lay it out first, or add shifts by hand.";

const hasSeatedTables = (plan: Plan): boolean => itemsOf(plan, "table").some(({ seats }) => seats);
const hasBar = (plan: Plan): boolean => itemsOf(plan, "fixture").some(({ role }) => role === "bar");

export function SuggestDialog({ plan }: { plan: Plan }): ReactElement {
  const [service, set] = useFormRecord<Service>(() => ({
    date: dateOf(dayInView()),
    ...(hasSeatedTables(plan) || hasBar(plan) ? EVENING : DAYTIME),
    ...GUESTS_EACH,
  }));
  const [repeat, setRepeat] = useState<Repeat>();
  const shifts = useMemo(() => suggestShifts(plan, service), [plan, service]);
  const needs = [...groupsOf(shifts, ({ role }) => role)].map(
    ([role, all]) => `${all.reduce((sum, { headcount }) => sum + headcount, 0)} × ${role}`,
  );
  async function submit(): Promise<void> {
    const [present, freshId] = [new Set(plan.shifts?.map(likeness)), freshIds(plan)];
    const wanted = [service.date, ...datesOf(service.date, repeat)]
      .flatMap((date) => shifts.map((shift) => ({ ...shift, date })))
      .filter((shift) => !present.has(likeness(shift)))
      .map((shift) => ({ ...shift, id: freshId("shift") }));
    if (wanted.length === 0) return notify(shifts.length > 0 ? "The rota has all of these shifts already." : NOTHING);
    const commands = withRota(plan, [{ type: "add-shifts", shifts: wanted }]);
    if (await propose({ title: `${counted(wanted.length, "shift")} for the room`, commands })) closeCrewDialog();
  }
  const ratio = (field: keyof typeof GUESTS_EACH, label: string): ReactElement => (
    <CountField
      label={label}
      min={1}
      max={1000}
      value={service[field]}
      onCommit={(guests) => set({ [field]: guests })}
    />
  );
  return (
    <FormDialog title="Suggest shifts from the room" action="Propose" onSubmit={submit} onClose={closeCrewDialog}>
      <HoursFields value={service} onChange={set} />
      {hasSeatedTables(plan) && ratio("guestsPerServer", "Guests for each server")}
      {hasBar(plan) && ratio("guestsPerBartender", "Guests for each bartender")}
      <RepeatFields date={service.date} value={repeat} onChange={setRepeat} />
      <p className="wide">{needs.length === 0 ? NOTHING : `The room calls for ${listed(needs, MOST_LISTED)}.`}</p>
    </FormDialog>
  );
}
