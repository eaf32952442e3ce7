import { type ComponentProps, type KeyboardEvent, type ReactElement, useEffect, useRef, useState } from "react";
import { TextField } from "../Field.tsx";
import "./fields.css";

/** A value, or why the text is not one. */
export type Reading<T> = { ok: true; value: T } | { ok: false; message: string };

export interface FieldProps<T> {
  label: string;
  /** Undefined where there is none, or where several items differ. */
  value: T | undefined;
  placeholder?: string;
  onCommit(value: T): void;
  /** Given if the field may be emptied. */
  onClear?(): void;
  /** Commits each value as it is typed, for a form that previews its answer and makes no undo step. */
  eager?: boolean;
}

interface DraftFieldProps<T> extends FieldProps<T> {
  show(value: T): string;
  read(text: string): Reading<T>;
  /** The id of a `datalist` of suggestions. */
  list?: string;
  onFocusCapture?(): void;
  inputMode?: ComponentProps<"input">["inputMode"];
}

/**
 * A field whose text is a draft until Enter is pressed or the field is left, so that one change is one undo step.
 * Escape drops the draft. Text that cannot be read stays, with the reason, and stops a form from being sent.
 */
export function DraftField<T>({
  value,
  show,
  read,
  onCommit,
  onClear,
  eager,
  ...rest
}: DraftFieldProps<T>): ReactElement {
  const [draft, setDraft] = useState<{ text: string; error?: string }>();
  const input = useRef<HTMLInputElement>(null);
  const unsaved = useRef<() => boolean>(undefined);
  const shown = value === undefined ? "" : show(value);

  const drop = (): void => {
    unsaved.current = undefined;
    setDraft(undefined);
  };
  const save = (text: string): boolean => {
    const reading = text.trim() === "" && onClear ? undefined : read(text);
    if (reading && !reading.ok) {
      setDraft({ text, error: reading.message });
      return false;
    }
    drop();
    // What is shown may be rounded, so retyping it must not move anything.
    if (text === shown) return true;
    if (reading) onCommit(reading.value);
    else onClear?.();
    return true;
  };
  const type = (text: string): void => {
    unsaved.current = () => save(text);
    setDraft({ text });
    const reading = eager ? read(text) : undefined;
    if (reading?.ok) onCommit(reading.value);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === "Enter" && unsaved.current?.() === false) event.preventDefault();
    if (event.key === "Escape" && draft) {
      event.stopPropagation();
      drop();
    }
  };

  useEffect(() => input.current?.setCustomValidity(draft?.error ?? ""), [draft]);
  // On a tablet, tapping another item can take this field away without a blur.
  useEffect(() => () => void unsaved.current?.(), []);

  return (
    <TextField
      {...rest}
      ref={input}
      value={draft?.text ?? shown}
      error={draft?.error}
      data-draft={draft && ""}
      spellCheck={false}
      onFocus={(event) => event.target.select()}
      onChange={(event) => type(event.target.value)}
      onBlur={() => unsaved.current?.()}
      onKeyDown={onKeyDown}
    />
  );
}
