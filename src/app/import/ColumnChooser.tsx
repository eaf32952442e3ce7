import type { ReactElement } from "react";
import type { Choices, Layout } from "../../exchange/sheets/table.ts";
import { SelectField } from "../ui/Field.tsx";

interface ColumnChooserProps<Field extends string> {
  layout: Layout<Field>;
  /** How a person would call each field. */
  fields: Record<Field, string>;
  choices: Choices<Field>;
  onChange(choices: Choices<Field>): void;
}

/** Shows the guessed sheet, headings and columns of any kind of list, for correction. */
export function ColumnChooser<Field extends string>({
  layout,
  fields,
  choices,
  onChange,
}: ColumnChooserProps<Field>): ReactElement {
  const choose = (letter: string, field: string): void =>
    onChange({ ...choices, columns: { ...choices.columns, [letter]: (field as Field) || null } });
  return (
    <div className="stack">
      <div className="import-pair">
        {layout.sheets.length > 1 && (
          <SelectField
            label="Sheet"
            value={choices.sheet ?? layout.sheet}
            onChange={({ target }) => onChange({ sheet: target.value })}
          >
            {layout.sheets.map((name) => (
              <option key={name}>{name}</option>
            ))}
          </SelectField>
        )}
        <SelectField
          label="Headings"
          value={choices.headerRow ?? layout.headerRow}
          onChange={({ target }) => onChange({ sheet: choices.sheet, headerRow: Number(target.value) })}
        >
          <option value={0}>None: the list starts at once</option>
          {layout.topRows.map(({ number, text }) => (
            <option key={number} value={number}>
              Row {number}: {text}
            </option>
          ))}
        </SelectField>
      </div>
      <table className="import-columns" aria-label="Columns">
        <thead>
          <tr>
            <th>Column</th>
            <th>For example</th>
            <th>Read as</th>
          </tr>
        </thead>
        <tbody>
          {layout.columns
            .filter(({ values }) => values.length > 0)
            .map(({ letter, heading, values, field }) => {
              const chosen = choices.columns?.[letter];
              const value = (chosen === undefined ? field : chosen) ?? "";
              const name = heading || `Column ${letter}`;
              return (
                <tr key={letter} data-skipped={!value || undefined}>
                  <th scope="row">{name}</th>
                  <td className="soft import-examples">{values.join(" · ")}</td>
                  <td>
                    <select
                      className="input"
                      aria-label={`Read ${name} as`}
                      value={value}
                      onChange={({ target }) => choose(letter, target.value)}
                    >
                      <option value="">Skip</option>
                      {Object.entries<string>(fields).map(([key, words]) => (
                        <option key={key} value={key}>
                          {words}
                        </option>
                      ))}
                    </select>
                  </td>
                </tr>
              );
            })}
        </tbody>
      </table>
    </div>
  );
}
