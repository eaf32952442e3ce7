/** What a spreadsheet would run on opening a CSV file, with any apostrophes that already guard it. */
const FORMULA = /^['\s]*[=+\-@＝＋－＠]/;

/** An apostrophe in front makes a spreadsheet take a cell as text. */
export const defused = (cell: string): string => (FORMULA.test(cell) ? `'${cell}` : cell);

export const undefused = (cell: string): string => (cell[0] === "'" && FORMULA.test(cell) ? cell.slice(1) : cell);
