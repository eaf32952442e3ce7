import { type ReactElement, useId } from "react";
import "./switch.css";

interface SwitchProps<T> {
  label: string;
  choices: [value: T, label: string][];
  value: T;
  onChange(value: T): void;
}

/** One of a few ways to show something, side by side. */
export function Switch<T extends string>({ label, choices, value, onChange }: SwitchProps<T>): ReactElement {
  const name = useId();
  return (
    <div className="switch" role="radiogroup" aria-label={label}>
      {choices.map(([choice, words]) => (
        <label key={choice}>
          <input type="radio" name={name} checked={choice === value} onChange={() => onChange(choice)} />
          {words}
        </label>
      ))}
    </div>
  );
}
