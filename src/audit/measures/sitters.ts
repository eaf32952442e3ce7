import { between, distance, type Point, scale } from "../../geometry/point.ts";
import { placed } from "../../geometry/shape.ts";
import { type Item, nameOf, seatCountOf, seatsOf } from "../../plan/item.ts";
import { blockSize, type Chairs } from "../../plan/items/chairs.ts";
import type { Seat } from "../../plan/items/kind.ts";
import { spotBehind } from "../../routes/place.ts";
import { centreAt, partOf } from "../../routes/rim.ts";
import type { Survey } from "../survey.ts";
import { type Spot, spotsRound } from "./spots.ts";
import { withShortSqueezes } from "./squeezes.ts";

/** One seat at a table, or one row of chairs. */
export interface Sitter {
  item: Item;
  /** The seat's or the row's number, from 1. */
  number: number;
  inRow: boolean;
  at: Point;
  people: number;
  /** Behind a seat; or the two ends of a row. */
  spots: Spot[];
  /** The walk before the spot: from the middle of the chair, or the length of the row. */
  lead: number;
}

/** Up to this many chairs in a lone row are just chairs, each reached from its front. */
const LOOSE_CHAIRS = 4;

/** Seats and rows beyond which following each person out would take minutes. */
const MOST_SITTERS = 200_000;

export const sitterName = ({ item, number, inRow }: Sitter): string =>
  `${inRow ? "row" : "seat"} ${number} ${item.type === "table" ? "at" : "of"} ${nameOf(item)}`;

/** Everyone who sits, wheelchair users aside, and how they get away from their seats. */
export function sitters(survey: Survey): Sitter[] {
  const seated = survey.site.items.filter((item) => seatCountOf(item) > 0);
  if (seated.reduce((sum, item) => sum + (item.type === "chairs" ? item.rows : seatCountOf(item)), 0) > MOST_SITTERS) {
    throw new RangeError(`there are over ${MOST_SITTERS} seats and rows to follow`);
  }
  const all = seated.flatMap((item) => (item.type === "chairs" ? inChairs(survey, item) : atTable(survey, item)));
  return survey.pack.accessway && !survey.isStrict("accessway") ? withShortSqueezes(survey, all) : all;
}

function atTable(survey: Survey, item: Item): Sitter[] {
  const { chairDepth, wheelchairSeats } = survey.site;
  const { rims, at } = spotsRound(survey, item);
  const wheeled = wheelchairSeats.get(item.id) ?? [];
  return seatsOf(item, chairDepth)
    .map((seat, i) => ({
      item,
      number: i + 1,
      inRow: false,
      at: seat.at,
      people: 1,
      spots: [at(spotBehind(rims, seat))],
      lead: chairDepth / 2,
    }))
    .filter(({ number }) => !wheeled.includes(number));
}

/** A front row that is open to an aisle is as many single seats. Any other row is left by its ends. */
function inChairs(survey: Survey, item: Chairs): Sitter[] {
  const { rims, at } = spotsRound(survey, item);
  const [, right, , left] = rims;
  const frontSeats = seatsOf({ ...item, ...frontRowOf(item) }, 0);
  const inFront = (seat: Seat): Spot => at(spotBehind(rims, { at: seat.at, facing: scale(seat.facing, -1) }));
  const front = frontSeats.map((seat, i) => ({
    item,
    number: i + 1,
    inRow: false,
    at: seat.at,
    people: 1,
    spots: [inFront(seat)],
    lead: item.seatDepth / 2,
  }));
  const isOpen = (item.rows === 1 && item.perRow <= LOOSE_CHAIRS) || front.every(({ spots }) => spots[0].onAisle);
  const rows = Array.from({ length: item.rows }, (_, row): Sitter => {
    const back = row * (item.seatDepth + item.rowGap) + item.seatDepth / 2;
    const ends = [partOf(left, left.to - back, left.to - back), partOf(right, back, back)];
    const [a, b] = ends.map((end) => centreAt(end, end.from, 0));
    return {
      item,
      number: row + 1,
      inRow: true,
      at: between(a, b),
      people: item.perRow,
      spots: ends.map(at),
      lead: distance(a, b),
    };
  });
  return isOpen ? [...front, ...rows.slice(1)] : rows;
}

function frontRowOf(item: Chairs): Pick<Chairs, "rows" | "x" | "y"> {
  const [x, y] = placed(item, [0, (item.seatDepth - blockSize(item)[1]) / 2]);
  return { rows: 1, x, y };
}
