import Papa from "papaparse";
import { InputError } from "../../plan/input-error.ts";
import { undefused } from "./formulas.ts";
import { SHEET_LIMITS, type Sheet, tidyRows } from "./sheet.ts";

/** In order of preference: the earlier ones are seldom punctuation. */
const SEPARATORS = ["\t", ";", ",", "|"];
const SAMPLE_LENGTH = 50_000;

/** How many of the first rows a separator cuts, with a bonus for those that it cuts to the commonest width. */
function fitOf(text: string, delimiter: string): number {
  const { data } = Papa.parse<string[]>(text.slice(0, SAMPLE_LENGTH), { delimiter, newline: "\n", preview: 100 });
  const widths = data.map((cells) => cells.length).filter((width) => width > 1);
  const alike = widths.map((width) => widths.filter((other) => other === width).length);
  return widths.length + Math.max(0, ...alike);
}

/** Papa Parse's own guess is led astray by a title above the table, and by rows that stop short. */
function separatorOf(text: string): string {
  const fits = SEPARATORS.map((separator) => fitOf(text, separator));
  const best = Math.max(...fits);
  return best === 0 ? "," : SEPARATORS[fits.indexOf(best)];
}

/** CSV, TSV or pasted text. */
export function readDelimited(source: string): Sheet {
  if (source.includes("\0")) throw new InputError("This is not plain text. Save the list as XLSX or as CSV UTF-8.");
  if (/^\s*(\{\s*"|\[\s*\{|\{\\rtf|<[!?a-z]+[\s>]|%PDF)/i.test(source)) {
    throw new InputError("This is not a table or a list of names. Save the list as XLSX or as CSV UTF-8.");
  }
  const lines = source.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");
  // Excel's own way to declare the separator, which it does not count as a row.
  const declared = lines.match(/^"?sep=(.)"?\n/i);
  const text = lines.slice(declared?.[0].length);
  const delimiter = declared?.[1] ?? separatorOf(text);
  const prose = delimiter === "," && !/,\S/.test(text);
  const padded = delimiter !== "\t" && text.includes(`${delimiter} "`) && !text.includes(`${delimiter}"`);
  const { data, errors } = Papa.parse<string[]>(padded ? text.replaceAll(`${delimiter} "`, `${delimiter}"`) : text, {
    delimiter,
    newline: "\n",
    preview: SHEET_LIMITS.rows * 11,
  });
  const broken = errors.find(({ type }) => type === "Quotes");
  if (broken) {
    throw new InputError(
      `Row ${(broken.row ?? 0) + 1} has a quotation mark that is not closed at the end of its cell.`,
    );
  }
  return { rows: tidyRows(data).map((cells) => cells.map(undefused)), ...(prose && { prose }) };
}
