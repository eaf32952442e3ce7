import { strToU8, unzipSync, zipSync } from "fflate";
import { MAX } from "../plan/fields.ts";
import { InputError } from "../plan/input-error.ts";
import { checkFileSize, decodeFile, formatPlan, loadPlan, parseJson } from "../plan/parse.ts";
import type { Plan } from "../plan/plan.ts";
import { chainBefore, isOfTheRoom, speaksOfPeople } from "./chain.ts";
import { loadReceipt, type UnverifiedReceipt } from "./parse.ts";
import { formatReceipt, type Issued, type Receipt } from "./receipt.ts";
import { withoutPeople } from "./without-people.ts";
import { SIGNATURE_DOES_NOT_PROVE, SIGNATURE_PROVES } from "./words.ts";

/** All that someone else needs to verify a receipt. */
export interface Pack {
  receipt: UnverifiedReceipt;
  plan: Plan;
  earlier: UnverifiedReceipt[];
}

const [RECEIPT, PLAN, EARLIER] = ["receipt.json", "plan.json", "earlier-receipts.json"];

const README = `This pack holds a Floorproof receipt, the plan that it is for, and the receipts before it.

To check it, open this ZIP file on Floorproof's Verify page, or run: floorproof verify FILE.zip

${SIGNATURE_PROVES} ${SIGNATURE_DOES_NOT_PROVE}
`;

/** A ZIP file. `others` are the plan's receipts, of which those that lead up to this one go in. */
export function writePack(
  { receipt, plan }: Issued,
  others: Receipt[],
  { withPeople = false } = {},
): Uint8Array<ArrayBuffer> {
  if (!withPeople && !isOfTheRoom(receipt))
    throw new InputError("Only the plan with its people verifies this receipt.");
  const shared = chainBefore(receipt, withPeople ? others : others.filter((each) => !speaksOfPeople(each)));
  const files = {
    "README.txt": strToU8(README),
    [RECEIPT]: strToU8(formatReceipt(receipt)),
    [PLAN]: strToU8(formatPlan(withPeople ? plan : withoutPeople(plan))),
    [EARLIER]: strToU8(JSON.stringify(shared)),
  };
  // A fixed time, so that one receipt always gives the same file.
  return zipSync(files, { mtime: "2000-01-01T00:00" }) as Uint8Array<ArrayBuffer>;
}

export const isZip = (bytes: Uint8Array): boolean => bytes[0] === 0x50 && bytes[1] === 0x4b;

/** By name alone: a pack that was unpacked and zipped again has its files in a folder. */
function filesIn(bytes: Uint8Array): Map<string, Uint8Array> {
  const baseName = (path: string): string => path.slice(path.lastIndexOf("/") + 1);
  const seen = new Set<string>();
  const filter = ({ name, originalSize }: { name: string; originalSize: number }): boolean => {
    const base = baseName(name);
    if (![RECEIPT, PLAN, EARLIER].includes(base)) return false;
    if (seen.has(base)) throw new InputError(`This ZIP file holds more than one ${base}.`);
    seen.add(base);
    checkFileSize(originalSize, MAX.fileBytes);
    return true;
  };
  try {
    return new Map(Object.entries(unzipSync(bytes, { filter })).map(([path, content]) => [baseName(path), content]));
  } catch (error) {
    throw error instanceof InputError ? error : new InputError("This ZIP file is damaged.");
  }
}

/** One receipt, or a list of them. */
export const loadReceipts = (value: unknown): UnverifiedReceipt[] => [value].flat().map(loadReceipt);

export function readPack(bytes: Uint8Array): Pack {
  if (!isZip(bytes)) throw new InputError("This is not a pack. A receipt by itself needs its plan beside it.");
  const files = filesIn(bytes);
  const json = (name: string): unknown => {
    const content = files.get(name);
    if (!content) throw new InputError(`This is not a Floorproof pack: it has no ${name}.`);
    return parseJson(decodeFile(content));
  };
  return {
    receipt: loadReceipt(json(RECEIPT)),
    plan: loadPlan(json(PLAN)),
    earlier: files.has(EARLIER) ? loadReceipts(json(EARLIER)) : [],
  };
}
