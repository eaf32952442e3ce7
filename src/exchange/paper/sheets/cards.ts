import { type Box, boxCentre, sidesOf } from "../../../geometry/box.ts";
import { type Point, rotate } from "../../../geometry/point.ts";
import { numberInLabel, numberOf } from "../../../plan/fresh.ts";
import { itemsOf, type Plan } from "../../../plan/plan.ts";
import { EXPORT_KINDS } from "../../export/kinds.ts";
import { inListOrder } from "../../setting-out/furniture.ts";
import { bodyOf, type Press } from "../edition.ts";
import { Flow } from "../flow.ts";
import { blankPage, boxAt, HAIRLINE, INKS, type Mark, type Page, panel, rule, type TextMark } from "../page.ts";
import { MM } from "../sizes.ts";
import { type Lettering, textAt, wrap } from "../type/text.ts";
import type { Typesetter } from "../type/typesetter.ts";
import { guestName, NO_GUESTS, sittingsOf, tableName } from "./seated.ts";

const PLACE_CARDS_TITLE = EXPORT_KINDS["place-cards"].title;
const TABLE_NUMBERS_TITLE = EXPORT_KINDS["table-numbers"].title;

/** Before it is folded, in points. */
const CARD = { width: 90 * MM, height: 80 * MM };
const TIGHT = 1.2;

/** All of a text in the middle of a box, as large as it can be up to its `size` with no word broken. */
function fitted(type: Typesetter, text: string, box: Box, lettering: Lettering): TextMark[] {
  const [width, height] = sidesOf(box);
  const [x, y] = boxCentre(box);
  const widest = text.split(" ").reduce((most, word) => Math.max(most, type.widthOf(word, lettering.bold)), 0);
  let size = Math.max(Math.min(lettering.size, 11), Math.min(lettering.size, (width - 0.1) / widest));
  const linesAt = (): ReturnType<typeof wrap> => wrap(type, text, width, { ...lettering, size });
  while (linesAt().length * size * TIGHT > height) size *= 0.92;
  return linesAt().map((line, i, { length }) =>
    textAt(line, [x, y + size * (0.36 + (i - (length - 1) / 2) * TIGHT)], { ...lettering, size, align: "centre" }),
  );
}

/** A band of a card's face, between two shares of its height. */
type Band = [text: string, from: number, to: number, lettering: Lettering];

/** A card to cut out and fold into a tent. Its upper half is upside down, so that both faces read when it stands. */
function tent(type: Typesetter, card: Box, bands: Band[]): Mark[] {
  const centre: Point = boxCentre(card);
  const [half, inset] = [card.maxY - centre[1], 0.07 * (card.maxX - card.minX)];
  const front = bands.flatMap(([text, from, to, lettering]) => {
    const band = {
      minX: card.minX + inset,
      maxX: card.maxX - inset,
      minY: centre[1] + from * half,
      maxY: centre[1] + to * half,
    };
    return text ? fitted(type, text, band, lettering) : [];
  });
  const back = front.map((mark) => ({ ...mark, at: rotate(mark.at, 180, centre), turn: 180 }));
  const fold = rule(
    [
      [card.minX, centre[1]],
      [card.maxX, centre[1]],
    ],
    { ...HAIRLINE, dash: [1, 4] },
  );
  return [panel(card, { stroke: HAIRLINE }), fold, ...front, ...back];
}

function emptyPages(press: Press, title: string, why: string): Page[] {
  const flow = new Flow(press, title);
  flow.paragraph(why);
  return flow.pages;
}

/** In order of table and seat, so that the pile can be laid in one walk round the room. */
export function placeCards(press: Press, plan: Plan): Page[] {
  const cards = sittingsOf(plan).flatMap(({ table, title, guests }) =>
    guests.map((guest): Band[] => [
      [guestName(guest), 0.14, 0.7, { size: 23 }],
      [
        [table && title, guest.seat && `Seat ${guest.seat}`, guest.meal].filter(Boolean).join(" · "),
        0.72,
        0.9,
        { size: 8.5, colour: INKS["ink-soft"] },
      ],
    ]),
  );
  if (cards.length === 0) return emptyPages(press, PLACE_CARDS_TITLE, NO_GUESTS);
  const gridOn = (page: Page): { page: Page; across: number; down: number; middle: Point } => {
    const body = bodyOf(page);
    const [across, down] = [(body.maxX - body.minX) / CARD.width, (body.maxY - body.minY) / CARD.height].map(
      Math.floor,
    );
    return { page, across, down, middle: boxCentre(body) };
  };
  const [{ page, across, down, middle }] = [blankPage(press.size), blankPage(press.size, true)]
    .map(gridOn)
    .sort((a, b) => b.across * b.down - a.across * a.down);
  const boxFor = (i: number): Box =>
    boxAt(
      [
        middle[0] + ((i % across) - across / 2) * CARD.width,
        middle[1] + (Math.floor(i / across) - down / 2) * CARD.height,
      ],
      CARD.width,
      CARD.height,
    );
  const each = across * down;
  return Array.from({ length: Math.ceil(cards.length / each) }, (_, sheet) => ({
    ...page,
    marks: cards.slice(sheet * each, (sheet + 1) * each).flatMap((bands, i) => tent(press.type, boxFor(i), bands)),
  }));
}

/** A page for each table that has seats. */
export function tableNumbers(press: Press, plan: Plan): Page[] {
  const tables = inListOrder(itemsOf(plan, "table")).filter(({ seats }) => seats);
  if (tables.length === 0) return emptyPages(press, TABLE_NUMBERS_TITLE, "No table on this plan has seats.");
  return tables.map((table) => {
    const page = blankPage(press.size);
    const number = numberOf(table);
    const isNamed = !number || (table.label && !numberInLabel(table));
    const small: Lettering = { size: page.height / 32, colour: INKS["ink-soft"] };
    const bands: Band[] = isNamed
      ? [
          [tableName(table), 0.15, 0.75, { size: page.height / 10, bold: true }],
          [number ? `Table ${number}` : "", 0.76, 0.9, small],
        ]
      : [
          ["Table", 0.1, 0.24, small],
          [`${number}`, 0.16, 0.96, { size: page.height / 3.6, bold: true }],
        ];
    return { ...page, marks: tent(press.type, bodyOf(page), bands) };
  });
}
