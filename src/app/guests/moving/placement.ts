import { counted } from "../../../audit/words.ts";
import type { Command } from "../../../commands/dispatch.ts";
import type { Place } from "../../../commands/seat.ts";
import { nameOf } from "../../../plan/item.ts";
import type { Guest } from "../../../plan/people.ts";
import { type Chart, chairOf, everyoneAt, type Sitting } from "../chart.ts";
import { nameOfGuests } from "../words.ts";

/** A table, or one seat at it. */
export type Spot = Omit<Place, "guest">;

/** `list` is no table at all. */
export type Destination = Spot | "list";

/** What putting guests somewhere by hand would do. */
export interface Placement {
  /** Empty if it is refused, or would change nothing. */
  commands: Command[];
  /** What will happen, or why nothing will, for beside the pointer. */
  outcome: string;
  refused?: boolean;
  /** For undo and screen readers. */
  label: string;
  places: Place[];
  /** Those who lose their place to someone who had none to give them. */
  ousted: Guest[];
}

const nothing = (outcome: string, refused = false): Placement => ({
  commands: [],
  outcome,
  refused,
  label: outcome,
  places: [],
  ousted: [],
});

function placed(places: Place[], ousted: Guest[], words: Pick<Placement, "outcome" | "label">): Placement {
  const commands: Command[] = [
    { type: "seat", places },
    { type: "pin", ids: places.map(({ guest }) => guest) },
  ];
  if (ousted.length > 0) commands.unshift({ type: "unseat", ids: ousted.map(({ id }) => id) });
  return { commands, places, ousted, ...words };
}

function noRoom({ table }: Sitting, free: number, movers: Guest[]): Placement {
  const room = free > 0 ? `has room for ${free}, not ${movers.length}` : table.seats ? "is full" : "has no seats";
  return nothing(`${nameOf(table)} ${room}.`, true);
}

function toList(movers: Guest[]): Placement {
  const seated = movers.filter(({ table }) => table);
  if (seated.length === 0) return nothing("No table yet");
  const commands: Command[] = [{ type: "unseat", ids: seated.map(({ id }) => id) }];
  return { ...nothing("Unseat"), commands, label: `Unseat ${nameOfGuests(seated)}` };
}

/** They are held to the table alone, which leaves the solver to choose their seats. */
function toTable(sitting: Sitting, movers: Guest[]): Placement {
  const { id: table } = sitting.table;
  const name = nameOf(sitting.table);
  const arriving = movers.filter((guest) => guest.table !== table).length;
  if (arriving === 0) return nothing(`Already at ${name}`);
  const free = sitting.chairs.length - everyoneAt(sitting).length;
  if (free < arriving) return noRoom(sitting, free + movers.length - arriving, movers);
  const places = movers.map(({ id, table: from, seat }) => ({ guest: id, table, ...(from === table && { seat }) }));
  return placed(places, [], { outcome: name, label: `Seat ${nameOfGuests(movers)} at ${name}` });
}

/**
 * From a free seat, they take the free ones clockwise. From a taken seat, they take a run of seats, and whoever sat
 * there gets the places that they left.
 */
function toSeat(chart: Chart, sitting: Sitting, seat: number, movers: Guest[]): Placement {
  const { chairs, table } = sitting;
  const moving = new Set(movers);
  const isFree = (number: number): boolean => !chairs[number - 1] || moving.has(chairs[number - 1] as Guest);
  const clockwise = chairs.map((_, i) => ((seat - 1 + i) % chairs.length) + 1);
  const seats = (isFree(seat) ? clockwise.filter(isFree) : clockwise).slice(0, movers.length);
  if (seats.length < movers.length) return noRoom(sitting, seats.length, movers);
  if (movers.every((guest, i) => guest.table === table.id && guest.seat === seats[i])) return nothing("Already there");

  const displaced = seats.filter((number) => !isFree(number)).map((number) => chairs[number - 1] as Guest);
  const vacated = movers
    .flatMap((guest) => (guest.table ? { table: guest.table, seat: chairOf(chart, guest) } : []))
    .filter((spot) => spot.table !== table.id || !seats.includes(spot.seat ?? 0));
  const places = [
    ...movers.map(({ id }, i) => ({ guest: id, table: table.id, seat: seats[i] })),
    ...displaced.slice(0, vacated.length).map(({ id }, i) => ({ guest: id, ...vacated[i] })),
  ];
  const [who, others] = [nameOfGuests(movers), nameOfGuests(displaced)];
  const where = `${nameOf(table)}, ${seats.length > 1 ? `${counted(seats.length, "seat")} from` : "seat"} ${seat}`;
  const words =
    displaced.length === 0
      ? { outcome: where, label: `Seat ${who} at ${where}` }
      : vacated.length === 0
        ? { outcome: `Take the place of ${others}`, label: `Seat ${who} in place of ${others}` }
        : { outcome: `Swap with ${others}`, label: `Swap ${who} with ${others}` };
  return placed(places, displaced.slice(vacated.length), words);
}

/** Everyone whom a person places is pinned, both sides of a swap included. The first of `movers` leads. */
export function placementOf(chart: Chart, movers: Guest[], destination: Destination): Placement {
  if (destination === "list") return toList(movers);
  const sitting = chart.tables.get(destination.table);
  if (!sitting) return nothing("That table is no longer in the plan.", true);
  return destination.seat ? toSeat(chart, sitting, destination.seat, movers) : toTable(sitting, movers);
}
