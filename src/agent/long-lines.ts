/** A line that is too long for a page goes on in the next, and says so with a final backslash. */
export const wrapped = (line: string): string[] =>
  (line.match(/.{1,700}/gsu) ?? [""]).map((part, index, { length }) => (index < length - 1 ? `${part}\\` : part));

/** The text of a brief, from the lines of all its pages. */
export const unwrapped = (lines: string[]): string => lines.join("\n").replaceAll("\\\n", "");
