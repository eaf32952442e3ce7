import { counted } from "../../audit/words.ts";
import { describeRemark } from "../../exchange/guests/entry.ts";
import type { GuestField } from "../../exchange/guests/fields.ts";
import { findGuestTable, type GuestList, readGuestList } from "../../exchange/guests/read.ts";
import { describeUpdate, type ListUpdate, type UpdateOptions, updateFromList } from "../../exchange/guests/update.ts";
import type { Plan } from "../../plan/plan.ts";
import type { Offer } from "../../workspace/offer.ts";
import { describedAll, type Outlook, type Preview, type PreviewRequest, previewOf } from "./preview.ts";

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

export type GuestPreviewRequest = PreviewRequest<GuestField, UpdateOptions>;
export type GuestOutlook = Outlook & Pick<ListUpdate, "added" | "questions" | "missing">;

export const previewGuestList = ({
  plan,
  source,
  choices,
  options,
}: GuestPreviewRequest): Promise<Preview<GuestField, GuestOutlook>> =>
  previewOf(
    source,
    (sheets) => findGuestTable(sheets, choices),
    (table) => {
      const { entries, covers, skipped, remarks } = readGuestList(table);
      const list = { entries, covers };
      const update = updateFromList(plan, list, options);
      return {
        added: update.added,
        questions: update.questions,
        missing: update.missing,
        summary: describeUpdate(update),
        remarks: [...update.remarks, ...remarks].map(describeRemark),
        skipped: describedAll(skipped),
        offer: offerOf(update, { list, options }),
      };
    },
  );
