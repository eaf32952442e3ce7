import { counted } from "../audit/words.ts";
import type { ExportKind } from "../exchange/export/kinds.ts";
import type { ExportOptions } from "../exchange/export/options.ts";
import { InputError } from "../plan/input-error.ts";
import { decodeFile, parsePlan } from "../plan/parse.ts";
import { indexById, type Plan } from "../plan/plan.ts";
import { idsIn } from "../receipts/aliases.ts";
import { isZip, readPack } from "../receipts/pack.ts";
import { parseReceipt } from "../receipts/parse.ts";
import { isPlain } from "../receipts/plain.ts";
import type { Issued } from "../receipts/receipt.ts";
import { verifyReceipt } from "../receipts/verify.ts";
import { exportPlan } from "./exporter.ts";
import { readBytes, readInput, writeOutput } from "./files.ts";
import type { Result } from "./terminal.ts";

interface Options extends Pick<ExportOptions, "paper" | "scale" | "routes" | "order" | "people"> {
  as: ExportKind;
  out: string;
  receipt?: string[];
  signedPlan?: string;
}

/** A pack holds the plan that was signed. A receipt by itself is taken to be for `signedPlan`. */
const readSignOff = (path: string, signedPlan: Plan): Promise<Issued> =>
  readBytes(path, async (bytes) => {
    const { receipt, plan } = isZip(bytes)
      ? readPack(bytes)
      : { receipt: parseReceipt(decodeFile(bytes)), plan: signedPlan };
    const failure = (await verifyReceipt(receipt, plan)).checks.find(({ status }) => status === "failed");
    if (!failure) return { receipt, plan } as unknown as Issued;
    const advice = failure.name === "plan" && !isZip(bytes) ? " Give the plan that was signed with --signed-plan." : "";
    throw new InputError(failure.message + advice);
  });

/** Whether a signed plan has aliases for ids, where the plan has its own. */
function isRenamed(signed: Plan, plan: Plan): boolean {
  const own = indexById(plan.items);
  return !idsIn(plan).every(isPlain) && !signed.items.some(({ id }) => own.has(id));
}

export async function exportCommand(
  path: string,
  { as, out, receipt = [], signedPlan, ...choices }: Options,
): Promise<Result> {
  const plan = await readInput(path, parsePlan);
  const signed = signedPlan ? await readInput(signedPlan, parsePlan) : plan;
  const receipts = await Promise.all(receipt.map((each) => readSignOff(each, signed)));
  if (receipts.some((issued) => isRenamed(issued.plan, plan))) {
    throw new InputError(
      "A pack without people has numbered this plan's items, so the two cannot be compared. Give a pack with its people, or the receipt and --signed-plan.",
    );
  }
  receipts.sort((a, b) => Date.parse(a.receipt.body.issuedAt) - Date.parse(b.receipt.body.issuedAt));
  const { bytes, fileName: _, ...facts } = await exportPlan(plan, as, { ...choices, receipts, printedAt: new Date() });
  writeOutput(out, bytes, [path, ...receipt, signedPlan ?? path]);
  const { pages, standing, remarks } = facts;
  return {
    ok: true,
    json: { file: out, ...facts },
    lines: [`Wrote ${out}${pages ? `, ${counted(pages, "page")}` : ""}.${standing ? ` ${standing}.` : ""}`, ...remarks],
  };
}
