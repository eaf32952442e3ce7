import { type ComponentProps, type ReactElement, useId } from "react";
import "./field.css";

interface Labelled {
  label: string;
  /** What is wrong with the value, shown under it. */
  error?: string;
}

export function TextField({ label, error, ...rest }: Labelled & ComponentProps<"input">): ReactElement {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <input
        id={id}
        className="input"
        autoComplete="off"
        aria-invalid={Boolean(error)}
        aria-describedby={error ? `${id}-error` : undefined}
        {...rest}
      />
      {error && (
        <p id={`${id}-error`} className="field-error" role="alert">
          {error}
        </p>
      )}
    </div>
  );
}

export function TextAreaField({ label, ...rest }: { label: string } & ComponentProps<"textarea">): ReactElement {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <textarea id={id} className="input input-lines" {...rest} />
    </div>
  );
}

/** Its children are `option`s. */
export function SelectField({ label, ...rest }: { label: string } & ComponentProps<"select">): ReactElement {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <select id={id} className="input" {...rest} />
    </div>
  );
}

export function CheckField({ label, ...rest }: { label: string } & ComponentProps<"input">): ReactElement {
  return (
    <label className="check">
      <input type="checkbox" {...rest} />
      {label}
    </label>
  );
}
