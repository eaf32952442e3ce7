import { Plus, SearchX, Shapes } from "lucide-react";
import { type ReactElement, useMemo, useRef } from "react";
import type { Item } from "../../../plan/item.ts";
import { useApp } from "../../store.ts";
import { Button } from "../../ui/Button.tsx";
import { EmptyState } from "../../ui/EmptyState.tsx";
import { SearchField } from "../../ui/fields/SearchField.tsx";
import { goTo, useArrival } from "../navigation.ts";
import { VirtualList } from "../VirtualList.tsx";
import { choose, GROUPS, groupOf, itemsInOrder, useList } from "./list.ts";
import { ObjectRow } from "./ObjectRow.tsx";
import "./objects.css";

/** A list this short is all in the page, for find-in-page. A longer one keeps few rows beyond those on screen. */
const SHORT = 60;
const OVERSCAN = 6;

/** In pixels. */
const HEADING_HEIGHT = 32;

export function ObjectList(): ReactElement {
  const items = useApp((state) => state.plan.items);
  const search = useList((state) => state.search);
  const rows = useMemo(() => itemsInOrder(items, search), [items, search]);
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

const keyOf = ({ id }: Item): string => id;

function Rows({ rows }: { rows: Item[] }): ReactElement {
  const selection = useApp((state) => state.selection);
  const selected = useMemo(() => new Set(selection), [selection]);
  const current = useList((state) => state.current);
  const opensGroup = (index: number): boolean => index === 0 || groupOf(rows[index - 1]) !== groupOf(rows[index]);
  return (
    <VirtualList
      label="Objects"
      className="object-list"
      place="objects"
      rows={rows}
      keyOf={keyOf}
      current={current}
      overscan={rows.length <= SHORT ? SHORT : OVERSCAN}
      extraHeight={(index) => (opensGroup(index) ? HEADING_HEIGHT : 0)}
    >
      {(item, index, isCurrent) => (
        <>
          {opensGroup(index) && <h2 className="caption">{GROUPS[groupOf(item)].name}</h2>}
          <ObjectRow item={item} selected={selected.has(item.id)} current={isCurrent} />
        </>
      )}
    </VirtualList>
  );
}
