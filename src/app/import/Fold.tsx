import { type ReactElement, type ReactNode, useState } from "react";
import { Button } from "../ui/Button.tsx";

const AT_FIRST = 20;
const AT_A_TIME = 100;

interface FoldProps<T> {
  title: string;
  entries: T[];
  open?: boolean;
  /** Goes above the entries. */
  lead?: ReactNode;
  children(entry: T): ReactNode;
}

/** A counted list that folds away, and shows a long one a part at a time. */
export function Fold<T>({ title, entries, open, lead, children }: FoldProps<T>): ReactElement | undefined {
  const [shown, setShown] = useState(AT_FIRST);
  if (entries.length === 0) return undefined;
  return (
    <details className="import-fold" open={open}>
      <summary>
        {title} · {entries.length}
      </summary>
      {lead}
      <ul aria-label={title}>
        {entries.slice(0, shown).map((entry, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: entries have no ids, and hold no state.
          <li key={index}>{children(entry)}</li>
        ))}
      </ul>
      {shown < entries.length && <Button onClick={() => setShown(shown + AT_A_TIME)}>Show more</Button>}
    </details>
  );
}
