import type { Part, Signed } from "../../receipts/receipt.ts";
import type { Result } from "../../workspace/refusal.ts";
import { saveNow } from "../storage/autosave.ts";
import { signingKeys } from "../storage/keys.ts";
import { workspace } from "../store.ts";
import { runJob } from "../worker/job.ts";

export interface Signer {
  name: string;
  role: string;
  note: string;
}

/** Signs a part of the open plan with this browser's key. `revision` is that of the plan that the person was shown. */
export async function signPart(part: Part, signer: Signer, revision: number): Promise<Result<Signed>> {
  const keys = await signingKeys();
  const signed = await workspace.sign(revision, (plan, signing, context) =>
    runJob("signOff", { plan, request: { part, ...signer, ...signing }, keys, context }),
  );
  // A closing page may have room to leave only the plan behind, so a receipt does not wait for the next save.
  await saveNow();
  return signed;
}
