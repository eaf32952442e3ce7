import { counted } from "../../audit/words.ts";
import { describeRemark } from "../../exchange/guests/entry.ts";
import type { GuestField } from "../../exchange/guests/fields.ts";
import { findGuestTable, type GuestList, readGuestList } from "../../exchange/guests/read.ts";
import { describeUpdate, type ListUpdate, type UpdateOptions, updateFromList } from "../../exchange/guests/update.ts";
import { readSheets } from "../../exchange/sheets/read.ts";
import { type Choices, describeSkipped, type Layout, layoutOf } from "../../exchange/sheets/table.ts";
import { InputError } from "../../plan/input-error.ts";
import { checkFileSize } from "../../plan/parse.ts";
import type { Plan } from "../../plan/plan.ts";
import type { Offer } from "../../workspace/offer.ts";

/** Kept with the proposal, so that planning again merges afresh and cannot undo a later edit. */
export interface ListRequest {
  list: Pick<GuestList, "entries" | "covers">;
  options: UpdateOptions;
}

const MOST_REMARKS_IN_SUMMARY = 3;

function offerOf(update: ListUpdate, request: ListRequest): Offer | undefined {
  if (update.commands.length === 0) return undefined;
  const remarks = update.remarks.filter(({ guest }) => guest).map(describeRemark);
  const more = remarks.length - MOST_REMARKS_IN_SUMMARY;
  const open = update.questions.filter(({ answer }) => !answer).length;
  const sentences = [
    describeUpdate(update),
    ...remarks.slice(0, MOST_REMARKS_IN_SUMMARY),
    ...(more > 0 ? [`Importing showed ${counted(more, "more remark")}.`] : []),
    ...(open > 0 ? [`It leaves ${counted(open, "doubtful match", "doubtful matches")} for the next import.`] : []),
  ];
  return {
    title: "Changes from the guest list",
    summary: sentences.join(" "),
    commands: update.commands,
    reasons: { guests: update.reasons },
    reason: "It follows the parties on the list.",
    solved: { by: "guest-list", options: request },
  };
}

export const offerGuestList = (plan: Plan, request: ListRequest): Offer | undefined =>
  offerOf(updateFromList(plan, request.list, request.options), request);

export interface PreviewRequest {
  plan: Plan;
  /** A file, or pasted text. */
  source: Blob | string;
  choices: Choices<GuestField>;
  options: UpdateOptions;
}

export interface Outlook extends Pick<ListUpdate, "added" | "questions" | "missing"> {
  summary: string;
  remarks: string[];
  skipped: { what: string; reason: string }[];
  offer?: Offer;
}

/** As much as could be made out: a fault in the names still leaves the columns to be corrected. */
export interface Preview {
  layout?: Layout<GuestField>;
  outlook?: Outlook;
  fault?: string;
}

export async function previewGuestList({ plan, source, choices, options }: PreviewRequest): Promise<Preview> {
  let layout: Preview["layout"];
  try {
    if (typeof source !== "string") checkFileSize(source.size);
    const sheets = await readSheets(typeof source === "string" ? source : new Uint8Array(await source.arrayBuffer()));
    const table = findGuestTable(sheets, choices);
    layout = layoutOf(sheets, table);
    const { entries, covers, skipped, remarks } = readGuestList(table);
    const list = { entries, covers };
    const update = updateFromList(plan, list, options);
    const outlook = {
      added: update.added,
      questions: update.questions,
      missing: update.missing,
      summary: describeUpdate(update),
      remarks: [...update.remarks, ...remarks].map(describeRemark),
      skipped: skipped.map((part) => ({ what: describeSkipped(part), reason: part.reason })),
      offer: offerOf(update, { list, options }),
    };
    return { layout, outlook };
  } catch (error) {
    if (error instanceof InputError) return { layout, fault: error.message };
    throw error;
  }
}
