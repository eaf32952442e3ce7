import canonicalize from "canonicalize";
import { InputError } from "../plan/input-error.ts";

function canonicalText(value: unknown): string {
  try {
    return canonicalize(value) ?? "";
  } catch (error) {
    // JSON can spell half of a character, or a number too large to hold, and RFC 8785 has no form for either.
    throw new InputError(`This cannot be hashed, as it holds broken text or numbers: ${(error as Error).message}.`);
  }
}

/** The SHA-256, in hex, of a JSON value in RFC 8785 canonical form. */
export async function hashOf(value: unknown): Promise<string> {
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(canonicalText(value)));
  return Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, "0")).join("");
}
