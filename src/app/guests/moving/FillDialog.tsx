import { User } from "lucide-react";
import type { ReactElement } from "react";
import { nameOf } from "../../../plan/item.ts";
import type { Table } from "../../../plan/items/table.ts";
import { needsSeat } from "../../../plan/people.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { useChart } from "../current.ts";
import { closeGuestDialog } from "../dialogs.ts";
import { byRelevance } from "../search.ts";
import { guestName, placeInWords } from "../words.ts";
import { type Option, Picker } from "./Picker.tsx";
import { placeGuests } from "./place.ts";

/** Chooses someone for a free seat. Those with no table are offered first, and a search finds anyone. */
export function FillDialog({ table, seat }: { table: Table; seat: number }): ReactElement {
  const chart = useChart();
  function people(search: string): Option[] {
    const everyone = [...chart.guests.values()].filter(needsSeat);
    const waiting = everyone.filter((guest) => !guest.table);
    return byRelevance(chart, search.trim() || waiting.length === 0 ? everyone : waiting, search).map((guest) => ({
      icon: User,
      label: guestName(guest),
      detail: placeInWords(chart, guest),
      choose: () => placeGuests([guest], { table: table.id, seat }) && closeGuestDialog(),
    }));
  }
  return (
    <Dialog title={`Who has seat ${seat} at ${nameOf(table)}?`} onClose={closeGuestDialog}>
      <Picker label="A name" optionsFor={people} />
    </Dialog>
  );
}
