import { counted } from "../audit/words.ts";
import { dispatch } from "../commands/dispatch.ts";
import { describeRemark } from "../exchange/guests/entry.ts";
import { GUEST_FIELDS, type GuestField, isGuestField } from "../exchange/guests/fields.ts";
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
import { type Column, describeSkipped } from "../exchange/sheets/table.ts";
import { InputError, quoted } from "../plan/input-error.ts";
import { formatPlan, parsePlan } from "../plan/parse.ts";
import type { Plan } from "../plan/plan.ts";
import { readBytes, readInput, writeOutput } from "./files.ts";
import type { Result } from "./terminal.ts";

interface Options extends Partial<Record<Answer, string>> {
  plan?: string;
  out?: string;
  sheet?: string;
  headerRow?: number;
  /** Each is "COLUMN=FIELD". */
  column?: string[];
  missing?: UpdateOptions["missing"];
}

/** Holds the guests when no plan is given. */
const NO_PLAN: Plan = {
  format: "floorproof",
  version: 1,
  name: "",
  pack: "essentials",
  room: {
    outline: [
      [0, 0],
      [1, 0],
      [0, 1],
    ],
  },
  items: [],
};

function parseColumn(choice: string): [string, GuestField | null] {
  const [, column, field] = choice.match(/^(.+)=(.*)$/s) ?? [];
  if (column && (field === "skip" || isGuestField(field))) return [column, field === "skip" ? null : field];
  throw new InputError(
    `--column takes COLUMN=FIELD, not ${quoted(choice)}. A field is skip, ${Object.keys(GUEST_FIELDS).join(", ")}.`,
  );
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

const section = (title: string, lines: string[]): string[] =>
  lines.length > 0 ? [`${title}:`, ...lines.map((line) => `  ${line}`)] : [];

const columnLine = ({ letter, heading, field }: Column<GuestField>): string[] =>
  field ? [`${letter}${heading && `, ${heading}`}: ${GUEST_FIELDS[field]}`] : [];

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
  const { plan: planPath, out, sheet, headerRow, column = [], missing } = options;
  if (out && !planPath) throw new InputError("--out needs --plan, the plan to bring the guests into.");
  const choices = { sheet, headerRow, columns: Object.fromEntries(column.map(parseColumn)) };
  const { table, list } = await readBytes(listPath, async (bytes) => {
    const table = findGuestTable(await readSheets(bytes), choices);
    return { table, list: readGuestList(table) };
  });
  const plan = planPath ? await readInput(planPath, parsePlan) : NO_PLAN;
  const update = updateFromList(plan, list, { answers: answersOf(plan, options), missing });
  const outcome = dispatch(plan, update.commands, "agent");
  if (!outcome.ok) throw new InputError(outcome.message);
  if (out && planPath) writeOutput(out, formatPlan(outcome.plan), [listPath, planPath]);

  const { guests = [], rules = [] } = outcome.plan;
  const open = update.questions.filter(({ answer }) => !answer);
  const remarks = [...update.remarks, ...list.remarks];
  const ids = (records: { id: string }[]): string[] => records.map(({ id }) => id);
  return {
    ok: open.length === 0,
    json: {
      guests,
      rules,
      skipped: list.skipped,
      columns: table.columns.flatMap(({ letter, heading, field }) => (field ? { letter, heading, field } : [])),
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
      ...section("Columns", table.columns.flatMap(columnLine)),
      ...changeLines(update),
      ...section(
        "Skipped",
        list.skipped.map((skipped) => `${describeSkipped(skipped)}: ${skipped.reason}`),
      ),
      ...section("To check", remarks.map(describeRemark)),
      ...section("Left as they are until you answer with --same or --different", open.map(questionLine)),
      `${counted(guests.length, "guest")} in all. ${describeUpdate(update)}`,
      ...(out ? [`Wrote ${out}.`] : []),
    ],
  };
}
