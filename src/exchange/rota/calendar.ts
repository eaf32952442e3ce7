import ical, { ICalEventStatus } from "ical-generator";
import type { Duty } from "./duties.ts";

export interface Booking {
  duty: Duty;
  /** The same in every publication, so that a calendar updates the event and does not add another. */
  uid: string;
  start: Date;
  end: Date;
  cancelled: boolean;
}

interface Heading {
  /** The plan's name. */
  venue: string;
  note: string;
  issuedAt: Date;
  /** How many publications came before. */
  sequence: number;
}

/** An iCalendar file. Its times are in UTC, which every calendar shows rightly whatever the clocks do. */
export function calendarOf(bookings: Booking[], { venue, note, issuedAt, sequence }: Heading): string {
  const events = bookings.map(({ duty: { role, place, breakMinutes }, uid, start, end, cancelled }) => ({
    id: uid,
    sequence,
    stamp: issuedAt,
    start,
    end,
    summary: `${cancelled ? "Cancelled: " : ""}${[role, venue].filter(Boolean).join(", ")}`,
    location: place,
    description: cancelled
      ? undefined
      : [breakMinutes > 0 && `Break: ${breakMinutes} minutes.`, note].filter(Boolean).join("\n\n") || undefined,
    status: cancelled ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED,
  }));
  return `${ical({ prodId: "//Floorproof//Rota//EN", events }).toString()}\r\n`;
}
