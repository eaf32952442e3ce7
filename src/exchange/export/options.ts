import type { Units } from "../../geometry/length.ts";
import type { Issued, TapedWidth } from "../../receipts/receipt.ts";
import type { PaperSize } from "../paper/sizes.ts";

/** What is kept beside a plan, and decides whether its pages are drafts. */
export interface History {
  /** Oldest first, each with the plan that it was issued for. */
  receipts?: Issued[];
  /** The widths measured in the room so far. One that is short outdates the layout's sign-off. */
  taped?: TapedWidth[];
}

export interface ExportOptions extends History {
  /** By default A4, or Letter for a plan in feet and inches. */
  paper?: PaperSize;
  /** Of `plan-pdf`: 100 for 1:100. By default, the largest usual scale that fits one sheet. */
  scale?: number;
  /** False leaves the routes and findings off a drawing of the plan. */
  routes?: boolean;
  /** Of the A to Z list. */
  order?: "surname" | "first-name";
  /** Puts the guests in Markdown. */
  people?: boolean;
  /** For the foot of each page. The library has no clock. */
  printedAt?: Date;
}

export interface Exported {
  bytes: Uint8Array<ArrayBuffer>;
  fileName: string;
  mediaType: string;
  /** Of a PDF. */
  pages?: number;
  /** Such as "DRAFT: layout not signed off". A spreadsheet has none. */
  standing?: string;
  draft?: boolean;
  /** What the person should know before handing it on, in sentences. */
  remarks: string[];
}

export const usualPaper = (units?: Units): PaperSize => (units === "imperial" ? "letter" : "a4");

/** The scales of an architect's and an engineer's rule, by ratio. */
const INCH_SCALES: Record<number, string> = {
  24: "1/2 in = 1 ft",
  32: "3/8 in = 1 ft",
  48: "1/4 in = 1 ft",
  64: "3/16 in = 1 ft",
  96: "1/8 in = 1 ft",
  128: "3/32 in = 1 ft",
  192: "1/16 in = 1 ft",
  ...Object.fromEntries([10, 20, 30, 40, 50, 60, 100].map((feet) => [12 * feet, `1 in = ${feet} ft`])),
};

/** From the largest. */
export const SCALES: Record<Units, number[]> = {
  metric: [
    20, 25, 50, 75, 100, 125, 150, 175, 200, 250, 300, 350, 400, 500, 600, 750, 1000, 1250, 2000, 2500, 5000, 10_000,
  ],
  imperial: Object.keys(INCH_SCALES).map(Number),
};

export const scaleText = (ratio: number, units: Units): string =>
  units === "imperial" && INCH_SCALES[ratio] ? `${INCH_SCALES[ratio]} (1:${ratio})` : `1:${ratio}`;
