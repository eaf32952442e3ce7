import canonicalize from "canonicalize";
import { InputError } from "../plan/input-error.ts";

/** A JSON value in RFC 8785 canonical form, as UTF-8. */
export function canonicalBytes(value: unknown): Uint8Array<ArrayBuffer> {
  try {
    return new TextEncoder().encode(canonicalize(value));
  } catch (error) {
    // JSON can spell half of a character, or a number too large to hold, and RFC 8785 has no form for either.
    throw new InputError(`This cannot be hashed, as it holds broken text or numbers: ${(error as Error).message}.`);
  }
}

/** In hex. */
export async function sha256(bytes: BufferSource): Promise<string> {
  const digest = await crypto.subtle.digest("SHA-256", bytes);
  return Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** The SHA-256, in hex, of a JSON value in RFC 8785 canonical form. */
export const hashOf = async (value: unknown): Promise<string> => sha256(canonicalBytes(value));
