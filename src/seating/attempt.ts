import type { Guest } from "../plan/people.ts";
import type { Board } from "./board.ts";
import { type Brief, type Chart, unseatedUnlessPinned } from "./brief.ts";
import { SeatChooser } from "./choose-seats.ts";
import { chooseTables } from "./choose-tables.ts";
import { compile, type Quota } from "./compile.ts";
import type { Effort } from "./effort.ts";
import { polish } from "./polish.ts";
import type { Unit } from "./unit.ts";

/** The most work spent on preferences and evenness. */
const POLISHING = 40_000_000;

/** A place for everyone, with a number of moves that no seating can beat; or that there is none, or none was found. */
export type Attempt = { chart: Chart; least: number } | "impossible" | "unknown";

/**
 * Chooses tables, then seats. Where some guests turn out not to fit round a table, that becomes one more rule about
 * tables, and it tries again.
 */
export function attempt(brief: Brief, effort: Effort): Attempt {
  const chooser = new SeatChooser(brief);
  const quotas = wheelchairQuotas(brief);
  // A table that was given up on may have had an order, so what follows from avoiding it proves nothing.
  let [proving, least] = [true, 0];
  while (effort.left > 0) {
    const board = compile(brief, quotas);
    effort.spend(100 * (brief.guests.length + brief.demands.length + quotas.length) + 10 * board.tables.length);
    const tabling = chooseTables(board, effort);
    if (typeof tabling === "string") return proving ? tabling : "unknown";
    if (proving) least = tabling.least;
    polish(board, effort.portion(Math.min(POLISHING, effort.left / 2)));

    const chart: Chart = new Map();
    const known = quotas.length;
    for (const [number, table] of brief.venue.tables.entries()) {
      const units = board.sitting[number].toSorted((a, b) => a.index - b.index);
      const order = chooser.order(table, guestsOf(units), effort);
      if (typeof order !== "string") for (const [id, seat] of order) chart.set(id, { table: table.id, seat });
      else quotas.push(misfit(brief, board, number, chooser, effort));
      proving &&= order !== "unknown";
    }
    if (quotas.length === known) return { chart, least };
  }
  return "unknown";
}

const guestsOf = (units: Unit[]): Guest[] => units.flatMap(({ guests }) => guests);

function wheelchairQuotas({ guests, venue, wheelchairSeats }: Brief): Quota[] {
  const users = guests.filter(({ wheelchair }) => wheelchair).map(({ id }) => id);
  const most = venue.tables.map(({ id }) => wheelchairSeats.get(id)?.length ?? 0);
  return users.length > 1 ? [{ guests: users, most }] : [];
}

/** Finds a few of a table's guests who cannot be ordered round it, and keeps them from all meeting at any such table. */
function misfit({ venue }: Brief, board: Board, number: number, chooser: SeatChooser, effort: Effort): Quota {
  const fails = (table: number, units: Unit[]): boolean =>
    guestsOf(units).length > board.seats[table] ||
    chooser.order(venue.tables[table], guestsOf(units), effort) === "impossible";
  let units = board.sitting[number].filter(({ guests }) => guests.some((guest) => chooser.isParticular(guest)));
  for (const unit of units) {
    const others = units.filter((other) => other !== unit);
    if (fails(number, others)) units = others;
  }
  const guests = guestsOf(units).map(({ id }) => id);
  return { guests, most: board.tables.map((table) => guests.length - Number(table === number || fails(table, units))) };
}

/** Whether a brief can be met at all, whoever has to move. */
export function isPossible(brief: Brief, effort: Effort): boolean | undefined {
  const demands = brief.demands.filter(({ rule }) => !rule.weight);
  const outcome = attempt({ ...brief, guests: brief.guests.map(unseatedUnlessPinned), demands }, effort);
  return outcome === "unknown" ? undefined : outcome !== "impossible";
}
