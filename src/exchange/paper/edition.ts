import type { Box } from "../../geometry/box.ts";
import { INKS, type Mark, type Page, rule } from "./page.ts";
import { MARGIN, type PaperSize } from "./sizes.ts";
import { clipped, type Lettering, textAt } from "./type/text.ts";
import type { Typesetter } from "./type/typesetter.ts";

/** Which version of which plan a page belongs to. */
export interface Edition {
  name: string;
  /** The start of the plan's hash, as a receipt has it. */
  version: string;
  draft: boolean;
  /** Such as "DRAFT: not signed off". */
  standing: string;
  /** When it was made, by which the newer of two versions is known. */
  printed?: string;
}

/** What a document is composed with. */
export interface Press {
  type: Typesetter;
  edition: Edition;
  size: PaperSize;
}

const FOOTER = 27;

/** All of a page that is inside its margins and above its footer. */
export const bodyOf = ({ width, height }: Page): Box => ({
  minX: MARGIN,
  minY: MARGIN,
  maxX: width - MARGIN,
  maxY: height - MARGIN - FOOTER,
});

function footerOf({ type, edition }: Press, page: Page, title: string, folio: string): Mark[] {
  const { minX, maxX, maxY } = bodyOf(page);
  const soft: Lettering = { size: 7.5, colour: INKS["ink-soft"] };
  const loud: Lettering = { ...soft, bold: true, ...(edition.draft && { colour: INKS.review }) };
  const row = (baseline: number, left: string, lettering: Lettering, right: string): Mark[] => {
    const end = textAt(type.line(right), [maxX, baseline], { ...soft, align: "right" });
    return [textAt(clipped(type, left, end.at[0] - minX - 12, lettering), [minX, baseline], lettering), end];
  };
  const version = `Version ${edition.version}${edition.printed ? ` · printed ${edition.printed}` : ""}`;
  return [
    rule([
      [minX, maxY + 7],
      [maxX, maxY + 7],
    ]),
    ...row(maxY + FOOTER - 10, `${title} · ${edition.name}`, soft, folio),
    ...row(maxY + FOOTER, edition.standing, loud, version),
  ];
}

/** The pages of a document, each with its title, standing, version and number at its foot. */
export const withFooters = (press: Press, title: string, pages: Page[]): Page[] =>
  pages.map((page, i) => ({
    ...page,
    marks: [...page.marks, ...footerOf(press, page, title, `Page ${i + 1} of ${pages.length}`)],
  }));
