import { MAX } from "./fields.ts";
import { checked, InputError, quoted } from "./input-error.ts";
import { integrityFaults } from "./integrity.ts";
import { LISTS } from "./patch.ts";
import { FORMAT_VERSION, type Plan, planSchema } from "./plan.ts";

/** Refuses a file by its size, so that a caller can do so before reading it. */
export function checkFileSize(bytes: number, most = MAX.fileBytes): void {
  if (bytes > most) throw new InputError(`The file is over ${most / 1e6} MB, the most that can be opened.`);
}

/** A file's bytes as text. Another encoding is refused, as reading it would garble names without a word. */
export function decodeFile(bytes: Uint8Array | ArrayBuffer): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new InputError('The file is not UTF-8 text. Save it again as UTF-8, which a spreadsheet calls "CSV UTF-8".');
  }
}

export function parseJson(text: string, mostBytes = MAX.fileBytes): unknown {
  checkFileSize(text.length, mostBytes);
  // `trim` also takes off the byte order mark that Windows editors write.
  const json = text.trim();
  if (json === "") throw new InputError("The file is empty.");
  try {
    return JSON.parse(json);
  } catch (error) {
    throw new InputError(`The file is not valid JSON: ${(error as Error).message.replace(/\s+/g, " ")}`);
  }
}

/** The one way in for a plan, from a file or from storage. Throws an `InputError`; never drops or fills in a field. */
export function loadPlan(value: unknown): Plan {
  const file = Object(value) as Record<string, unknown>;
  if (file.format !== "floorproof") {
    throw new InputError('This is not a Floorproof plan: it does not say "format": "floorproof".');
  }
  if (typeof file.version === "number" && file.version > FORMAT_VERSION) {
    throw new InputError(`This plan has version ${quoted(file.version)}, and needs a newer Floorproof to open it.`);
  }
  for (const list of LISTS) {
    const records = file[list];
    if (Array.isArray(records) && records.length > MAX[list]) {
      throw new InputError(`The plan has ${records.length} ${list}; the most is ${MAX[list]}.`);
    }
  }
  const plan = checked(planSchema, value, "The plan");
  for (const fault of integrityFaults(plan)) throw new InputError(fault);
  return plan;
}

export const parsePlan = (text: string): Plan => loadPlan(parseJson(text));

/** A plan as its file: one record to a line, so that two versions compare well. */
export function formatPlan(plan: Plan): string {
  const field = ([key, value]: [string, unknown]): string =>
    Array.isArray(value) && value.length > 0
      ? `  "${key}": [\n${value.map((record) => `    ${JSON.stringify(record)}`).join(",\n")}\n  ]`
      : `  "${key}": ${JSON.stringify(value)}`;
  const fields = Object.entries(plan).filter(([, value]) => value !== undefined);
  return `{\n${fields.map(field).join(",\n")}\n}\n`;
}
