import { InputError, quoted } from "../../../plan/input-error.ts";

/** A group code and its value. */
export type Tag = [code: number, value: string];

/** All the tags from one code 0 to the next: an entity, a table's entry, or the start or end of a section. */
export interface DxfRecord {
  type: string;
  tags: Tag[];
  /** Where it starts in the file, from 1. */
  line: number;
}

const SAVE_AGAIN = 'In the CAD program, save it again as "ASCII DXF".';

/** From AutoCAD 2007 (AC1021) a file is UTF-8. An older one names its code page in its header. */
function encodingOf(head: string): string {
  const version = head.match(/\$ACADVER\s+1\s+AC(\d+)/)?.[1];
  const page = head.match(/\$DWGCODEPAGE\s+3\s+ANSI_(125\d)/i)?.[1];
  return page && Number(version) < 1021 ? `windows-${page}` : "utf-8";
}

function textOf(bytes: Uint8Array): string {
  const head = new TextDecoder().decode(bytes.subarray(0, 4096));
  if (head.startsWith("AutoCAD Binary DXF")) throw new InputError(`This is a binary DXF. ${SAVE_AGAIN}`);
  if (/^AC\d{4}/.test(head)) throw new InputError(`This is a DWG file, not a DXF. ${SAVE_AGAIN}`);
  if (head.includes("\0")) throw new InputError(`This is not a DXF drawing in plain text. ${SAVE_AGAIN}`);
  // The byte order mark is UTF-8's, whatever the header says.
  return new TextDecoder(bytes[0] === 0xef ? "utf-8" : encodingOf(head)).decode(bytes).trimEnd();
}

/** The file's records, one at a time, up to its `EOF` or the end of its last section. */
export function* recordsOf(bytes: Uint8Array): Generator<DxfRecord> {
  const text = textOf(bytes);
  if (text === "") throw new InputError("The file is empty.");
  const lines = /([^\r\n]*)(?:\r*\n|\r|$)/y;
  let line = 0;
  const nextLine = (): string => {
    line++;
    return (lines.exec(text)?.[1] ?? "").trim();
  };
  let record: DxfRecord | undefined;
  while (lines.lastIndex < text.length) {
    const code = nextLine();
    if (code === "") continue;
    if (!/^-?\d{1,4}$/.test(code)) {
      if (!record) break;
      throw new InputError(`The drawing is damaged: line ${line} should hold a group code, not ${quoted(code)}.`);
    }
    const value = nextLine();
    if (Number(code) !== 0) {
      record?.tags.push([Number(code), value]);
      continue;
    }
    if (record) yield record;
    record = { type: value.toUpperCase(), tags: [], line: line - 1 };
    if (record.type === "EOF") return;
  }
  if (!record) throw new InputError("This is not a DXF drawing.");
  if (record.type !== "ENDSEC") throw new InputError("The drawing is cut short. Download or save it again.");
  yield record;
}

export function toNumber([code, value]: Tag, { type, line }: DxfRecord): number {
  const number = value === "" ? Number.NaN : Number(value);
  if (Math.abs(number) < 1e100) return number;
  throw new InputError(
    `The drawing is damaged: the ${type} at line ${line} has ${quoted(value)} where code ${code} needs a number.`,
  );
}

export function numberIn(record: DxfRecord, code: number, otherwise = 0): number {
  const tag = record.tags.find((tag) => tag[0] === code);
  return tag ? toNumber(tag, record) : otherwise;
}

/** Older files spell a character outside their code page as `\U+00E4`. */
export const nameIn = (record: DxfRecord, code: number): string | undefined =>
  record.tags
    .find((tag) => tag[0] === code)?.[1]
    .replace(/\\U\+([0-9a-f]{4})/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));

/** A record cut before each tag with this code, such as a polyline into its corners. What precedes the first is dropped. */
export function partsOf(record: DxfRecord, code: number): DxfRecord[] {
  const parts: DxfRecord[] = [];
  for (const tag of record.tags) {
    if (tag[0] === code) parts.push({ ...record, tags: [] });
    parts.at(-1)?.tags.push(tag);
  }
  return parts;
}
