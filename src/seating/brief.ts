import { demandsOf, type RuleDemand } from "../audit/seating-rules/kinds.ts";
import { Venue } from "../audit/seating-rules/venue.ts";
import { Survey } from "../audit/survey.ts";
import { wheelchairSeats } from "../audit/wheelchair-seats.ts";
import type { Guest } from "../plan/people.ts";
import type { Plan } from "../plan/plan.ts";

/** A seating problem. Taking guests, pins or demands out of one gives another. */
export interface Brief {
  venue: Venue;
  /** Those to be seated, in order of id. A demand says nothing about anyone else that it names. */
  guests: Guest[];
  demands: RuleDemand[];
  /** The seat numbers that a wheelchair can use, by table. */
  wheelchairSeats: Map<string, number[]>;
}

export function briefOf(plan: Plan): Brief {
  const venue = new Venue(plan);
  const needsRoutes = venue.guests.some(({ wheelchair }) => wheelchair);
  return {
    venue,
    guests: venue.guests,
    demands: [...demandsOf(venue)],
    // Measured in the empty room, as the wheelchairs that stand in it now may all be moved.
    wheelchairSeats: needsRoutes ? wheelchairSeats(new Survey({ ...plan, guests: [] })) : new Map(),
  };
}

export interface Place {
  table: string;
  seat: number;
}

/** Everyone's place, by guest id. */
export type Chart = Map<string, Place>;

export const isPinned = ({ pinned, table }: Guest): boolean => pinned === true && table !== undefined;

export const unseatedUnlessPinned = (guest: Guest): Guest =>
  guest.table === undefined || guest.pinned ? guest : { ...guest, table: undefined, seat: undefined };

/** The plan with everyone at their place in the chart, and nobody else at any. Unchanged guests keep their identity. */
export function seatedAs(plan: Plan, chart: Chart): Plan {
  const guests = plan.guests?.map((guest) => {
    const place = chart.get(guest.id);
    if (place?.table === guest.table && place?.seat === guest.seat) return guest;
    if (place) return { ...guest, ...place };
    const { table: _table, seat: _seat, ...rest } = guest;
    return rest;
  });
  return guests ? { ...plan, guests } : plan;
}

/** The ids of those who had a table and are given another. */
export const movedBy = (guests: Guest[], chart: Chart): string[] =>
  guests.filter(({ id, table }) => table && table !== (chart.get(id)?.table ?? table)).map(({ id }) => id);
