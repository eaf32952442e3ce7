import type { ReactElement } from "react";
import type { Units } from "../../../geometry/length.ts";
import { MAX } from "../../../plan/fields.ts";
import type { Group } from "../../../plan/people.ts";
import { SelectField, TextField } from "../../ui/Field.tsx";
import { LengthField } from "../../ui/fields/LengthField.tsx";
import { CountField } from "../../ui/fields/NumberField.tsx";
import type { Choices } from "./choices.ts";
import { type Draft, FORMS, hasField, type RuleType, USUAL_WEIGHT } from "./draft.ts";
import { Picker } from "./Picker.tsx";

interface FieldsProps {
  draft: Draft;
  choices: Choices;
  units: Units;
  set(fields: Partial<Draft>): void;
}

/** `value` is listed even if no guest has it any more, so that the field shows what the rule says. */
const optionsOf = (names: Iterable<string>, value: string): ReactElement[] =>
  [...new Set([...names, value])].filter(Boolean).map((name) => (
    <option key={name} value={name}>
      {name}
    </option>
  ));

export function RuleFields(props: FieldsProps): ReactElement {
  const { draft, set } = props;
  return (
    <>
      <div className="wide">
        <SelectField
          label="Kind of rule"
          value={draft.type}
          onChange={({ target }) => set({ type: target.value as RuleType })}
        >
          {Object.entries(FORMS).map(([type, { label }]) => (
            <option key={type} value={type}>
              {label}
            </option>
          ))}
        </SelectField>
      </div>
      <Subjects {...props} />
      <Measures {...props} />
      <div className="row-start">
        <SelectField
          label="How firm"
          value={draft.weight ? "preference" : "hard"}
          onChange={({ target }) => set({ weight: target.value === "hard" ? undefined : USUAL_WEIGHT })}
        >
          <option value="hard">Hard rule</option>
          <option value="preference">Preference</option>
        </SelectField>
      </div>
      {draft.weight && (
        <CountField
          label="Weight (the heavier wins)"
          min={1}
          max={1000}
          value={draft.weight}
          onCommit={(weight) => set({ weight })}
        />
      )}
      <div className="wide">
        <TextField
          label="Note"
          value={draft.note ?? ""}
          placeholder="Why, for whoever plans next"
          onChange={({ target }) => set({ note: target.value })}
        />
      </div>
    </>
  );
}

/** Whom and what the rule is about. */
function Subjects({ draft, choices, set }: FieldsProps): ReactElement {
  const has = (field: keyof Draft): boolean => hasField(draft.type, field);
  return (
    <>
      {has("guests") && (
        <Picker label="Guests" choices={choices.guests} chosen={draft.guests} onChange={(guests) => set({ guests })} />
      )}
      {has("tables") && (
        <Picker label="Tables" choices={choices.tables} chosen={draft.tables} onChange={(tables) => set({ tables })} />
      )}
      {has("items") && (
        <Picker
          label="Things in the room"
          choices={choices.landmarks}
          chosen={draft.items}
          onChange={(items) => set({ items })}
        />
      )}
      {has("group") && (
        <GroupField label="First group" choices={choices} group={draft.group} onChange={(group) => set({ group })} />
      )}
      {has("from") && (
        <GroupField label="Second group" choices={choices} group={draft.from} onChange={(from) => set({ from })} />
      )}
      {has("by") && (
        <SelectField label="Tag" value={draft.by} onChange={({ target }) => set({ by: target.value })}>
          <option value="">{choices.tags.size > 0 ? "Choose a tag" : "No guest has a tag yet"}</option>
          {optionsOf(choices.tags.keys(), draft.by)}
        </SelectField>
      )}
    </>
  );
}

function Measures({ draft, units, set }: FieldsProps): ReactElement {
  const { distance } = FORMS[draft.type];
  return (
    <>
      {hasField(draft.type, "max") && (
        <CountField
          label="Most alike at a table"
          min={1}
          max={MAX.seats}
          value={draft.max}
          onCommit={(max) => set({ max })}
        />
      )}
      {hasField(draft.type, "maxTables") && (
        <CountField
          label="Most tables for each"
          placeholder="As few as will do"
          min={1}
          max={MAX.items}
          value={draft.maxTables}
          onCommit={(maxTables) => set({ maxTables })}
          onClear={() => set({ maxTables: undefined })}
        />
      )}
      {distance && (
        <div className="wide">
          <LengthField
            large
            label={distance}
            units={units}
            placeholder={hasField(draft.type, "items") ? undefined : "None: any other table will do"}
            value={draft.distance}
            onCommit={(distance) => set({ distance })}
            onClear={() => set({ distance: undefined })}
          />
        </div>
      )}
    </>
  );
}

interface GroupFieldProps {
  label: string;
  choices: Choices;
  group: Group;
  onChange(group: Group): void;
}

/** Named guests, or everyone with one value of a tag. */
function GroupField({ label, choices, group, onChange }: GroupFieldProps): ReactElement {
  const tag = Array.isArray(group) ? "" : group.by;
  return (
    <>
      <div className="row-start">
        <SelectField
          label={label}
          value={tag}
          onChange={({ target }) => onChange(target.value ? { by: target.value, value: "" } : [])}
        >
          <option value="">Named guests</option>
          <optgroup label="By tag">{optionsOf(choices.tags.keys(), tag)}</optgroup>
        </SelectField>
      </div>
      {Array.isArray(group) ? (
        <Picker
          label={`Guests in the ${label.toLowerCase()}`}
          choices={choices.guests}
          chosen={group}
          onChange={onChange}
        />
      ) : (
        <SelectField
          label={`${label}’s ${tag}`}
          value={group.value}
          onChange={({ target }) => onChange({ by: tag, value: target.value })}
        >
          <option value="">Choose one</option>
          {optionsOf(choices.tags.get(tag) ?? [], group.value)}
        </SelectField>
      )}
    </>
  );
}
