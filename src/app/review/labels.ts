import { CircleCheck, CircleX, Info, type LucideIcon, TriangleAlert } from "lucide-react";
import type { Finding, Verdict } from "../../audit/report.ts";
import { counted } from "../../audit/words.ts";
import type { Receipt } from "../../receipts/receipt.ts";
import { countAt, type Judged } from "../../workspace/words.ts";

/** Each level has a shape and a word as well as its colour. */
export const LEVELS: Record<Verdict | Finding["level"], { icon: LucideIcon; word: string }> = {
  fail: { icon: CircleX, word: "Fails" },
  review: { icon: TriangleAlert, word: "Needs a look" },
  advice: { icon: Info, word: "Advice" },
  pass: { icon: CircleCheck, word: "Passes" },
};

const TITLES: Record<string, string> = {
  "aisle-width": "Aisle to an exit",
  "chair-depth": "Space for a chair",
  "door-apron": "Clear at a door",
  "door-width": "Doors",
  "keep-clear": "Keep clear",
  overlap: "Overlap",
  "route-width": "Wheelchair route",
  seating: "Seating",
  "turning-space": "Turning space",
};

/** A rule or a limit in a venue's words. */
export const titleOf = (name: string): string => TITLES[name] ?? name;

export function verdictLabel(judged: Judged): string {
  if (judged.verdict === "fail") return counted(countAt(judged, "fail"), "problem");
  return judged.verdict === "review" ? "Needs a look" : "Passed";
}

/** Keeps each figure on one line with its unit. */
export const unbroken = (text: string): string => text.replace(/(\d) (mm|m|in|ft)\b/g, "$1\u00a0$2");

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export const issuedWhen = ({ body }: Receipt): string => WHEN.format(new Date(body.issuedAt));
