import type { ReactElement } from "react";
import { EXPORT_KINDS, type ExportKind } from "../../exchange/export/kinds.ts";
import { type ExportOptions, SCALES, scaleText, usualPaper } from "../../exchange/export/options.ts";
import { PAPER_SIZES, type PaperSize } from "../../exchange/paper/sizes.ts";
import { useApp } from "../store.ts";
import { CheckField, SelectField } from "../ui/Field.tsx";

interface ChoicesProps {
  kind: ExportKind;
  choices: ExportOptions;
  onChange(change: ExportOptions): void;
}

/** Only those that this kind of file has. */
export function Choices({ kind, choices, onChange }: ChoicesProps): ReactElement {
  const units = useApp(({ plan }) => plan.units ?? "metric");
  const { paper = usualPaper(units), scale = "", routes = true, order = "surname", people = false } = choices;
  return (
    <div className="export-choices">
      {EXPORT_KINDS[kind].format === "pdf" && (
        <SelectField
          label="Paper"
          value={paper}
          onChange={({ target }) => onChange({ paper: target.value as PaperSize })}
        >
          {Object.entries(PAPER_SIZES).map(([size, { name }]) => (
            <option key={size} value={size}>
              {name}
            </option>
          ))}
        </SelectField>
      )}
      {kind === "plan-pdf" && (
        <SelectField
          label="Scale"
          value={scale}
          onChange={({ target }) => onChange({ scale: Number(target.value) || undefined })}
        >
          <option value="">Fit one sheet</option>
          {SCALES[units].map((ratio) => (
            <option key={ratio} value={ratio}>
              {scaleText(ratio, units)}
            </option>
          ))}
        </SelectField>
      )}
      {kind === "guests-a-z" && (
        <SelectField
          label="Order by"
          value={order}
          onChange={({ target }) => onChange({ order: target.value as typeof order })}
        >
          <option value="surname">Surname</option>
          <option value="first-name">First name</option>
        </SelectField>
      )}
      {kind.startsWith("plan-") && (
        <CheckField
          label="Routes and findings"
          checked={routes}
          onChange={({ target }) => onChange({ routes: target.checked })}
        />
      )}
      {kind === "markdown" && (
        <CheckField
          label="Include guests, with their meals and diets"
          checked={people}
          onChange={({ target }) => onChange({ people: target.checked })}
        />
      )}
    </div>
  );
}
