import { type Command, dispatch } from "../commands/dispatch.ts";
import { type Choices, describeSkipped, type Skipped, type Table } from "../exchange/sheets/table.ts";
import { InputError, quoted } from "../plan/input-error.ts";
import { formatPlan, parsePlan } from "../plan/parse.ts";
import type { Plan } from "../plan/plan.ts";
import { readInput, writeOutput } from "./files.ts";
import { section } from "./terminal.ts";

/** What every command that imports a list takes. */
export interface ListOptions {
  plan?: string;
  out?: string;
  sheet?: string;
  headerRow?: number;
  /** Each is "COLUMN=FIELD". */
  column?: string[];
}

/** Holds the people when no plan is given. */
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

export function choicesOf<Field extends string>(
  { sheet, headerRow, column = [] }: ListOptions,
  fields: Record<Field, string>,
): Choices<Field> {
  const columns = column.map((choice) => {
    const [, column, field] = choice.match(/^(.+)=(.*)$/s) ?? [];
    if (column && (field === "skip" || Object.hasOwn(fields, field))) return [column, field === "skip" ? null : field];
    throw new InputError(
      `--column takes COLUMN=FIELD, not ${quoted(choice)}. A field is skip, ${Object.keys(fields).join(", ")}.`,
    );
  });
  return { sheet, headerRow, columns: Object.fromEntries(columns) };
}

export async function planOf({ plan, out }: ListOptions): Promise<Plan> {
  if (out && !plan) throw new InputError("--out needs --plan, the plan to bring the list into.");
  return plan ? readInput(plan, parsePlan) : NO_PLAN;
}

/** The plan after an import, which is written if `--out` asks for it. */
export function carryOut(plan: Plan, commands: Command[], listPath: string, options: ListOptions): Plan {
  const outcome = dispatch(plan, commands, "agent");
  if (!outcome.ok) throw new InputError(outcome.message);
  if (options.out && options.plan) writeOutput(options.out, formatPlan(outcome.plan), [listPath, options.plan]);
  return outcome.plan;
}

export const columnsRead = <Field extends string>({
  columns,
}: Table<Field>): { letter: string; heading: string; field: Field }[] =>
  columns.flatMap(({ letter, heading, field }) => (field ? { letter, heading, field } : []));

export const columnLines = <Field extends string>(table: Table<Field>, fields: Record<Field, string>): string[] =>
  section(
    "Columns",
    columnsRead(table).map(({ letter, heading, field }) => `${letter}${heading && `, ${heading}`}: ${fields[field]}`),
  );

export const skippedLines = (skipped: Skipped[]): string[] =>
  section(
    "Skipped",
    skipped.map((part) => `${describeSkipped(part)}: ${part.reason}`),
  );
