import type { ReactElement } from "react";
import { type ItemOf, nameOf } from "../../plan/item.ts";
import { itemsOf, type Plan } from "../../plan/plan.ts";
import { useApp } from "../store.ts";
import { SelectField } from "../ui/Field.tsx";

const areasOf = (plan: Plan): ItemOf<"zone">[] => itemsOf(plan, "zone").filter(({ use }) => use === "area");

/** The area that is selected on the plan, if any. */
export function selectedArea(): string | undefined {
  const { plan, selection } = useApp.getState();
  return areasOf(plan).find(({ id }) => selection.includes(id))?.id;
}

export function WhereField({ zone, onChange }: { zone?: string; onChange(zone?: string): void }): ReactElement {
  const plan = useApp((state) => state.plan);
  return (
    <SelectField label="Where" value={zone ?? ""} onChange={({ target }) => onChange(target.value || undefined)}>
      <option value="">The whole room</option>
      {areasOf(plan).map((area) => (
        <option key={area.id} value={area.id}>
          {nameOf(area)}
        </option>
      ))}
    </SelectField>
  );
}
