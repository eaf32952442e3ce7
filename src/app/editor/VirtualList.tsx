import { defaultRangeExtractor, useVirtualizer } from "@tanstack/react-virtual";
import { type ReactElement, type ReactNode, useCallback, useEffect, useLayoutEffect, useRef, useState } from "react";
import { type Place, useArrival } from "./navigation.ts";
import "./virtual-list.css";

/** In pixels. Heights are known, not measured, so that rows never shift after a jump through the list. */
const rowHeight = (): number => Number.parseFloat(getComputedStyle(document.body).getPropertyValue("--control"));

/** The keyboard lands on a row's first button. */
const rowAt = (list: Element | null, index: number): HTMLElement | null | undefined =>
  list?.querySelector(`[data-index="${index}"] button`);

interface VirtualListProps<T> {
  label: string;
  className?: string;
  /** What sends the keyboard to the current row. */
  place: Place;
  rows: T[];
  /** It must be the same function on every render. */
  keyOf(row: T): string;
  /** The key of the row that the keyboard is on. */
  current?: string;
  /** Rows kept in the page beyond those on screen. */
  overscan: number;
  /** In pixels, for a row with something above it. */
  extraHeight?(index: number): number;
  children(row: T, index: number, isCurrent: boolean): ReactNode;
}

/** A list of any length, of which only the rows in sight are in the page. */
export function VirtualList<T>(props: VirtualListProps<T>): ReactElement {
  const { label, className = "", place, rows, keyOf, overscan, extraHeight, children } = props;
  const scroller = useRef<HTMLDivElement>(null);
  const found = rows.findIndex((row) => keyOf(row) === props.current);
  const current = useLastIndex(found, rows.length);
  const [height] = useState(rowHeight);
  const virtualiser = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    getItemKey: useCallback((index: number) => keyOf(rows[index]), [rows, keyOf]),
    estimateSize: (index) => height + (extraHeight?.(index) ?? 0),
    overscan,
    // The current row stays in the page when it is scrolled away, or the keyboard would lose its place.
    rangeExtractor: (range) => [...new Set([...defaultRangeExtractor(range), current])].sort((a, b) => a - b),
  });
  const shown = virtualiser.getVirtualItems();

  const isDrawn = shown.length > 0;
  // The virtualiser's own scrolling can act on an offset that is a frame old, and pull a row from under a click.
  useEffect(() => {
    if (isDrawn) rowAt(scroller.current, current)?.scrollIntoView({ block: "nearest" });
  }, [isDrawn, current]);
  const focusCurrent = (): void => rowAt(scroller.current, current)?.focus();
  useArrival(place, focusCurrent, isDrawn);

  // Deleting the row that has the keyboard hands it to the next, instead of dropping it at the top of the page.
  const hadFocus = scroller.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (hadFocus && document.activeElement === document.body) focusCurrent();
  });

  return (
    <div ref={scroller} className={`virtual-list ${className}`}>
      <ul aria-label={label} style={{ height: virtualiser.getTotalSize() }}>
        {shown.map(({ index, key, start, size }) => (
          <li
            key={key}
            data-index={index}
            aria-posinset={index + 1}
            aria-setsize={rows.length}
            style={{ top: start, height: size }}
          >
            {children(rows[index], index, index === current)}
          </li>
        ))}
      </ul>
    </div>
  );
}

/** The current row's place in the list, or the place it last had if it has gone. */
function useLastIndex(found: number, count: number): number {
  const last = useRef(0);
  const index = found >= 0 ? found : Math.min(last.current, count - 1);
  useEffect(() => {
    last.current = index;
  });
  return index;
}
