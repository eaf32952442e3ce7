import { createReadStream, statSync, writeFileSync } from "node:fs";
import { getSystemErrorMap } from "node:util";
import { MAX } from "../plan/fields.ts";
import { InputError } from "../plan/input-error.ts";
import { checkFileSize, decodeFile } from "../plan/parse.ts";

/** The system's own words for a failure, such as "no such file or directory". */
export function systemCause(error: unknown): string | undefined {
  const { errno } = error as NodeJS.ErrnoException;
  return errno === undefined ? undefined : getSystemErrorMap().get(errno)?.[1];
}

/** Puts the file's name to bad input or a refusal by the system. Anything else is a bug, and passes through. */
function about(path: string, error: unknown): unknown {
  const cause = error instanceof InputError ? error.message : systemCause(error);
  return cause ? new InputError(`${path}: ${cause}`) : error;
}

export async function readBytes<T>(path: string, parse: (bytes: Uint8Array) => T | Promise<T>): Promise<T> {
  try {
    checkFileSize(statSync(path).size);
    // A pipe has no size to check, so reading stops one byte past the limit.
    const bytes = Buffer.concat(await createReadStream(path, { end: MAX.fileBytes }).toArray());
    checkFileSize(bytes.length);
    return await parse(bytes);
  } catch (error) {
    throw about(path, error);
  }
}

export const readInput = <T>(path: string, parse: (text: string) => T): Promise<T> =>
  readBytes(path, (bytes) => parse(decodeFile(bytes)));

/** The same for every name of one file, links included. */
function identityOf(path: string): string | undefined {
  const stats = statSync(path, { bigint: true, throwIfNoEntry: false });
  return stats && `${stats.dev}:${stats.ino}`;
}

export function writeOutput(path: string, content: string | Uint8Array, inputs: string[]): void {
  try {
    const identity = identityOf(path);
    if (identity && inputs.some((input) => identityOf(input) === identity)) {
      throw new InputError("This is an input, which is never overwritten. Give --out another name.");
    }
    writeFileSync(path, content);
  } catch (error) {
    throw about(path, error);
  }
}
