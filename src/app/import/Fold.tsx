import type { ReactElement, ReactNode } from "react";
import { useFirstFew } from "../ui/use-first-few.tsx";

const AT_FIRST = 20;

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
  const [shown, more] = useFirstFew(entries, AT_FIRST);
  if (entries.length === 0) return undefined;
  return (
    <details className="import-fold" open={open}>
      <summary>
        {title} · {entries.length}
      </summary>
      {lead}
      <ul aria-label={title}>
        {shown.map((entry, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: entries have no ids, and hold no state.
          <li key={index}>{children(entry)}</li>
        ))}
      </ul>
      {more}
    </details>
  );
}
