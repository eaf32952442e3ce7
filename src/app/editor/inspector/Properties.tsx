import type { ReactElement } from "react";
import type { Item } from "../../../plan/item.ts";
import type { Plan } from "../../../plan/plan.ts";
import { edit } from "../../store.ts";
import { CheckField, SelectField } from "../../ui/Field.tsx";
import { DraftField, type FieldProps } from "../../ui/fields/DraftField.tsx";
import { LengthField } from "../../ui/fields/LengthField.tsx";
import { AngleField, CountField } from "../../ui/fields/NumberField.tsx";
import { nameOfAll } from "../words.ts";
import { PARTICULARS } from "./particulars.ts";
import { PLACEMENT } from "./placement.ts";
import type { Accessor, Property } from "./property.ts";

interface Subject {
  plan: Plan;
  items: Item[];
}

const MIXED = "Mixed";

/** The exact values that the items have in common. */
export function Properties({ plan, items }: Subject): ReactElement {
  const shared = [...PLACEMENT, ...PARTICULARS].filter(
    ({ alone, read }) => (!alone || items.length === 1) && items.every((item) => read(item, plan) !== undefined),
  );
  return (
    <>
      {shared.map((property) => (
        <div key={property.label} className={property.wide ? "wide" : undefined}>
          <Control property={property} plan={plan} items={items} />
        </div>
      ))}
    </>
  );
}

function bind<T>({ label, read, write }: Accessor<T>, { plan, items }: Subject): FieldProps<T> {
  const [first, ...others] = new Set(items.map((item) => read(item, plan)));
  return {
    label,
    value: others.length > 0 ? undefined : (first ?? undefined),
    placeholder: others.length > 0 ? MIXED : undefined,
    onCommit: (value) => edit(write(items, value, plan), `Change “${label}” of ${nameOfAll(items)}`),
  };
}

function Control({ property, ...subject }: Subject & { property: Property }): ReactElement {
  switch (property.control) {
    case "length":
      return <LengthField {...bind(property, subject)} {...property.range} units={subject.plan.units ?? "metric"} />;
    case "count":
      return <CountField {...bind(property, subject)} min={property.min} max={property.max} />;
    case "angle":
      return <AngleField {...bind(property, subject)} />;
    case "text":
      return (
        <DraftField {...bind(property, subject)} show={String} read={(text) => ({ ok: true, value: text.trim() })} />
      );
    case "choice":
      return <Choice {...bind(property, subject)} options={property.options(subject.plan)} />;
    case "flag":
      return <Flag {...bind(property, subject)} />;
  }
}

function Choice({ label, value, onCommit, options }: FieldProps<string> & { options: string[][] }): ReactElement {
  return (
    <SelectField label={label} value={value ?? MIXED} onChange={(event) => onCommit(event.target.value)}>
      {value === undefined && <option disabled>{MIXED}</option>}
      {options.map(([id, name]) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
    </SelectField>
  );
}

function Flag({ label, value, onCommit }: FieldProps<boolean>): ReactElement {
  const showIfMixed = (input: HTMLInputElement | null): void => {
    if (input) input.indeterminate = value === undefined;
  };
  return (
    <CheckField
      ref={showIfMixed}
      label={label}
      checked={value ?? false}
      onChange={(event) => onCommit(event.target.checked)}
    />
  );
}
