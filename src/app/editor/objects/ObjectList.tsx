import { defaultRangeExtractor, useVirtualizer } from "@tanstack/react-virtual";
import { Plus, SearchX, Shapes } from "lucide-react";
import { type ReactElement, useCallback, useEffect, useLayoutEffect, useMemo, useRef, useState } from "react";
import type { Item } from "../../../plan/item.ts";
import { useApp } from "../../store.ts";
import { Button } from "../../ui/Button.tsx";
import { EmptyState } from "../../ui/EmptyState.tsx";
import { SearchField } from "../fields/SearchField.tsx";
import { goTo, useArrival } from "../navigation.ts";
import { choose, GROUPS, groupOf, listed, useList } from "./list.ts";
import { ObjectRow } from "./ObjectRow.tsx";
import "./objects.css";

/** Rows kept in the page beyond those on screen: enough that a small plan is all there, for find-in-page. */
const OVERSCAN = 40;

/** In pixels. Heights are known, not measured, so that rows never shift after a jump through the list. */
const HEADING_HEIGHT = 32;
const rowHeight = (): number => Number.parseFloat(getComputedStyle(document.body).getPropertyValue("--control"));

export function ObjectList(): ReactElement {
  const items = useApp((state) => state.plan.items);
  const search = useList((state) => state.search);
  const rows = useMemo(() => listed(items, search), [items, search]);
  const fallback = useRef<HTMLInputElement & HTMLButtonElement>(null);
  useArrival("objects", () => fallback.current?.focus(), rows.length === 0);
  if (items.length === 0) {
    const add = (
      <Button ref={fallback} variant="primary" icon={Plus} onClick={() => goTo("search")}>
        Add things
      </Button>
    );
    return (
      <EmptyState icon={Shapes} title="The room is empty" action={add}>
        Start with its doors, then add tables and furniture.
      </EmptyState>
    );
  }
  const enter = (): void => {
    if (rows.length > 0) choose(rows[0], "select");
    goTo("objects");
  };
  return (
    <>
      <SearchField
        ref={fallback}
        label="Find an object"
        value={search}
        onChange={(search) => useList.setState({ search })}
        onEnter={enter}
      />
      {rows.length > 0 ? (
        <Rows rows={rows} />
      ) : (
        <EmptyState icon={SearchX} title="No object matches">
          Try a name, a kind such as “door”, or “locked”.
        </EmptyState>
      )}
    </>
  );
}

const rowAt = (list: Element | null, index: number): HTMLElement | null | undefined =>
  list?.querySelector(`[data-index="${index}"] .object-name`);

function Rows({ rows }: { rows: Item[] }): ReactElement {
  const scroller = useRef<HTMLDivElement>(null);
  const selection = useApp((state) => state.selection);
  const selected = useMemo(() => new Set(selection), [selection]);
  const current = useCurrentIndex(rows);
  const [height] = useState(rowHeight);
  const opensGroup = (index: number): boolean => index === 0 || groupOf(rows[index - 1]) !== groupOf(rows[index]);
  const virtualiser = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    getItemKey: useCallback((index: number) => rows[index].id, [rows]),
    estimateSize: (index) => height + (opensGroup(index) ? HEADING_HEIGHT : 0),
    overscan: OVERSCAN,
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
  useArrival("objects", focusCurrent, isDrawn);

  // Deleting the row that has the keyboard hands it to the next, instead of dropping it at the top of the page.
  const hadFocus = scroller.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (hadFocus && document.activeElement === document.body) focusCurrent();
  });

  return (
    <div ref={scroller} className="object-list">
      <ul aria-label="Objects" style={{ height: virtualiser.getTotalSize() }}>
        {shown.map(({ index, key, start, size }) => {
          const item = rows[index];
          return (
            <li
              key={key}
              data-index={index}
              aria-posinset={index + 1}
              aria-setsize={rows.length}
              style={{ top: start, height: size }}
            >
              {opensGroup(index) && <h2 className="caption">{GROUPS[groupOf(item)].name}</h2>}
              <ObjectRow item={item} selected={selected.has(item.id)} current={index === current} />
            </li>
          );
        })}
      </ul>
    </div>
  );
}

/** The current row's place in the list, or the place it last had if it has gone. */
function useCurrentIndex(rows: Item[]): number {
  const current = useList((state) => state.current);
  const last = useRef(0);
  const found = rows.findIndex(({ id }) => id === current);
  const index = found >= 0 ? found : Math.min(last.current, rows.length - 1);
  useEffect(() => {
    last.current = index;
  });
  return index;
}
