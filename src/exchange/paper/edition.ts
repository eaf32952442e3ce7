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
}

/** What a document is composed with. */
export interface Press {
  type: Typesetter;
  edition: Edition;
  size: PaperSize;
}

const FOOTER = 18;

/** All of a page that is inside its margins and above its footer. */
export const bodyOf = ({ width, height }: Page): Box => ({
  minX: MARGIN,
  minY: MARGIN,
  maxX: width - MARGIN,
  maxY: height - MARGIN - FOOTER,
});

function footerOf({ type, edition }: Press, page: Page, title: string, folio: string): Mark[] {
  const { minX, maxX, maxY } = bodyOf(page);
  const baseline = maxY + FOOTER;
  const soft: Lettering = { size: 7.5, colour: INKS["ink-soft"] };
  const loud: Lettering = { ...soft, align: "right", ...(edition.draft && { bold: true, colour: INKS.review }) };
  const version = textAt(type.line(`Version ${edition.version} · ${folio}`), [maxX, baseline], {
    ...soft,
    align: "right",
  });
  const standing = textAt(
    clipped(type, edition.standing, (maxX - minX) / 2, loud),
    [version.at[0] - 12, baseline],
    loud,
  );
  const subject = clipped(type, `${title} · ${edition.name}`, standing.at[0] - minX - 12, soft);
  const line = rule([
    [minX, maxY + 7],
    [maxX, maxY + 7],
  ]);
  return [line, textAt(subject, [minX, baseline], soft), standing, version];
}

/** The pages of a document, each with its title, standing, version and number at its foot. */
export const withFooters = (press: Press, title: string, pages: Page[]): Page[] =>
  pages.map((page, i) => ({
    ...page,
    marks: [...page.marks, ...footerOf(press, page, title, `Page ${i + 1} of ${pages.length}`)],
  }));
