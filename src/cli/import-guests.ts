import { counted } from "../audit/words.ts";
import { describeRemark } from "../exchange/guests/entry.ts";
import { GUEST_FIELDS } from "../exchange/guests/fields.ts";
import { findGuestTable, readGuestList } from "../exchange/guests/read.ts";
import {
  type Answer,
  describeUpdate,
  type ListUpdate,
  type Question,
  type UpdateOptions,
  updateFromList,
} from "../exchange/guests/update.ts";
import { readSheets } from "../exchange/sheets/read.ts";
import { InputError, quoted } from "../plan/input-error.ts";
import type { Plan } from "../plan/plan.ts";
import { readBytes } from "./files.ts";
import { carryOut, choicesOf, columnLines, columnsRead, type ListOptions, planOf, skippedLines } from "./lists.ts";
import type { Result } from "./terminal.ts";
import { section } from "./terminal.ts";

interface Options extends ListOptions, Partial<Record<Answer, string>> {
  missing?: UpdateOptions["missing"];
}

/** An answer for named guests overrides one for "all". */
function answersOf(plan: Plan, options: Options): Record<string, Answer> {
  const ids = new Set(plan.guests?.map(({ id }) => id));
  const given = (["same", "different"] as const).flatMap((answer) =>
    (options[answer]?.split(",") ?? []).map((id) => [id, answer] as const),
  );
  const unknown = given.find(([id]) => id !== "all" && !ids.has(id));
  if (unknown) throw new InputError(`--${unknown[1]} names ${quoted(unknown[0])}, who is not a guest of the plan.`);
  const all = given.find(([id]) => id === "all")?.[1];
  return Object.fromEntries([...(all ? [...ids].map((id) => [id, all]) : []), ...given]);
}

const questionLine = ({ guest, entry, doubt }: Question): string =>
  `${guest.id}: is ${guest.name} the same as ${entry.said.name}, on row ${entry.row}? ${doubt}`;

function changeLines({ added, removed, changed, missing }: ListUpdate): string[] {
  const names = (guests: { name: string }[]): string[] => guests.map(({ name }) => name);
  const kept = missing.action === "keep" && missing.count > 0;
  return [
    ...section("New", names(added)),
    ...section("Gone", names(removed)),
    ...section("Changed", names(changed)),
    ...(kept ? [`Kept ${counted(missing.count, "guest")} not on this list. --missing remove takes them out.`] : []),
  ];
}

export async function importGuestsCommand(listPath: string, options: Options): Promise<Result> {
  const choices = choicesOf(options, GUEST_FIELDS);
  const { table, list } = await readBytes(listPath, async (bytes) => {
    const table = findGuestTable(await readSheets(bytes), choices);
    return { table, list: readGuestList(table) };
  });
  const plan = await planOf(options);
  const update = updateFromList(plan, list, { answers: answersOf(plan, options), missing: options.missing });
  const { guests = [], rules = [] } = carryOut(plan, update.commands, listPath, options);
  const open = update.questions.filter(({ answer }) => !answer);
  const remarks = [...update.remarks, ...list.remarks];
  const ids = (records: { id: string }[]): string[] => records.map(({ id }) => id);
  return {
    ok: open.length === 0,
    json: {
      guests,
      rules,
      skipped: list.skipped,
      columns: columnsRead(table),
      added: ids(update.added),
      changed: ids(update.changed),
      removed: ids(update.removed),
      questions: open.map(({ guest, entry, doubt }) => ({
        guest: guest.id,
        row: entry.row,
        name: entry.said.name,
        doubt,
      })),
      remarks,
    },
    lines: [
      ...columnLines(table, GUEST_FIELDS),
      ...changeLines(update),
      ...skippedLines(list.skipped),
      ...section("To check", remarks.map(describeRemark)),
      ...section("Left as they are until you answer with --same or --different", open.map(questionLine)),
      `${counted(guests.length, "guest")} in all. ${describeUpdate(update)}`,
      ...(options.out ? [`Wrote ${options.out}.`] : []),
    ],
  };
}
