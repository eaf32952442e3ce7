import { DETAILED, showsChairs } from "../../../drawing/looks/seats.ts";
import { chairWidthOf, isTable, seatPitchOf } from "../../../drawing/looks/table.ts";
import type { Style } from "../../../drawing/pen.ts";
import type { Figure } from "../../../drawing/scene.ts";
import { badge } from "../../../drawing/symbols.ts";
import { write } from "../../../drawing/text.ts";
import { boxesMeet } from "../../../geometry/box.ts";
import { add, type Point, step } from "../../../geometry/point.ts";
import type { Seat } from "../../../plan/items/kind.ts";
import type { Table } from "../../../plan/items/table.ts";
import type { Guest } from "../../../plan/people.ts";
import type { Pen } from "../../canvas/paint/pen.ts";
import type { Chart } from "../chart.ts";
import type { Colouring, Mark } from "../colouring.ts";
import { type Conflicts, isConflict } from "../conflicts.ts";
import { guestName } from "../words.ts";
import { type Card, cardFor, paintCard, writeName } from "./name-card.ts";
import { stamp } from "./stamp.ts";

function initialsOf(guest: Guest): string {
  const [first, ...rest] = guestName(guest).match(/(?<=^|\s)[\p{L}\p{N}]/gu) ?? [];
  return `${first ?? ""}${rest.at(-1) ?? ""}`;
}

/** In pixels: how wide a chair must be to hold initials and to carry badges. */
const LETTERED = 17;

function paintSitter(pen: Pen, guest: Guest, { at }: Seat, pixels: number, mark?: Mark): void {
  const { "ink-soft": soft, floor, ink, accent } = pen.colours;
  if (mark) {
    stamp(pen, mark, at, Math.max(5, Math.min(pixels * 0.95, 6 + pixels / 2)));
  } else if (pixels < DETAILED) {
    const [x, y] = pen.pixel(at);
    pen.context.fillStyle = ink;
    pen.context.fillRect(x - pixels * 0.4, y - pixels * 0.4, pixels * 0.8, pixels * 0.8);
  } else {
    pen.dot(at, pixels * (pixels < LETTERED ? 0.36 : 0.5), { fill: soft });
    if (pixels >= LETTERED)
      write(pen, [initialsOf(guest)], pen.pixel(at), { size: Math.floor(pixels * 0.48), colour: floor });
  }
  if (pixels >= DETAILED && guest.wheelchair) {
    badge(pen, "wheelchair", add(at, [(-0.5 * pixels) / pen.zoom, (-0.5 * pixels) / pen.zoom]), 12, accent);
  }
}

/** The name goes on the chair, and the mark on the table in front of it, like a place setting. */
function paintNamed(pen: Pen, guest: Guest, { at, facing }: Seat, card: Card, inward: number, mark?: Mark): void {
  const { surface, "ink-soft": soft, accent } = pen.colours;
  paintCard(pen, at, card, { fill: surface, stroke: mark?.colour ?? soft, dash: guest.seat ? undefined : [3, 2] });
  writeName(pen, at, card, guestName(guest));
  if (mark) stamp(pen, mark, step(at, facing, inward), card.size + 2);
  const corner = (side: number): Point =>
    add(at, [(side * (card.width / 2 - 3)) / pen.zoom, -(card.height / 2 + 2) / pen.zoom]);
  if (guest.pinned) badge(pen, "pin", corner(1), card.size + 3, soft);
  if (guest.wheelchair) badge(pen, "wheelchair", corner(-1), card.size + 3, accent);
}

/** Who would take an empty seat, if it is large enough to say. */
export function paintNewcomer(pen: Pen, figure: Figure<Table>, seat: number, guest: Guest): void {
  const { at } = figure.seats()[seat - 1];
  const { surface, proposed } = pen.colours;
  const card = cardFor(seatPitchOf(figure) * pen.zoom);
  const pixels = chairWidthOf(figure) * pen.zoom;
  if (card) {
    paintCard(pen, at, card, { fill: surface });
    writeName(pen, at, card, guestName(guest), proposed);
  } else if (pixels >= LETTERED) {
    pen.dot(at, pixels * 0.62, { fill: surface });
    write(pen, [initialsOf(guest)], pen.pixel(at), { size: Math.floor(pixels * 0.48), colour: proposed });
  }
}

/** Draws round one seat, or round the name that is on it. */
export function ringSeat(pen: Pen, figure: Figure<Table>, seat: number, style: Style): void {
  const { at } = figure.seats()[seat - 1];
  const card = cardFor(seatPitchOf(figure) * pen.zoom);
  if (card) paintCard(pen, at, card, style, 1.5);
  else pen.dot(at, Math.max(4, chairWidthOf(figure) * pen.zoom * 0.62 + 1), style);
}

/** Everyone at these of a plan's figures: as dots from afar, then with initials, and by name from close by. */
export function paintGuests(pen: Pen, figures: Figure[], chart: Chart, colouring?: Colouring): void {
  for (const figure of figures.filter(isTable)) {
    const chairs = chart.tables.get(figure.item.id)?.chairs;
    if (!chairs?.some(Boolean) || !showsChairs(pen, figure.chairDepth) || !boxesMeet(figure.box, pen.visible)) continue;
    const card = cardFor(seatPitchOf(figure) * pen.zoom);
    const pixels = chairWidthOf(figure) * pen.zoom;
    const inward = card ? Math.max(figure.chairDepth / 2, card.width / 2 / pen.zoom) + card.size / pen.zoom : 0;
    for (const [i, seat] of figure.seats().entries()) {
      const guest = chairs[i];
      if (guest && card) paintNamed(pen, guest, seat, card, inward, colouring?.markOf(guest));
      else if (guest) paintSitter(pen, guest, seat, pixels, colouring?.markOf(guest));
    }
  }
}

/** A ring round each guest whom a conflict concerns. The findings' own overlay marks their tables. */
export function paintConflicts(pen: Pen, figures: Figure[], chart: Chart, conflicts: Conflicts): void {
  for (const figure of figures.filter(isTable)) {
    if (!conflicts.byTable.has(figure.item.id) || !showsChairs(pen, figure.chairDepth)) continue;
    for (const [i, guest] of chart.tables.get(figure.item.id)?.chairs.entries() ?? []) {
      const worst = guest && conflicts.byGuest.get(guest.id)?.find(isConflict);
      if (worst) ringSeat(pen, figure, i + 1, { stroke: pen.colours[worst.level], width: 2 });
    }
  }
}
