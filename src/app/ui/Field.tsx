import { type ComponentProps, type ReactElement, useId } from "react";
import "./field.css";

interface Labelled {
  label: string;
  /** What is wrong with the value, shown under it. */
  error?: string;
}

/** For a field that must be filled in, and not with spaces alone. */
export const NOT_BLANK = { required: true, pattern: String.raw`.*\S.*` };

interface FieldProps extends Labelled {
  /** Makes the control from what ties it to its label and its error. */
  children(ties: { id: string; "aria-invalid": boolean; "aria-describedby"?: string }): ReactElement;
}

function Field({ label, error, children }: FieldProps): ReactElement {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {children({ id, "aria-invalid": Boolean(error), "aria-describedby": error ? `${id}-error` : undefined })}
      {error && (
        <p id={`${id}-error`} className="field-error" role="alert">
          {error}
        </p>
      )}
    </div>
  );
}

export const TextField = ({ label, error, ...rest }: Labelled & ComponentProps<"input">): ReactElement => (
  <Field label={label} error={error}>
    {(ties) => <input className="input" autoComplete="off" {...ties} {...rest} />}
  </Field>
);

export const TextAreaField = ({ label, error, ...rest }: Labelled & ComponentProps<"textarea">): ReactElement => (
  <Field label={label} error={error}>
    {(ties) => <textarea className="input input-lines" {...ties} {...rest} />}
  </Field>
);

/** Its children are `option`s. */
export const SelectField = ({ label, ...rest }: { label: string } & ComponentProps<"select">): ReactElement => (
  <Field label={label}>{({ id }) => <select id={id} className="input" {...rest} />}</Field>
);

export function CheckField({ label, ...rest }: { label: string } & ComponentProps<"input">): ReactElement {
  return (
    <label className="check">
      <input type="checkbox" {...rest} />
      {label}
    </label>
  );
}
