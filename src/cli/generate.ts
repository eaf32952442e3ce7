import { addSeats } from "../arrange/generate/add-seats.ts";
import { capacityChart } from "../arrange/generate/capacity.ts";
import { generateLayout } from "../arrange/generate/generate.ts";
import type { Layout } from "../arrange/generate/layout.ts";
import {
  type CapacityRequest,
  type LayoutRequest,
  type MoreSeatsRequest,
  STYLE_TITLES,
} from "../arrange/generate/request.ts";
import { parseLength } from "../geometry/parse-length.ts";
import { InputError } from "../plan/input-error.ts";
import { formatPlan, parsePlan } from "../plan/parse.ts";
import type { Plan } from "../plan/plan.ts";
import { readInput, writeOutput } from "./files.ts";
import type { Result } from "./terminal.ts";

const LENGTHS = ["gap", "tableWidth"] as const;

/** A request as commander gives it, with lengths as they were typed. */
type Typed<Request> = Omit<Request, (typeof LENGTHS)[number]> & { gap?: string; tableWidth?: string };

function withLengths<Request>(typed: Typed<Request>, { units = "metric" }: Plan): Request {
  const lengths = LENGTHS.flatMap((name) => {
    const text = typed[name];
    const reading = text === undefined ? undefined : parseLength(text, units);
    if (reading && !reading.ok) throw new InputError(reading.message);
    return reading ? [[name, reading.millimetres]] : [];
  });
  return { ...typed, ...Object.fromEntries(lengths) };
}

const STANDINGS = { passes: "passes", short: "passes", "room-fails": "the room does not pass", none: "does not fit" };

function written(layout: Layout, out: string, planPath: string): Result {
  const { status, title, notes, plan } = layout;
  if (status !== "none") writeOutput(out, formatPlan(plan), [planPath]);
  const outcome = status === "none" ? "Nothing was written." : `Wrote ${out}.`;
  return {
    ok: status === "passes",
    json: layout,
    lines: [`${title}: ${STANDINGS[status]}.`, ...notes.map((note) => `  ${note}`), outcome],
  };
}

export async function generateCommand(
  planPath: string,
  { out, ...typed }: Typed<LayoutRequest> & { out: string },
): Promise<Result> {
  const plan = await readInput(planPath, parsePlan);
  return written(generateLayout(plan, withLengths<LayoutRequest>(typed, plan)), out, planPath);
}

export async function addSeatsCommand(
  planPath: string,
  { out, ...request }: MoreSeatsRequest & { out: string },
): Promise<Result> {
  return written(addSeats(await readInput(planPath, parsePlan), request), out, planPath);
}

export async function capacityCommand(planPath: string, typed: Typed<CapacityRequest>): Promise<Result> {
  const plan = await readInput(planPath, parsePlan);
  const chart = capacityChart(plan, withLengths<CapacityRequest>(typed, plan));
  const lines = chart.flatMap(({ style, status, people, notes }) => [
    `${STYLE_TITLES[style].padEnd(12)} ${String(status === "none" ? "-" : people).padStart(5)}  ${STANDINGS[status]}`,
    ...notes.map((note) => `${"".padEnd(20)}${note}`),
  ]);
  return { ok: chart.some(({ status }) => status === "passes"), json: chart, lines };
}
