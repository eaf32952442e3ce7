import { type ReactElement, useId, useState } from "react";
import { DraftField } from "../../ui/fields/DraftField.tsx";
import type { Facet } from "../facets.ts";
import { Suggestions } from "../Suggestions.tsx";

interface WordsFieldProps {
  label: string;
  /** One for each of the guests. */
  values: (string | undefined)[];
  placeholder?: string;
  /** Where suggestions come from. */
  facet?: Facet;
  /** Null once it is emptied. */
  onCommit(value: string | null): void;
}

/** A line of text that one guest has, or that several are to share. */
export function WordsField({ label, values, placeholder, facet, onCommit }: WordsFieldProps): ReactElement {
  const list = useId();
  // Counting every guest's values for each field would slow the step from one guest to the next.
  const [wasFocused, setFocused] = useState(false);
  const isMixed = values.some((value) => value !== values[0]);
  return (
    <>
      <DraftField
        label={label}
        value={isMixed ? undefined : values[0]}
        placeholder={isMixed ? "Mixed" : placeholder}
        list={facet && list}
        onFocusCapture={() => setFocused(true)}
        show={String}
        read={(text) => ({ ok: true, value: text.trim() })}
        onCommit={onCommit}
        onClear={() => onCommit(null)}
      />
      {facet && wasFocused && <Suggestions id={list} facet={facet} />}
    </>
  );
}
