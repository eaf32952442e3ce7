import type { ReactElement } from "react";
import { capitalised, counted } from "../../../audit/words.ts";
import { withFields } from "../../../commands/command.ts";
import { dateOf, dayOf } from "../../../crew/calendar.ts";
import { DAY_NAMES } from "../../../crew/words.ts";
import { clockRange, DAY, type Shift, type TimeOff, WEEKDAYS, type Weekly } from "../../../plan/crew.ts";
import { CheckField } from "../../ui/Field.tsx";
import { CountField } from "../../ui/fields/NumberField.tsx";
import { datesOf, MOST_DAYS, type Repeat } from "./draft.ts";
import { DateInput, TimeInput } from "./fields.tsx";

interface Editing<T> {
  value: T;
  onChange(value: T): void;
}

/** At least one day stays ticked. */
function DaysInput({ value, onChange }: Editing<Repeat["days"]>): ReactElement {
  const toggle = (toggled: string): void => {
    const days = WEEKDAYS.filter((day) => value.includes(day) !== (day === toggled));
    if (days.length > 0) onChange(days);
  };
  return (
    <fieldset className="days" aria-label="Days">
      {WEEKDAYS.map((day, index) => (
        <label key={day}>
          <input
            type="checkbox"
            aria-label={DAY_NAMES[index]}
            checked={value.includes(day)}
            onChange={() => toggle(day)}
          />
          {capitalised(day)}
        </label>
      ))}
    </fieldset>
  );
}

function PartOfDay<T extends Pick<Weekly, "from" | "to">>({ value, onChange }: Editing<T>): ReactElement {
  return (
    <>
      <TimeInput
        label="From (optional)"
        value={value.from}
        onChange={(from) => onChange(withFields(value, { from }))}
      />
      <TimeInput label="To (optional)" value={value.to} onChange={(to) => onChange(withFields(value, { to }))} />
    </>
  );
}

export const WeeklyFields = ({ value, onChange }: Editing<Weekly>): ReactElement => (
  <>
    <DaysInput value={value.days ?? [...WEEKDAYS]} onChange={(days) => onChange({ ...value, days })} />
    <PartOfDay value={value} onChange={onChange} />
  </>
);

export const TimeOffFields = ({ value, onChange }: Editing<TimeOff>): ReactElement => (
  <>
    <DateInput label="First day" required value={value.date} onChange={(date = "") => onChange({ ...value, date })} />
    <DateInput
      label="Last day (optional)"
      min={value.date}
      value={value.until}
      onChange={(until) => onChange(withFields(value, { until }))}
    />
    <PartOfDay value={value} onChange={onChange} />
  </>
);

type Hours = Pick<Shift, "date" | "start" | "end" | "breakMinutes">;

const LONGEST_BREAK = 720;

export function HoursFields({
  value,
  onChange,
}: {
  value: Hours;
  onChange(fields: Partial<Hours>): void;
}): ReactElement {
  const { date, start, end, breakMinutes } = value;
  const [from, to] = clockRange(start, end);
  return (
    <>
      <DateInput label="Date" required value={date} onChange={(date = "") => onChange({ date })} />
      <CountField
        label="Unpaid break, in minutes"
        min={0}
        max={LONGEST_BREAK}
        value={breakMinutes}
        placeholder="None"
        onCommit={(breakMinutes) => onChange({ breakMinutes })}
        onClear={() => onChange({ breakMinutes: undefined })}
      />
      <TimeInput label="Starts" required value={start} onChange={(start = "") => onChange({ start })} />
      <TimeInput
        label={end && to > DAY ? "Ends, the next day" : "Ends"}
        required
        error={start && end && (breakMinutes ?? 0) >= to - from ? "It is no longer than its break." : undefined}
        value={end}
        onChange={(end = "") => onChange({ end })}
      />
    </>
  );
}

export function RepeatFields({ date, value, onChange }: Editing<Repeat | undefined> & { date: string }): ReactElement {
  const after = (days: number): string => (Number.isNaN(dayOf(date)) ? "" : dateOf(dayOf(date) + days));
  const toggle = (): void => onChange(value ? undefined : { days: [...WEEKDAYS], until: after(6) });
  return (
    <div className="wide entries">
      <CheckField label="Repeat on other days" checked={value !== undefined} onChange={toggle} />
      {value && (
        <div className="entry-fields">
          <DaysInput value={value.days} onChange={(days) => onChange({ ...value, days })} />
          <DateInput
            label="Until"
            required
            min={after(1)}
            max={after(MOST_DAYS)}
            value={value.until}
            onChange={(until = "") => onChange({ ...value, until })}
          />
        </div>
      )}
      {value && <p className="soft">{counted(datesOf(date, value).length, "more day")}. The copies are open.</p>}
    </div>
  );
}
