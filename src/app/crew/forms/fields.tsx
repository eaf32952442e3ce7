import { Plus, X } from "lucide-react";
import { type ComponentProps, type ReactElement, type ReactNode, useId, useMemo, useState } from "react";
import type { Plan } from "../../../plan/plan.ts";
import { Button, IconButton } from "../../ui/Button.tsx";
import { NOT_BLANK, TextField } from "../../ui/Field.tsx";
import { DecimalField } from "../../ui/fields/NumberField.tsx";

interface Valued<T> {
  label: string;
  value: T | undefined;
  /** Undefined once it is emptied. */
  onChange(value: T | undefined): void;
}

type InputProps = Valued<string> & Omit<ComponentProps<typeof TextField>, "value" | "onChange">;

export const Input = ({ value = "", onChange, ...rest }: InputProps): ReactElement => (
  <TextField maxLength={200} {...rest} value={value} onChange={({ target }) => onChange(target.value || undefined)} />
);

/** It must be filled in, and not with spaces alone. */
export const NameInput = (props: InputProps): ReactElement => <Input {...NOT_BLANK} {...props} />;

export const DateInput = (props: InputProps): ReactElement => (
  <Input type="date" min="1970-01-01" max="9999-12-31" {...props} />
);

export const TimeInput = (props: InputProps): ReactElement => <Input type="time" {...props} />;

export const Amount = ({ onChange, ...rest }: Valued<number> & { max: number; placeholder?: string }): ReactElement => (
  <DecimalField {...rest} onCommit={onChange} onClear={() => onChange(undefined)} />
);

/** Words with commas between them. */
export function WordsInput({
  value = [],
  onChange,
  ...rest
}: Valued<string[]> & { list: string; placeholder?: string }): ReactElement {
  const [text, setText] = useState(value.join(", "));
  const type = (typed = ""): void => {
    const words = [...new Set(typed.split(/[,;]/).map((word) => word.trim()))].filter(Boolean);
    setText(typed);
    onChange(words.length > 0 ? words : undefined);
  };
  return <Input {...rest} value={text} onChange={type} />;
}

const MOST_SUGGESTED = 100;

/** The roles and certificates in use, as ids for a field's `list`, so that one is not spelt three ways. */
export function useVocabulary({ workers, shifts, rota }: Plan): {
  roles: string;
  certificates: string;
  lists: ReactNode;
} {
  const [roles, certificates] = [useId(), useId()];
  const lists = useMemo(() => {
    const words = {
      [roles]: [workers?.flatMap(({ roles }) => roles), shifts?.map(({ role }) => role)],
      [certificates]: [
        workers?.flatMap(({ certificates = [] }) => certificates.map(({ name }) => name)),
        shifts?.flatMap(({ certificates = [] }) => certificates),
        rota?.cover?.map(({ holding }) => holding),
      ],
    };
    return Object.entries(words).map(([id, all]) => (
      <datalist key={id} id={id}>
        {[...new Set(all.flatMap((some) => some ?? []))]
          .slice(0, MOST_SUGGESTED)
          .sort()
          .map((word) => (
            <option key={word} value={word} />
          ))}
      </datalist>
    ));
  }, [workers, shifts, rota, roles, certificates]);
  return { roles, certificates, lists };
}

interface ListInputProps<T> extends Valued<T[]> {
  /** What it means that there are none. */
  none: string;
  /** The words on the button that adds `fresh`. */
  adds: string;
  fresh: NoInfer<T>;
  children(entry: T, set: (entry: T) => void): ReactNode;
}

export function ListInput<T>({
  label,
  value = [],
  onChange,
  none,
  adds,
  fresh,
  children,
}: ListInputProps<T>): ReactElement {
  const adder = useId();
  const remove = (index: number): void => {
    onChange(value.length > 1 ? value.toSpliced(index, 1) : undefined);
    document.getElementById(adder)?.focus();
  };
  return (
    <fieldset className="wide entries" aria-label={label}>
      <div className="row">
        <h3>{label}</h3>
        {value.length === 0 && <p className="soft">{none}</p>}
        <Button id={adder} variant="quiet" icon={Plus} onClick={() => onChange([...value, fresh])}>
          {adds}
        </Button>
      </div>
      {value.map((entry, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: an entry is known only by its place
        <div key={index} className="entry-fields">
          {children(entry, (next) => onChange(value.with(index, next)))}
          <IconButton icon={X} label={`Remove entry ${index + 1}`} onClick={() => remove(index)} />
        </div>
      ))}
    </fieldset>
  );
}
