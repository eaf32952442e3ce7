import type { ReactElement, ReactNode } from "react";
import type { PlanSettings } from "../../../exchange/drawings/plan.ts";
import { PackField } from "../../checks/PackField.tsx";
import { suggestedPack } from "../../checks/suggested-pack.ts";
import { TextField } from "../../ui/Field.tsx";
import { UnitsField } from "./UnitsField.tsx";

const UNTITLED = "Untitled plan";

export const usualSettings = (name = ""): PlanSettings => ({
  name,
  pack: suggestedPack(navigator.language),
  units: navigator.language === "en-US" ? "imperial" : "metric",
});

export const named = (settings: PlanSettings): PlanSettings => ({
  ...settings,
  name: settings.name.trim() || UNTITLED,
});

interface PlanFieldsProps {
  value: PlanSettings;
  onChange(settings: PlanSettings): void;
  /** A field to stand beside the units. */
  children?: ReactNode;
}

/** What every new plan is asked, for a `field-grid`. */
export function PlanFields({ value, onChange, children }: PlanFieldsProps): ReactElement {
  return (
    <>
      <div className="wide">
        <TextField
          label="Plan name"
          placeholder={UNTITLED}
          maxLength={200}
          value={value.name}
          onChange={(event) => onChange({ ...value, name: event.target.value })}
        />
      </div>
      <PackField value={value.pack} onChange={(pack) => onChange({ ...value, pack })} />
      {children}
      <UnitsField value={value.units} onChange={(units) => onChange({ ...value, units })} />
    </>
  );
}
