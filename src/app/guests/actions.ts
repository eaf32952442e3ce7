import type { Command } from "../../commands/dispatch.ts";
import type { GuestUpdate } from "../../commands/guests.ts";
import type { Guest } from "../../plan/people.ts";
import { idsOf } from "../ids.ts";
import { edit, notifyWithUndo } from "../store.ts";
import { showGuestDialog } from "./dialogs.ts";
import { nameOfGuests } from "./words.ts";

export const seatedAmong = (guests: Guest[]): Guest[] => guests.filter(({ table }) => table);

export const askWhereTo = (guests: Guest[]): void => showGuestDialog({ type: "move", ids: idsOf(guests) });

/** Pins those who are seated, unless all of them are pinned already. */
export function togglePin(guests: Guest[]): void {
  const seated = seatedAmong(guests);
  if (seated.length === 0) return;
  const type = seated.every(({ pinned }) => pinned) ? "unpin" : "pin";
  edit([{ type, ids: idsOf(seated) }], `${type === "pin" ? "Pin" : "Unpin"} ${nameOfGuests(seated)}`);
}

export function removeGuests(guests: Guest[]): void {
  const name = nameOfGuests(guests);
  const outcome = edit([{ type: "remove-guests", ids: idsOf(guests) }], `Remove ${name}`);
  if (outcome.ok) notifyWithUndo(`Removed ${name} from the list.`);
}

export function updateGuests(guests: Guest[], fieldsOf: (guest: Guest) => Omit<GuestUpdate, "id">): void {
  const command: Command = {
    type: "update-guests",
    guests: guests.map((guest) => ({ id: guest.id, ...fieldsOf(guest) })),
  };
  edit([command], `Edit ${nameOfGuests(guests)}`);
}
