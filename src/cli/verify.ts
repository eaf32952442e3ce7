import { parsePlan } from "../plan/parse.ts";
import { parseReceipt } from "../receipts/parse.ts";
import { type Verification, verifyReceipt } from "../receipts/verify.ts";
import { readInput } from "./files.ts";
import { VERDICT_WORDS } from "./report-lines.ts";
import type { Result } from "./terminal.ts";

function conclusion({ verdict, scope }: Verification): string {
  if (!verdict) return "Not verified.";
  const recorded = `The receipt records that the plan ${VERDICT_WORDS[verdict]}.`;
  return scope === "plan" ? `Verified. ${recorded}` : `Verified for the layout only. ${recorded}`;
}

export async function verifyCommand(receiptPath: string, planPath: string): Promise<Result> {
  const receipt = await readInput(receiptPath, parseReceipt);
  const verification = await verifyReceipt(receipt, await readInput(planPath, parsePlan));
  const checks = verification.checks.map(({ ok, message }) => `${ok ? "OK    " : "FAIL  "}${message}`);
  return { ok: verification.ok, json: verification, lines: [...checks, "", conclusion(verification)] };
}
