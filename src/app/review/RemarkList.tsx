import { useVirtualizer } from "@tanstack/react-virtual";
import { type ReactElement, type ReactNode, useEffect, useRef } from "react";

const USUAL_ROW_HEIGHT = 96;

interface RemarkListProps {
  label: string;
  count: number;
  outdated: boolean;
  /** The index of a row to keep in view. */
  chosen?: number;
  children(index: number): ReactNode;
}

/** Any number of rows of any height, of which only those in sight are in the page. */
export function RemarkList({ label, count, outdated, chosen = -1, children }: RemarkListProps): ReactElement {
  const scroller = useRef<HTMLDivElement>(null);
  const rows = useVirtualizer({
    count,
    getScrollElement: () => scroller.current,
    estimateSize: () => USUAL_ROW_HEIGHT,
    overscan: 6,
  });
  useEffect(() => {
    if (chosen < 0) return;
    rows.scrollToIndex(chosen);
    // On a phone, the list itself may be partly out of sight.
    scroller.current?.querySelector(`[data-index="${chosen}"]`)?.scrollIntoView({ block: "nearest" });
  }, [chosen, rows]);
  return (
    <div className="finding-list" ref={scroller}>
      <ul aria-label={label} aria-busy={outdated} style={{ height: rows.getTotalSize() }}>
        {rows.getVirtualItems().map(({ index, start }) => (
          <li
            key={index}
            ref={rows.measureElement}
            data-index={index}
            aria-posinset={index + 1}
            aria-setsize={count}
            style={{ translate: `0 ${start}px` }}
          >
            {children(index)}
          </li>
        ))}
      </ul>
    </div>
  );
}
