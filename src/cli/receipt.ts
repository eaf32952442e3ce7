import { audit } from "../audit/audit.ts";
import { InputError } from "../plan/input-error.ts";
import { parsePlan } from "../plan/parse.ts";
import { hashOf } from "../receipts/hash.ts";
import { issueReceipt } from "../receipts/issue.ts";
import { parseReceipt } from "../receipts/parse.ts";
import { formatReceipt } from "../receipts/receipt.ts";
import { readInput, writeOutput } from "./files.ts";
import { reportLines } from "./report-lines.ts";
import type { Result } from "./terminal.ts";

async function hashOfIntactReceipt(path: string): Promise<string> {
  const { body, hash } = await readInput(path, parseReceipt);
  if ((await hashOf(body)) !== hash) throw new InputError(`${path}: This receipt was altered, so none can follow it.`);
  return hash;
}

export async function receiptCommand(
  planPath: string,
  { out, previous }: { out: string; previous?: string },
): Promise<Result> {
  const plan = await readInput(planPath, parsePlan);
  const previousHash = previous === undefined ? undefined : await hashOfIntactReceipt(previous);
  const report = audit(plan);
  const receipt = await issueReceipt(plan, report, { issuedAt: new Date(), previousHash });
  writeOutput(out, formatReceipt(receipt), previous ? [planPath, previous] : [planPath]);
  return {
    ok: report.verdict === "pass",
    json: receipt,
    lines: [...reportLines(plan, report), `Wrote ${out}, with the hash ${receipt.hash}.`],
  };
}
