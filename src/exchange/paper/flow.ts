import type { Box } from "../../geometry/box.ts";
import { bodyOf, type Press } from "./edition.ts";
import { blankPage, INKS, type Mark, type Page } from "./page.ts";
import { clipped, LEADING, type Lettering, textAt, wrap } from "./type/text.ts";

export const BODY: Lettering = { size: 9.5 };
export const SOFT: Lettering = { size: 8.5, colour: INKS["ink-soft"] };

const GUTTER = 20;

/** Fills pages from the top, under a title, and starts the next column or page when one is full. */
export class Flow {
  readonly press: Press;
  readonly pages: Page[] = [];
  /** The top of what comes next. */
  y = 0;
  private readonly landscape: boolean;
  private columns = 1;
  private column = 0;
  /** Where this page's columns start. */
  private top = 0;

  constructor(press: Press, title: string, landscape = false) {
    this.press = press;
    this.landscape = landscape;
    this.newPage();
    const { type, edition } = press;
    const large: Lettering = { size: 19, bold: true };
    const draft: Lettering = { size: 12, bold: true, colour: INKS.review, align: "right" };
    const name: Lettering = { ...SOFT, size: 11 };
    this.put(textAt(type.line(title, true), [this.left, this.y + 16], large));
    if (edition.draft) this.put(textAt(type.line("DRAFT", true), [this.left + this.width, this.y + 16], draft));
    this.put(textAt(clipped(type, edition.name, this.width, name), [this.left, this.y + 33], name));
    this.y += 46;
  }

  private get body(): Box {
    return bodyOf(this.pages[0]);
  }

  /** Of the present column. */
  get width(): number {
    return (this.body.maxX - this.body.minX + GUTTER) / this.columns - GUTTER;
  }

  get left(): number {
    return this.body.minX + this.column * (this.width + GUTTER);
  }

  /** The height that is left in the present column. */
  get room(): number {
    return this.body.maxY - this.y;
  }

  put(...marks: Mark[]): void {
    this.pages[this.pages.length - 1].marks.push(...marks);
  }

  newPage(): void {
    this.pages.push(blankPage(this.press.size, this.landscape));
    this.column = 0;
    this.y = this.top = this.body.minY;
  }

  /** From here on, as many columns as fit at this least width. */
  inColumnsOf(width: number): void {
    this.columns = Math.max(1, Math.floor((this.width + GUTTER) / (width + GUTTER)));
    this.top = this.y;
  }

  /** Moves on unless `height` fits here, or would fit nowhere. Says whether it moved. */
  keep(height: number): boolean {
    if (height <= this.room || height > this.body.maxY - this.body.minY) return false;
    if (this.column + 1 < this.columns && height <= this.body.maxY - this.top) {
      this.column++;
      this.y = this.top;
    } else this.newPage();
    return true;
  }

  /** It is never left alone at the foot of a page. */
  heading(text: string): void {
    this.y += 9;
    this.keep(80);
    this.paragraph(text, { size: 12, bold: true });
  }

  paragraph(text: string, lettering = BODY, width = this.width): void {
    const height = lettering.size * LEADING;
    for (const line of wrap(this.press.type, text, width, lettering)) {
      this.keep(height);
      this.put(textAt(line, [this.left, this.y + lettering.size], lettering));
      this.y += height;
    }
    this.y += 4;
  }
}
