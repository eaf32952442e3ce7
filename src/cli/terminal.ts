/** Control codes, and the marks that reverse the direction of text. */
const UNSAFE = /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

/** Spells out what a terminal would obey. The spelling is JSON's, so a line of JSON keeps its meaning. */
const harmless = (line: string): string =>
  line.replace(UNSAFE, (code) => `\\u${code.charCodeAt(0).toString(16).padStart(4, "0")}`);

/** What a command has to say, for programs and for people. */
export interface Result {
  ok: boolean;
  json: unknown;
  lines: string[];
}

/** Indented lines under a title; nothing, if there are none. */
export const section = (title: string, lines: string[]): string[] =>
  lines.length > 0 ? [`${title}:`, ...lines.map((line) => `  ${line}`)] : [];

/** Sets the exit code and never calls `process.exit`, which would cut a long output short in a pipe. */
export function print({ ok, json, lines }: Result, asJson: boolean): void {
  const output = asJson ? JSON.stringify(json, null, 2).split("\n") : lines;
  process.stdout.write(`${output.map(harmless).join("\n")}\n`);
  process.exitCode = ok ? 0 : 1;
}

export function printRefusal(message: string): void {
  process.stderr.write(`floorproof: ${harmless(message)}\n`);
  process.exitCode = 2;
}
