import type { ReactElement } from "react";
import { PACKS } from "../../audit/packs.ts";
import type { Plan } from "../../plan/plan.ts";
import { SelectField } from "../ui/Field.tsx";
import { suggestedPack } from "./suggested-pack.ts";

type PackName = Plan["pack"];

export function PackField({ value, onChange }: { value: PackName; onChange(pack: PackName): void }): ReactElement {
  const suggested = suggestedPack(navigator.language);
  const { basis, escape: checksEscape } = PACKS[value];
  return (
    <div className="wide">
      <SelectField label="Rule pack" value={value} onChange={(event) => onChange(event.target.value as PackName)}>
        {Object.entries(PACKS).map(([name, { title }]) => (
          <option key={name} value={name}>
            {name === suggested ? `${title} (suggested)` : title}
          </option>
        ))}
      </SelectField>
      <p className="remark-note soft">
        {basis}.{" "}
        {checksEscape ? "Checks access, aisles and escape." : "It does not check escape; a national pack does."}
      </p>
    </div>
  );
}
