import { BODY, type Flow, SOFT } from "./flow.ts";
import { boxAt, HAIRLINE, INKS, panel, rule } from "./page.ts";
import { clipped, LEADING, type Lettering, textAt, wrap } from "./type/text.ts";
import type { Line } from "./type/typesetter.ts";

export interface Column extends Partial<Lettering> {
  /** If no column has one, the table has no row of headings. */
  heading?: string;
  /** Its part of the width, against the other columns'. */
  share: number;
}

/** Rows under a title, which is repeated if they run on to another page. A line break in a cell is kept. */
export interface Section {
  title?: string;
  /** At the other end of the title. */
  aside?: string;
  rows: string[][];
}

const PADDING = { across: 4, down: 2.2 };
const TITLE = 18;
/** A section up to this tall is kept in one piece. */
const UNBROKEN = 300;

/** A row as each cell's lines. */
type Row = Line[][];

const linesIn = (row: Row): number => Math.max(...row.map((lines) => lines.length));

function putTitle(flow: Flow, title: string, aside = ""): void {
  const { type } = flow.press;
  const bold: Lettering = { size: 10, bold: true };
  const soft: Lettering = { ...SOFT, align: "right" };
  const baseline = flow.y + 12.5;
  const end = textAt(
    clipped(type, aside, flow.width * 0.6, soft),
    [flow.left + flow.width - PADDING.across, baseline],
    soft,
  );
  const name = clipped(type, title, end.at[0] - flow.left - 3 * PADDING.across, bold);
  flow.put(panel(boxAt([flow.left, flow.y], flow.width, TITLE), { fill: INKS.grid }));
  flow.put(textAt(name, [flow.left + PADDING.across, baseline], bold), end);
  flow.y += TITLE;
}

/** Without the last columns, if no row has anything in them. */
export const columnsInUse = (columns: Column[], rows: string[][]): Column[] =>
  columns.slice(0, 1 + columns.findLastIndex((_, i) => rows.some((row) => row[i])));

/** Sets a table across the flow's column. Cells wrap and are never cut short; the headings repeat on every page. */
export function putTable(flow: Flow, columns: Column[], sections: Section[]): void {
  const unit = flow.width / columns.reduce((sum, { share }) => sum + share, 0);
  const cellStyles = columns.map((column) => ({ ...BODY, ...column }));
  const size = Math.max(SOFT.size, ...cellStyles.map(({ size }) => size));
  const pitch = size * LEADING;
  const heightOf = (row: Row): number => linesIn(row) * pitch + 2 * PADDING.down;
  const headingStyles = columns.map(({ align }) => ({ ...SOFT, bold: true, align }));

  const rowOf = (cells: string[], styles: Lettering[]): Row =>
    columns.map(({ share }, i) =>
      (cells[i] ?? "")
        .split("\n")
        .flatMap((text) => wrap(flow.press.type, text, share * unit - 2 * PADDING.across, styles[i])),
    );

  const putRow = (row: Row, styles: Lettering[], stroke = HAIRLINE, onNewPage = (): void => {}): void => {
    flow.y += PADDING.down;
    // Cell by cell, which is the order that a PDF is read aloud and copied in. Only a row taller than a page is split.
    for (let first = 0; first < linesIn(row); ) {
      if (flow.keep(pitch)) onNewPage();
      const count = Math.max(1, Math.min(linesIn(row) - first, Math.floor(flow.room / pitch)));
      let left = flow.left;
      for (const [i, { share, align }] of columns.entries()) {
        const x = align === "right" ? left + share * unit - PADDING.across : left + PADDING.across;
        for (const [n, line] of row[i].slice(first, first + count).entries()) {
          if (line.text) flow.put(textAt(line, [x, flow.y + n * pitch + size], styles[i]));
        }
        left += share * unit;
      }
      flow.y += count * pitch;
      first += count;
    }
    flow.y += PADDING.down;
    flow.put(
      rule(
        [
          [flow.left, flow.y],
          [flow.left + flow.width, flow.y],
        ],
        stroke,
      ),
    );
  };

  const headings = rowOf(
    columns.map(({ heading = "" }) => heading),
    headingStyles,
  );
  const putHeadings = (): void => {
    if (columns.some(({ heading }) => heading)) putRow(headings, headingStyles, { colour: INKS.ink, width: 0.7 });
  };

  for (const [index, { title, aside, rows: cells }] of sections.entries()) {
    const rows = cells.map((row) => rowOf(row, cellStyles));
    const whole = rows.reduce((sum, row) => sum + heightOf(row), 0);
    const opening = (index === 0 ? heightOf(headings) : 0) + (title ? TITLE : 0);
    if (flow.keep(opening + (whole <= UNBROKEN ? whole : 3 * pitch)) || index === 0) putHeadings();
    if (title) putTitle(flow, title, aside);
    const carryOn = (): void => {
      putHeadings();
      if (title) putTitle(flow, title, "continued");
    };
    for (const row of rows) {
      if (flow.keep(heightOf(row))) carryOn();
      putRow(row, cellStyles, HAIRLINE, carryOn);
    }
    flow.y += 7;
  }
}
