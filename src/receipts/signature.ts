import { canonicalBytes, sha256 } from "./hash.ts";
import { type Signature, signatureSchema } from "./receipt.ts";

/** P-256 is the one curve that WebCrypto offers in every browser that a venue may have. */
const ECDSA = { name: "ECDSA", namedCurve: "P-256", hash: "SHA-256" };

const toBase64 = (bytes: ArrayBuffer): string => btoa(String.fromCharCode(...new Uint8Array(bytes)));
const fromBase64 = (text: string): Uint8Array<ArrayBuffer> => Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0));

/** The private half can sign, and no script can read it out. */
export const createKeys = (): Promise<CryptoKeyPair> => crypto.subtle.generateKey(ECDSA, false, ["sign", "verify"]);

export const fingerprintOf = async ({ publicKey }: CryptoKeyPair): Promise<string> =>
  sha256(await crypto.subtle.exportKey("spki", publicKey));

export const signatureFor = async (body: object, keys: CryptoKeyPair): Promise<Signature> => ({
  algorithm: "ECDSA-P256-SHA256",
  publicKey: toBase64(await crypto.subtle.exportKey("spki", keys.publicKey)),
  value: toBase64(await crypto.subtle.sign(ECDSA, keys.privateKey, canonicalBytes(body))),
});

/** The fingerprint of the key that signed this very body. Nothing, if that is not a true signature of it. */
export async function signerOf(body: object, signature: unknown): Promise<string | undefined> {
  const { data } = signatureSchema.safeParse(signature);
  if (!data) return undefined;
  const spki = fromBase64(data.publicKey);
  const key = await crypto.subtle.importKey("spki", spki, ECDSA, false, ["verify"]).catch(() => undefined);
  const isTrue = key && (await crypto.subtle.verify(ECDSA, key, fromBase64(data.value), canonicalBytes(body)));
  return isTrue ? sha256(spki) : undefined;
}
