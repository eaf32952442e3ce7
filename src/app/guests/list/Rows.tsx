import { type ReactElement, useMemo } from "react";
import { VirtualList } from "../../editor/VirtualList.tsx";
import { useChosenGuests } from "../chosen.ts";
import { useCursor } from "./cursor.ts";
import { GuestRow } from "./GuestRow.tsx";
import type { Row } from "./rows.ts";

const keyOf = ({ key }: Row): string => key;

export function Rows({ rows }: { rows: Row[] }): ReactElement {
  const ids = useChosenGuests((state) => state.ids);
  const chosen = useMemo(() => new Set(ids), [ids]);
  const current = useCursor((cursor) => cursor.current);
  return (
    <VirtualList
      label="Guests"
      className="guest-list"
      place="guests"
      rows={rows}
      keyOf={keyOf}
      current={current}
      overscan={8}
    >
      {(row, index, isCurrent) => (
        <GuestRow
          row={row}
          rows={rows}
          index={index}
          chosen={row.guests.every(({ id }) => chosen.has(id))}
          current={isCurrent}
        />
      )}
    </VirtualList>
  );
}
