import type { ReactElement } from "react";
import type { Units } from "../../../geometry/length.ts";
import { SelectField } from "../../ui/Field.tsx";

export function UnitsField({ value, onChange }: { value: Units; onChange(units: Units): void }): ReactElement {
  return (
    <SelectField label="Units" value={value} onChange={(event) => onChange(event.target.value as Units)}>
      <option value="metric">Metric</option>
      <option value="imperial">Feet and inches</option>
    </SelectField>
  );
}
