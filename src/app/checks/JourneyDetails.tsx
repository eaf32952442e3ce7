import { Trash2 } from "lucide-react";
import type { ReactElement } from "react";
import { withFields } from "../../commands/command.ts";
import type { Plan } from "../../plan/plan.ts";
import { type Journey, journeyName } from "../../plan/venue.ts";
import type { Route } from "../../routes/route.ts";
import { Button } from "../ui/Button.tsx";
import { SelectField } from "../ui/Field.tsx";
import { DraftField } from "../ui/fields/DraftField.tsx";
import { LengthField } from "../ui/fields/LengthField.tsx";
import { Stops } from "./Stops.tsx";

/** Millimetres: a first figure, to be typed over. */
const USUAL_TROLLEY = 1100;

interface JourneyDetailsProps {
  plan: Plan;
  journey: Journey;
  /** In order. Undefined until the plan as it stands has been checked. */
  legs?: Route[];
  /** With no journey, it is removed. */
  onChange(journey: Journey | undefined, label: string): void;
}

export function JourneyDetails({ plan, journey, legs, onChange }: JourneyDetailsProps): ReactElement {
  const name = journeyName(journey);
  const set = (fields: Partial<Journey>, label: string): void => onChange(withFields(journey, fields), label);
  return (
    <>
      <Stops plan={plan} journey={journey} legs={legs} onChange={(stops, label) => set({ stops }, label)} />
      <div className="field-grid">
        <div className="wide">
          <DraftField
            label="Journey name"
            value={journey.label}
            show={String}
            read={(text) => ({ ok: true, value: text.trim() })}
            onCommit={(label) => set({ label: label || undefined }, `Rename ${name}`)}
          />
        </div>
        <div className={journey.width ? undefined : "wide"}>
          <SelectField
            label="Made by"
            value={journey.width ? "trolley" : "wheelchair"}
            onChange={({ target }) =>
              set({ width: target.value === "trolley" ? USUAL_TROLLEY : undefined }, `Change who makes ${name}`)
            }
          >
            <option value="wheelchair">Wheelchair</option>
            <option value="trolley">Stretcher or trolley</option>
          </SelectField>
        </div>
        {journey.width && (
          <LengthField
            label="Width it needs"
            units={plan.units ?? "metric"}
            min={100}
            value={journey.width}
            onCommit={(width) => set({ width }, `Change the width of ${name}`)}
          />
        )}
      </div>
      <Button variant="danger" icon={Trash2} onClick={() => onChange(undefined, `Remove ${name}`)}>
        Remove journey
      </Button>
    </>
  );
}
