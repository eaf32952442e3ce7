import { CircleCheck, CircleX, Info, type LucideIcon, TriangleAlert } from "lucide-react";
import type { Caveats } from "../../audit/caveats.ts";
import type { Finding, Verdict } from "../../audit/report.ts";
import { counted, LEVEL_WORDS } from "../../audit/words.ts";
import type { Receipt } from "../../receipts/receipt.ts";
import { countAt, type Judged } from "../../workspace/words.ts";

/** Each level has a shape and a word as well as its colour. */
export const LEVELS: Record<Verdict | Finding["level"], { icon: LucideIcon; word: string }> = {
  fail: { icon: CircleX, word: LEVEL_WORDS.fail },
  review: { icon: TriangleAlert, word: LEVEL_WORDS.review },
  advice: { icon: Info, word: LEVEL_WORDS.advice },
  pass: { icon: CircleCheck, word: LEVEL_WORDS.pass },
};

export function verdictLabel(judged: Judged & Pick<Caveats, "looserThanPack">): string {
  if (judged.verdict === "fail") return counted(countAt(judged, "fail"), "problem");
  if (judged.verdict === "review") return "Needs a look";
  return Object.keys(judged.looserThanPack).length > 0 ? "Passed, looser limits" : "Passed";
}

/** Keeps each figure on one line with its unit. */
export const unbroken = (text: string): string => text.replace(/(\d) (mm|m|in|ft)\b/g, "$1\u00a0$2");

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export const issuedWhen = ({ body }: Receipt): string => WHEN.format(new Date(body.issuedAt));
