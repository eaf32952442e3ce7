import { counted } from "../audit/words.ts";
import { presentOf } from "../crew/today.ts";
import type { DateOrder } from "../exchange/crew/dates.ts";
import { CREW_FIELDS } from "../exchange/crew/fields.ts";
import { findCrewTable, readCrewList, UnreadCells } from "../exchange/crew/read.ts";
import { describeCrewUpdate, updateFromCrewList } from "../exchange/crew/update.ts";
import { readSheets } from "../exchange/sheets/read.ts";
import { readBytes } from "./files.ts";
import { carryOut, choicesOf, columnLines, columnsRead, type ListOptions, planOf, skippedLines } from "./lists.ts";
import type { Result } from "./terminal.ts";
import { section } from "./terminal.ts";

export async function importCrewCommand(
  listPath: string,
  options: ListOptions & { dates?: DateOrder },
): Promise<Result> {
  const [choices, plan] = [choicesOf(options, CREW_FIELDS), await planOf(options)];
  const { table, list } = await readBytes(listPath, async (bytes) => {
    const table = findCrewTable(await readSheets(bytes), choices, plan);
    try {
      return { table, list: readCrewList(table, { order: options.dates, near: presentOf(plan, Date.now()) }) };
    } catch (error) {
      if (error instanceof UnreadCells && error.needsOrder) error.message += " Give --dates day-first or month-first.";
      throw error;
    }
  });
  const update = updateFromCrewList(plan, list);
  const { workers = [] } = carryOut(plan, update.commands, listPath, options);
  const { added, changed, removed, remarks } = update;
  return {
    ok: true,
    json: {
      workers,
      skipped: list.skipped,
      columns: columnsRead(table),
      added: added.map(({ id }) => id),
      changed: changed.map(({ id }) => id),
      removed: removed.map(({ id }) => id),
      remarks,
    },
    lines: [
      ...columnLines(table, CREW_FIELDS),
      ...section(
        "New",
        added.map(({ name }) => name),
      ),
      ...section(
        "Changed",
        changed.map(({ name }) => name),
      ),
      ...section(
        "Left",
        removed.map(({ name }) => name),
      ),
      ...skippedLines(list.skipped),
      ...section("To check", remarks),
      `${counted(workers.length, "person", "people")} in all. ${describeCrewUpdate(update)}`,
      ...(options.out ? [`Wrote ${options.out}.`] : []),
    ],
  };
}
