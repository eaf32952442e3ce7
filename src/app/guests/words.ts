import { nameOf } from "../../plan/item.ts";
import type { Guest } from "../../plan/people.ts";
import { counted } from "../editor/words.ts";
import { type Chart, everyoneAt, type Sitting, sittingOf } from "./chart.ts";

export const REPLIES = { attending: "Attending", maybe: "Maybe", declined: "Declined" };
export const NO_REPLY = "No reply yet";

export const guestName = ({ name }: Guest): string => name.trim() || "Unnamed guest";

/** "Rose Menon", or "3 guests". */
export const nameOfGuests = (guests: Guest[]): string =>
  guests.length === 1 ? guestName(guests[0]) : counted(guests.length, "guest");

/** "Table 4, seat 2". */
export function placeInWords(chart: Chart, guest: Guest): string {
  const sitting = sittingOf(chart, guest);
  if (!sitting) return guest.rsvp === "declined" ? REPLIES.declined : "No table yet";
  return `${nameOf(sitting.table)}, ${guest.seat ? `seat ${guest.seat}` : "any seat"}`;
}

/** "2 of 10 free". */
export function roomInWords(sitting: Sitting): string {
  const free = sitting.chairs.length - everyoneAt(sitting).length;
  return free < 0 ? `${-free} too many` : free === 0 ? "Full" : `${free} of ${sitting.chairs.length} free`;
}
