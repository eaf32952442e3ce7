import { InputError } from "../../plan/input-error.ts";
import { checkFileSize, decodeFile, parseJson, parsePlan } from "../../plan/parse.ts";
import type { Plan } from "../../plan/plan.ts";
import { isZip, loadReceipts, type Pack, readPack } from "../../receipts/pack.ts";
import { parseReceipt } from "../../receipts/parse.ts";
import type { Receipt } from "../../receipts/receipt.ts";
import { type Verification, verifyReceipt } from "../../receipts/verify.ts";

export interface VerifyFiles {
  /** A receipt, or a pack. */
  receipt: File;
  /** Takes the place of a pack's own. */
  plan?: File;
  earlier: File[];
  key?: string;
}

export interface Verified {
  verification: Verification;
  /** Left out if it failed, as nothing that it says can then be relied on. */
  receipt?: Receipt;
  plan: Plan;
}

async function read<T>(file: File, parse: (bytes: Uint8Array) => T): Promise<T> {
  try {
    checkFileSize(file.size);
    return parse(new Uint8Array(await file.arrayBuffer()));
  } catch (error) {
    throw new InputError(`${file.name}: ${(error as Error).message}`);
  }
}

/** Nothing, for a receipt that is still without its plan. */
export async function verifyFiles(files: VerifyFiles): Promise<Verified | undefined> {
  const pack = await read(
    files.receipt,
    (bytes): Partial<Pack> => (isZip(bytes) ? readPack(bytes) : { receipt: parseReceipt(decodeFile(bytes)) }),
  );
  const plan = files.plan ? await read(files.plan, (bytes) => parsePlan(decodeFile(bytes))) : pack.plan;
  if (!plan) return undefined;
  const more = await Promise.all(
    files.earlier.map((file) => read(file, (bytes) => loadReceipts(parseJson(decodeFile(bytes))))),
  );
  const earlier = [pack.earlier ?? [], ...more].flat();
  const verification = await verifyReceipt(pack.receipt, plan, { earlier, key: files.key });
  return { verification, plan, ...(verification.result !== "failed" && { receipt: pack.receipt as Receipt }) };
}
