import { type ReactElement, type ReactNode, useState } from "react";
import { Button } from "../ui/Button.tsx";
import "./signoff.css";

interface FewProps<T> {
  label: string;
  of: T[];
  /** How many show at first. */
  first?: number;
  /** Returns an `li` with a key. */
  children(entry: T, index: number): ReactNode;
}

const MORE = 40;

/** A list of any length in a dialog that scrolls as a whole: its first entries, and more when asked. */
export function Few<T>({ label, of, first = 12, children }: FewProps<T>): ReactElement {
  const [shown, setShown] = useState(first);
  return (
    <>
      <ul className="ruled" aria-label={label}>
        {of.slice(0, shown).map(children)}
      </ul>
      {of.length > shown && (
        <Button variant="quiet" onClick={() => setShown(shown + MORE)}>
          Show more ({of.length - shown} left)
        </Button>
      )}
    </>
  );
}
