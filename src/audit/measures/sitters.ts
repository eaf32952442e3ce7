import { between, distance, scale } from "../../geometry/point.ts";
import { placed } from "../../geometry/shape.ts";
import { type Item, nameOf, seatCountOf, seatsOf } from "../../plan/item.ts";
import { blockSize, type Chairs } from "../../plan/items/chairs.ts";
import type { Seat } from "../../plan/items/kind.ts";
import { spotBehind } from "../../routes/place.ts";
import { centreAt, partOf, type Rim } from "../../routes/rim.ts";
import type { Survey } from "../survey.ts";
import { type EdgePlace, type Spot, spotsRound } from "./spots.ts";
import { withShortSqueezes } from "./squeezes.ts";
import type { Walker } from "./walkers.ts";

/** One seat, or one row of chairs. */
export interface Sitter extends Walker {
  item: Item;
  /** The seat's or the row's number, from 1. */
  number: number;
  spots: Spot<EdgePlace>[];
}

/** Seats and rows beyond which following each person out would take minutes. */
const MOST_SITTERS = 200_000;

/** Up to four chairs in a lone row are just chairs, each reached from its front. */
export const isRows = (item: Item): boolean => item.type === "chairs" && (item.rows > 1 || item.perRow > 4);

/** Everyone who sits, wheelchair users aside, and how they get away from their seats. */
export function sitters(survey: Survey): Sitter[] {
  const seated = survey.site.items.filter((item) => seatCountOf(item) > 0);
  if (seated.reduce((sum, item) => sum + (item.type === "chairs" ? item.rows : seatCountOf(item)), 0) > MOST_SITTERS) {
    throw new RangeError(`there are over ${MOST_SITTERS} seats and rows to follow`);
  }
  const all = seated.flatMap((item) => (item.type === "chairs" ? inChairs(survey, item) : atTable(survey, item)));
  return survey.pack.accessway && !survey.isStrict("accessway") ? withShortSqueezes(survey, all) : all;
}

const inSeat = (item: Item, number: number, { at }: Seat, spot: Spot<EdgePlace>, depth: number): Sitter => ({
  kind: "seat",
  owner: item.id,
  name: () => `seat ${number} ${item.type === "table" ? "at" : "of"} ${nameOf(item)}`,
  at,
  people: 1,
  amongRows: isRows(item),
  spots: [spot],
  lead: depth / 2,
  item,
  number,
});

function atTable(survey: Survey, item: Item): Sitter[] {
  const { chairDepth, wheelchairSeats } = survey.site;
  const { rims, at } = spotsRound(survey, item);
  const wheeled = wheelchairSeats.get(item.id) ?? [];
  return seatsOf(item, chairDepth)
    .map((seat, i) => inSeat(item, i + 1, seat, at(spotBehind(rims, seat)), chairDepth))
    .filter(({ number }) => !wheeled.includes(number));
}

/** A front row that is open to an aisle is as many single seats. Any other row is left by its ends. */
function inChairs(survey: Survey, item: Chairs): Sitter[] {
  const { rims, at } = spotsRound(survey, item);
  const [, right, , left] = rims;
  const front = seatsOf({ ...item, ...frontRowOf(item) }, 0).map((seat, i) => {
    const ahead = spotBehind(rims, { at: seat.at, facing: scale(seat.facing, -1) });
    return inSeat(item, i + 1, seat, at(ahead), item.seatDepth);
  });
  const sides = [
    (back: number): Rim => partOf(left, left.to - back, left.to - back),
    (back: number): Rim => partOf(right, back, back),
  ];
  const rows = Array.from({ length: item.rows }, (_, row): Sitter => {
    const start = row * (item.seatDepth + item.rowGap);
    const middle = start + item.seatDepth / 2;
    const [a, b] = sides.map((side) => centreAt(side(middle), side(middle).from, 0));
    // People leave by the gap in front of their row. The first row's gap lies outside the block, and so off its edge.
    const ends = sides.map((side) => {
      const spot = at(side(row === 0 ? middle : start - item.rowGap / 2));
      const corner = row === 0 && !spot.onAisle ? at(side(0)) : spot;
      return corner.onAisle ? corner : spot;
    });
    return {
      kind: "row",
      owner: item.id,
      name: () => `row ${row + 1} of ${nameOf(item)}`,
      at: between(a, b),
      people: item.perRow,
      amongRows: true,
      spots: ends,
      lead: distance(a, b),
      item,
      number: row + 1,
    };
  });
  const isFrontOpen = !isRows(item) || front.every(({ spots }) => spots[0].onAisle);
  return isFrontOpen ? [...front, ...rows.slice(1)] : rows;
}

function frontRowOf(item: Chairs): Pick<Chairs, "rows" | "x" | "y"> {
  const [x, y] = placed(item, [0, (item.seatDepth - blockSize(item)[1]) / 2]);
  return { rows: 1, x, y };
}
