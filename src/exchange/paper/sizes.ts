/** Points to the millimetre. All that is on a page is measured in points, from its top left corner. */
export const MM = 72 / 25.4;

/** Upright, in points. */
export const PAPER_SIZES = {
  a4: { name: "A4", width: 210 * MM, height: 297 * MM },
  letter: { name: "Letter", width: 612, height: 792 },
  a3: { name: "A3", width: 297 * MM, height: 420 * MM },
  tabloid: { name: "Tabloid", width: 792, height: 1224 },
};
export type PaperSize = keyof typeof PAPER_SIZES;

/** Wider than the strip that an office printer cannot reach. */
export const MARGIN = 12 * MM;
