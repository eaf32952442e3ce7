import { Plus } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { MAX } from "../../../plan/fields.ts";
import type { Guest } from "../../../plan/people.ts";
import { goTo } from "../../editor/navigation.ts";
import { useApp } from "../../store.ts";
import { askWhereTo } from "../actions.ts";
import { chooseGuests } from "../chosen.ts";
import { latestConflicts, useChart } from "../current.ts";
import { showGuestDialog } from "../dialogs.ts";
import { Grip, GuestLabel } from "../GuestLabel.tsx";
import "../guests.css";
import { dragFromPanel } from "../moving/drag-from-panel.ts";
import { useHand } from "../moving/hand.ts";
import { guestName, roomInWords } from "../words.ts";
import { Findings } from "./Findings.tsx";

interface SeatRowProps {
  table: string;
  /** None for a guest who has no chair. */
  seat?: number;
  guest?: Guest;
}

function SeatRow({ table, seat, guest }: SeatRowProps): ReactElement {
  const isTarget = useHand(({ destination: to }) => to !== "list" && to?.table === table && to.seat === seat);
  const press = (): void => {
    if (guest) {
      chooseGuests([guest.id]);
      goTo("guest-details");
    } else if (seat) {
      showGuestDialog({ type: "fill", table, seat });
    }
  };
  const aside = !seat ? "No chair" : guest?.seat !== seat ? "Any seat" : guest.meal;
  return (
    <li
      className="guest-row"
      data-table={table}
      data-seat={seat}
      data-chosen={isTarget}
      onPointerDown={(event) => guest && dragFromPanel(event, () => [guest])}
    >
      <button type="button" className="guest-label" onClick={press}>
        <span className="guest-seat">{seat}</span>{" "}
        {guest ? (
          <>
            <GuestLabel guest={guest} /> <span className="guest-aside">{aside}</span>
          </>
        ) : (
          <span className="row soft">
            <Plus aria-hidden />
            Free
          </span>
        )}
      </button>
      {guest && <Grip name={guestName(guest)} onClick={() => askWhereTo([guest])} />}
    </li>
  );
}

/** Who sits at a table, seat by seat. Each row can be dragged from and dropped on. */
export default function TableSeats({ id }: { id: string }): ReactNode {
  const sitting = useChart().tables.get(id);
  const findings = useApp((state) => latestConflicts(state).byTable.get(id));
  if (!sitting || sitting.chairs.length + sitting.standing.length === 0) return null;
  return (
    <section className="guest-seats" aria-label="Seats">
      <h3 className="caption">Seats · {roomInWords(sitting)}</h3>
      <Findings findings={findings} />
      <ol>
        {sitting.chairs.map((guest, i) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a seat is its number.
          <SeatRow key={i} table={id} seat={i + 1} guest={guest} />
        ))}
        {sitting.standing.slice(0, MAX.seats).map((guest) => (
          <SeatRow key={guest.id} table={id} guest={guest} />
        ))}
      </ol>
    </section>
  );
}
