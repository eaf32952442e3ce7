import { parseJson, parsePlan } from "../plan/parse.ts";
import { loadReceipts, type Pack, readPack } from "../receipts/pack.ts";
import { parseReceipt } from "../receipts/parse.ts";
import { type Check, type Verification, verifyReceipt } from "../receipts/verify.ts";
import {
  CHECK_NAMES,
  describeSignOff,
  SIGNATURE_DOES_NOT_PROVE,
  SIGNATURE_PROVES,
  verificationHeadline,
} from "../receipts/words.ts";
import { readBytes, readInput } from "./files.ts";
import { VERDICT_WORDS } from "./report-lines.ts";
import type { Result } from "./terminal.ts";

const MARKS: Record<Check["status"], string> = { ok: "OK", failed: "FAIL", differs: "DIFF", unchecked: "--" };

function conclusion(verification: Verification): string[] {
  const { verdict, signOff, publication, issuedAt } = verification;
  const headline = `${verificationHeadline(verification)}.`;
  if (!verdict) return [headline];
  const subject = publication ? "published rota" : "plan";
  if (!signOff) return [`${headline} The receipt records that the ${subject} ${VERDICT_WORDS[verdict]}.`];
  return [
    `${headline} ${describeSignOff(signOff)}, at ${issuedAt}.`,
    ...signOff.exceptions.map(({ finding, by, reason }) => `  ${finding.rule}, accepted by ${by}: ${reason}`),
    "",
    `${SIGNATURE_PROVES} ${SIGNATURE_DOES_NOT_PROVE}`,
  ];
}

async function readFiles(path: string, planPath?: string): Promise<Pack> {
  if (planPath === undefined) return readBytes(path, readPack);
  return { receipt: await readInput(path, parseReceipt), plan: await readInput(planPath, parsePlan), earlier: [] };
}

export async function verifyCommand(
  path: string,
  planPath: string | undefined,
  { previous = [], key }: { previous?: string[]; key?: string },
): Promise<Result> {
  const { receipt, plan, earlier } = await readFiles(path, planPath);
  const more = await Promise.all(previous.map((each) => readInput(each, (text) => loadReceipts(parseJson(text)))));
  const verification = await verifyReceipt(receipt, plan, { earlier: [earlier, ...more].flat(), key });
  const checks = verification.checks.map(
    ({ name, status, message }) => `${MARKS[status].padEnd(6)}${CHECK_NAMES[name].padEnd(16)}${message}`,
  );
  return { ok: verification.ok, json: verification, lines: [...checks, "", ...conclusion(verification)] };
}
