import { formatLength, inches } from "../../geometry/length.ts";

import { InputError } from "../../plan/input-error.ts";
import { type Item, seatCountOf } from "../../plan/item.ts";
import { itemsOf, type Plan } from "../../plan/plan.ts";

/** With no `depth`, a round. */
export interface TableSize {
  width: number;
  depth?: number;
}

/** Tables of one size that are still to be had. */
export type Lot = TableSize & { count: number };

/** A chair takes this much of a straight edge. */
export const PLACE = inches(24);

/** The trade's rounds: their diameter, and their seats in comfort and at a squeeze. */
const ROUNDS = [
  { width: inches(48), seats: 6, tight: 6 },
  { width: inches(60), seats: 8, tight: 10 },
  { width: inches(72), seats: 10, tight: 12 },
  { width: inches(84), seats: 12, tight: 14 },
  { width: inches(96), seats: 14, tight: 16 },
];

/** A table of 1800 mm stands in for one of 6 ft. */
const SAME_SIZE = 40;

export const roundFor = (seats: number): number => (ROUNDS.find((round) => round.seats >= seats) ?? ROUNDS[4]).width;

export const seatsRound = (width: number, how: "seats" | "tight"): number =>
  ROUNDS.findLast((round) => round.width <= width + SAME_SIZE)?.[how] ?? 4;

export const seatsAlong = (length: number): number => Math.max(1, Math.floor((length + SAME_SIZE) / PLACE));

const isSameSize = (a: TableSize, b: TableSize): boolean =>
  Math.abs(a.width - b.width) <= SAME_SIZE && Math.abs((a.depth ?? 0) - (b.depth ?? 0)) <= SAME_SIZE;

/** A chair is taken away for each wheelchair. */
const chairsOf = (item: Item): number =>
  seatCountOf(item) - (item.type === "table" ? (item.wheelchairSeats?.length ?? 0) : 0);

/** Rounds under this are for standing at. */
const LEAST_DINING = 1000;

const kindOf = ({ width, depth }: TableSize): string =>
  depth ? "rectangular tables" : width < LEAST_DINING ? "cocktail tables" : "round tables";

/** The venue's stock, less what a plan already uses. */
export class Furniture {
  readonly chairs: number;
  readonly #lots: Lot[] | undefined;
  readonly #units: Plan["units"];

  constructor(plan: Plan) {
    const { tables, chairs = Infinity } = plan.venue?.stock ?? {};
    this.chairs = Math.max(0, chairs - plan.items.reduce((sum, item) => sum + chairsOf(item), 0));
    this.#units = plan.units;
    this.#lots = tables?.map((lot) => ({ ...lot }));
    for (const table of itemsOf(plan, "table")) {
      const lot = this.#lots?.find((one) => one.count > 0 && isSameSize(one, table));
      if (lot) lot.count--;
    }
  }

  has(size: TableSize): boolean {
    return this.#lots?.some((lot) => lot.count > 0 && isSameSize(lot, size)) ?? true;
  }

  /**
   * The tables to use in place of the `usual` size: the nearest in stock, then smaller ones of its kind for when that
   * runs out. With an `exact` width, that size alone.
   */
  tables(usual: TableSize, exact?: number): Lot[] {
    const wanted = { ...usual, width: exact ?? usual.width };
    if (!this.#lots) return [{ ...wanted, count: Infinity }];
    const miss = ({ width, depth = 0 }: Lot): number =>
      Math.abs(width - wanted.width) + Math.abs(depth - (wanted.depth ?? 0));
    const suits = (lot: Lot): boolean => !exact || Math.abs(lot.width - exact) <= SAME_SIZE;
    const lots = this.#lots
      .filter((lot) => lot.count > 0 && kindOf(lot) === kindOf(wanted) && suits(lot))
      .sort((a, b) => miss(a) - miss(b) || a.width - b.width);
    if (lots.length === 0) {
      const size = exact ? ` of ${formatLength(exact, this.#units)}` : "";
      throw new OutOfStock(`The venue's stock has no ${kindOf(wanted)}${size} to spare.`);
    }
    return lots.filter(({ width }) => width <= lots[0].width);
  }
}

export class OutOfStock extends InputError {}
