import { Armchair, ArrowLeft, ArrowLeftRight, Circle, UserMinus } from "lucide-react";
import { type ReactElement, useState } from "react";
import { listed } from "../../../audit/words.ts";
import { nameOf } from "../../../plan/item.ts";
import type { Guest } from "../../../plan/people.ts";
import { bringIntoView } from "../../editor/bring-into-view.ts";
import { matches } from "../../editor/words.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { seatedAmong } from "../actions.ts";
import { chairOf, type Sitting } from "../chart.ts";
import { useChart } from "../current.ts";
import { closeGuestDialog } from "../dialogs.ts";
import { byRelevance, sortedBy, sortKey } from "../search.ts";
import { guestName, placeInWords, roomInWords } from "../words.ts";
import { type Option, Picker } from "./Picker.tsx";
import { placeGuests } from "./place.ts";
import { type Destination, placementOf } from "./placement.ts";

/** All that a drag can do, without one: a table and then a seat, or the name of someone to swap with. */
export function MoveDialog({ movers }: { movers: Guest[] }): ReactElement {
  const chart = useChart();
  const [tableId, setTableId] = useState<string>();
  const sitting = tableId === undefined ? undefined : chart.tables.get(tableId);
  const isSeated = seatedAmong(movers).length > 0;

  const moveTo = (destination: Destination) => (): void => {
    if (!placeGuests(movers, destination, { confirming: true })) return;
    closeGuestDialog();
    const table = destination !== "list" && chart.tables.get(destination.table)?.table;
    if (table) bringIntoView([table]);
  };

  function places(search: string): Option[] {
    const tables = [...chart.tables.values()].filter(({ table }) => table.seats && matches(nameOf(table), search));
    const toTables = sortedBy(tables, ({ table }) => sortKey(nameOf(table))).map((each) => ({
      icon: Circle,
      label: nameOf(each.table),
      detail: roomInWords(each),
      choose: () => setTableId(each.table.id),
    }));
    if (search.trim() === "") {
      const unseat = { icon: UserMinus, label: "No table", detail: "Stays on the list", choose: moveTo("list") };
      return isSeated ? [...toTables, unseat] : toTables;
    }
    const moving = new Set(movers);
    const others = [...chart.guests.values()].filter((guest) => !moving.has(guest) && chairOf(chart, guest));
    const swaps = byRelevance(chart, others, search).map((guest) => ({
      icon: ArrowLeftRight,
      label: `${isSeated ? "Swap with" : "In place of"} ${guestName(guest)}`,
      detail: placeInWords(chart, guest),
      choose: moveTo({ table: guest.table as string, seat: chairOf(chart, guest) }),
    }));
    return [...toTables, ...swaps];
  }

  function seats(at: Sitting, search: string): Option[] {
    const { id: table } = at.table;
    const anywhere = { icon: Circle, label: "Any seat", detail: roomInWords(at), choose: moveTo({ table }) };
    const each = at.chairs.map((guest, i) => ({
      icon: guest ? ArrowLeftRight : Armchair,
      label: `Seat ${i + 1}`,
      detail: guest ? guestName(guest) : "Free",
      choose: moveTo({ table, seat: i + 1 }),
    }));
    const offersAny = !search.trim() && placementOf(chart, movers, { table }).commands.length > 0;
    return offersAny ? [anywhere, ...each] : each.filter(({ label, detail }) => matches(`${label} ${detail}`, search));
  }

  const title = `${isSeated ? "Move" : "Seat"} ${listed(movers.map(guestName), 2)}`;
  if (!sitting) {
    return (
      <Dialog title={title} onClose={closeGuestDialog}>
        <Picker key="tables" label="A table, or a name to swap with" optionsFor={places} />
      </Dialog>
    );
  }
  const back = (
    <Button icon={ArrowLeft} onClick={() => setTableId(undefined)}>
      Other tables
    </Button>
  );
  return (
    <Dialog
      title={`${title} ${isSeated ? "to" : "at"} ${nameOf(sitting.table)}`}
      onClose={closeGuestDialog}
      actions={back}
    >
      <Picker key="seats" label="A seat" optionsFor={(search) => seats(sitting, search)} />
    </Dialog>
  );
}
