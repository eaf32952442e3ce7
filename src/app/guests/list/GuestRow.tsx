import { Users } from "lucide-react";
import { type MouseEvent, memo, type ReactElement } from "react";
import { nameOf } from "../../../plan/item.ts";
import type { Guest } from "../../../plan/people.ts";
import { choiceOf } from "../../editor/objects/ObjectRow.tsx";
import { showInspector } from "../../panels.ts";
import { askWhereTo } from "../actions.ts";
import { sittingOf } from "../chart.ts";
import { useChart } from "../current.ts";
import { Grip, GuestLabel } from "../GuestLabel.tsx";
import { dragFromPanel } from "../moving/drag-from-panel.ts";
import { guestName } from "../words.ts";
import { chooseRow, moversOf, onRowKey, useCursor } from "./cursor.ts";
import type { Row } from "./rows.ts";

function Whereabouts({ guest }: { guest: Guest }): ReactElement {
  const table = sittingOf(useChart(), guest)?.table;
  const words = table ? nameOf(table) : guest.rsvp === "declined" ? "Declined" : "No table";
  return (
    <span className="guest-aside">
      {words}
      {table && guest.seat && <span className="guest-aside-seat">, seat {guest.seat}</span>}
    </span>
  );
}

interface GuestRowProps {
  row: Row;
  rows: Row[];
  index: number;
  chosen: boolean;
  /** Only the current row is in the tab order; the arrow keys reach the others. */
  current: boolean;
}

export const GuestRow = memo(function GuestRow({ row, rows, index, chosen, current }: GuestRowProps): ReactElement {
  const { key, heading, guests, indented } = row;
  const tabIndex = current ? 0 : -1;
  const press = (event: MouseEvent): void => {
    const choice = choiceOf(event);
    chooseRow(rows, row, choice);
    // Where the two panels take turns, a second tap is the way to the details.
    if (chosen && choice === "select") showInspector();
  };
  return (
    <div
      className="guest-row"
      data-chosen={chosen}
      data-indented={indented}
      onPointerDown={(event) => dragFromPanel(event, () => moversOf(row))}
    >
      <button
        type="button"
        className="guest-label"
        tabIndex={tabIndex}
        aria-pressed={chosen}
        onClick={press}
        onKeyDown={(event) => onRowKey(event, rows, index)}
        onFocus={() => useCursor.setState({ current: key })}
      >
        {heading === undefined ? (
          <>
            <GuestLabel guest={guests[0]} /> <Whereabouts guest={guests[0]} />
          </>
        ) : (
          <>
            <Users aria-hidden />
            <b className="guest-name" title={heading}>
              {heading}
            </b>{" "}
            <span className="guest-aside">
              {guests.length}
              <span className="unseen"> listed</span>
            </span>
          </>
        )}
      </button>
      <Grip name={heading ?? guestName(guests[0])} tabIndex={tabIndex} onClick={() => askWhereTo(moversOf(row))} />
    </div>
  );
});
