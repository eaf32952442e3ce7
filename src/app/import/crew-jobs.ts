import { counted } from "../../audit/words.ts";
import { presentOf } from "../../crew/today.ts";
import type { Dating } from "../../exchange/crew/dates.ts";
import type { CrewField } from "../../exchange/crew/fields.ts";
import { type CrewList, findCrewTable, readCrewList, UnreadCells } from "../../exchange/crew/read.ts";
import { type CrewUpdate, describeCrewUpdate, updateFromCrewList } from "../../exchange/crew/update.ts";
import type { Table } from "../../exchange/sheets/table.ts";
import type { Plan } from "../../plan/plan.ts";
import { workerDetail } from "../../workspace/crew-lines.ts";
import type { Offer } from "../../workspace/offer.ts";
import { describedAll, type Outlook, type Preview, type PreviewRequest, previewOf } from "./preview.ts";

/** Kept with the proposal, so that planning again merges afresh and cannot undo a later edit. */
export type CrewRequest = Omit<CrewList, "skipped">;
export type CrewPreviewRequest = PreviewRequest<CrewField, Dating>;

export interface CrewOutlook extends Outlook {
  added?: { name: string; details?: string }[];
  /** What could not be read. While there is any, there is no offer. */
  faults?: string[];
  needsOrder?: boolean;
}

function offerOf(update: CrewUpdate, list: CrewRequest): Offer | undefined {
  if (update.commands.length === 0) return undefined;
  return {
    title: "Changes from the staff list",
    summary: describeCrewUpdate(update),
    commands: update.commands,
    reasons: { workers: update.reasons },
    solved: { by: "crew-list", options: list },
  };
}

export const offerCrewList = (plan: Plan, list: CrewRequest): Offer | undefined =>
  offerOf(updateFromCrewList(plan, list), list);

function outlookOf(plan: Plan, table: Table<CrewField>, { order }: Dating): CrewOutlook {
  try {
    const { skipped, ...list } = readCrewList(table, { order, near: presentOf(plan, Date.now()) });
    const update = updateFromCrewList(plan, list);
    return {
      summary: describeCrewUpdate(update),
      added: update.added.map((worker) => ({ name: worker.name, details: workerDetail(worker) })),
      remarks: update.remarks,
      skipped: describedAll(skipped),
      offer: offerOf(update, list),
    };
  } catch (error) {
    if (!(error instanceof UnreadCells)) throw error;
    const { faults, needsOrder } = error;
    return {
      summary: `${counted(faults.length, "cell")} could not be read.`,
      remarks: [],
      skipped: [],
      faults,
      needsOrder,
    };
  }
}

export const previewCrewList = ({
  plan,
  source,
  choices,
  options,
}: CrewPreviewRequest): Promise<Preview<CrewField, CrewOutlook>> =>
  previewOf(
    source,
    (sheets) => findCrewTable(sheets, choices, plan),
    (table) => outlookOf(plan, table, options),
  );
