import { memo, type ReactElement, useDeferredValue } from "react";
import { withFields } from "../../../commands/command.ts";
import { DAY_NAMES } from "../../../crew/words.ts";
import { CREW_FIGURES, type CrewFigure, crewFields, type RotaSettings, WEEKDAYS } from "../../../plan/crew.ts";
import { MAX } from "../../../plan/fields.ts";
import type { Plan } from "../../../plan/plan.ts";
import { SelectField } from "../../ui/Field.tsx";
import { FormDialog } from "../../ui/FormDialog.tsx";
import { CountField } from "../../ui/fields/NumberField.tsx";
import { startingRota } from "../place.ts";
import { closeCrewDialog } from "../state.ts";
import { NOT_LEGAL_ADVICE } from "../words.ts";
import { useFormRecord } from "./draft.ts";
import { Amount, ListInput, NameInput, useVocabulary } from "./fields.tsx";
import { RemoveButton } from "./RemoveButton.tsx";
import { save } from "./save.ts";

const NO_CREW = Object.fromEntries(Object.keys(crewFields).map((field) => [field, null]));

const UNITS: Record<string, string> = { "o'clock": "hour of the day", times: "times the usual" };

/** Hundreds of options, which follow once the dialog is up. `present` may be one that the browser omits, such as UTC. */
const Options = memo(function Options({
  of,
  present,
}: {
  of: "timeZone" | "currency";
  present?: string;
}): ReactElement[] {
  const known = useDeferredValue(true, false) ? Intl.supportedValuesOf(of) : [];
  return [...new Set([...(present ? [present] : []), ...known])].sort().map((value) => (
    <option key={value} value={value}>
      {value.replaceAll("_", " ")}
    </option>
  ));
});

export function SettingsDialog({ plan }: { plan: Plan }): ReactElement {
  const [rota, set, first] = useFormRecord<RotaSettings>(() => plan.rota ?? startingRota().rota);
  const { certificates, lists } = useVocabulary(plan);
  const setFigure = (name: string, figure?: number): void => {
    const figures = withFields(rota.figures ?? {}, { [name]: figure });
    set({ figures: Object.keys(figures).length > 0 ? figures : undefined });
  };
  const submit = (): void => void save([{ type: "set-rota", rota }], "Change the rota's rules");
  return (
    <FormDialog
      wide
      title="Rota rules"
      action="Save"
      aside={
        <RemoveButton
          label="Remove the crew"
          name="the crew"
          command={{ type: "replace", plan: withFields(plan, NO_CREW) }}
        />
      }
      onSubmit={submit}
      onClose={closeCrewDialog}
    >
      <SelectField
        label="The venue's time zone"
        value={rota.timeZone}
        onChange={({ target }) => set({ timeZone: target.value })}
      >
        <Options of="timeZone" present={first.timeZone} />
      </SelectField>
      <SelectField
        label="The week starts on"
        value={rota.weekStarts ?? "mon"}
        onChange={({ target }) => set({ weekStarts: WEEKDAYS[target.selectedIndex] })}
      >
        {WEEKDAYS.map((day, index) => (
          <option key={day} value={day}>
            {DAY_NAMES[index]}
          </option>
        ))}
      </SelectField>
      <SelectField
        label="Currency"
        value={rota.currency ?? ""}
        onChange={({ target }) => set({ currency: target.value || undefined })}
      >
        <option value="">None</option>
        <Options of="currency" present={first.currency} />
      </SelectField>
      <Amount
        label="Budget for a week's wages"
        max={1e12}
        placeholder="None"
        value={rota.budget}
        onChange={(budget) => set({ budget })}
      />
      <ListInput
        label="Required cover"
        none="Such as a keyholder at all times"
        adds="Add cover"
        fresh={{ holding: "", count: 1 }}
        value={rota.cover}
        onChange={(cover) => set({ cover })}
      >
        {(cover, change) => (
          <>
            <NameInput
              label="Role or certificate"
              list={certificates}
              value={cover.holding}
              onChange={(holding = "") => change({ ...cover, holding })}
            />
            <CountField
              label="At work during any shift"
              min={1}
              max={MAX.headcount}
              value={cover.count}
              onCommit={(count) => change({ ...cover, count })}
            />
          </>
        )}
      </ListInput>
      <div className="wide entries">
        <h3>Figures</h3>
        <p className="soft">Leave a field empty to use the usual figure. {NOT_LEGAL_ADVICE}</p>
      </div>
      {Object.entries(CREW_FIGURES).map(([name, { label, unit, usual }]) => (
        <Amount
          key={name}
          label={`${label} (${UNITS[unit] ?? unit})`}
          max={unit === "o'clock" ? 24 : 1000}
          placeholder={String(usual)}
          value={rota.figures?.[name as CrewFigure]}
          onChange={(figure) => setFigure(name, figure)}
        />
      ))}
      {lists}
    </FormDialog>
  );
}
