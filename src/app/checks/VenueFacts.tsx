import type { ReactElement, ReactNode } from "react";
import { describeLoad } from "../../audit/caveats.ts";
import type { Occupancy } from "../../audit/report.ts";
import type { Plan } from "../../plan/plan.ts";
import { USES } from "../../plan/venue.ts";
import { SelectField } from "../ui/Field.tsx";
import { LengthField } from "../ui/fields/LengthField.tsx";
import { CountField } from "../ui/fields/NumberField.tsx";
import { LABELS, setFact } from "./venue-facts.ts";

type Question = "sprinklers" | "voiceAlarm" | "existingBuilding" | "widthsBetweenSteps";

/** What one pack asks beyond the rest. */
const OWN_QUESTION: Partial<Record<Plan["pack"], Question>> = { uk: "existingBuilding", de: "widthsBetweenSteps" };

export function VenueFacts({ plan, occupancy }: { plan: Plan; occupancy?: Occupancy }): ReactElement {
  const { venue = {}, units = "metric" } = plan;
  const ask = (fact: Question): ReactNode => (
    <SelectField
      label={LABELS[fact]}
      value={String(venue[fact] ?? "")}
      onChange={({ target: { value } }) => setFact(fact, value ? value === "true" : null)}
    >
      <option value="">Unknown: as no</option>
      <option value="true">Yes</option>
      <option value="false">No</option>
    </SelectField>
  );
  const own = OWN_QUESTION[plan.pack];
  return (
    <fieldset className="field-grid" aria-label="The venue">
      <div className="wide">
        <h3>The venue</h3>
        <p className="soft">
          A fact that is unknown takes its stricter value.
          {plan.pack === "essentials" && " Only the national packs use these."}
        </p>
      </div>
      <div className="wide">
        <SelectField
          label={LABELS.use}
          value={venue.use ?? ""}
          onChange={({ target }) => setFact("use", target.value || null)}
        >
          <option value="">Unknown: as standing, the most crowded</option>
          {Object.entries(USES).map(([use, words]) => (
            <option key={use} value={use}>
              {words}
            </option>
          ))}
        </SelectField>
      </div>
      {ask("sprinklers")}
      {ask("voiceAlarm")}
      <LengthField
        large
        label={LABELS.ceilingHeight}
        units={units}
        value={venue.ceilingHeight}
        max={100_000}
        placeholder="Unknown: as low"
        onCommit={(height) => setFact("ceilingHeight", height)}
        onClear={() => setFact("ceilingHeight", null)}
      />
      <CountField
        label={LABELS.extraPeople}
        min={0}
        max={1_000_000}
        value={venue.extraPeople}
        placeholder="None"
        onCommit={(count) => setFact("extraPeople", count)}
        onClear={() => setFact("extraPeople", null)}
      />
      {own && <div className="wide">{ask(own)}</div>}
      {occupancy && <p className="wide soft">{describeLoad(occupancy)}</p>}
    </fieldset>
  );
}
