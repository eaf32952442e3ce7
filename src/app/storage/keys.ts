import { createKeys } from "../../receipts/signature.ts";
import { database, transact } from "./database.ts";

/** This browser's key, made on first use. Its private half cannot be read out, so no backup holds it. */
export async function signingKeys(): Promise<CryptoKeyPair> {
  const kept = await (await database()).get("keys", "signing");
  if (kept) return kept;
  const made = await createKeys();
  return transact(async (stores) => {
    // Another tab may have made one meanwhile.
    const first = await stores.objectStore("keys").get("signing");
    if (!first) await stores.objectStore("keys").add(made, "signing");
    return first ?? made;
  });
}
