import { describeLoad, describeLooser, REHEARSAL } from "../audit/caveats.ts";
import { limitsOf, PACKS } from "../audit/packs.ts";
import type { Report } from "../audit/report.ts";
import { counted, LEVEL_WORDS } from "../audit/words.ts";
import { boxOf } from "../geometry/box.ts";
import { formatLength } from "../geometry/length.ts";
import type { Point } from "../geometry/point.ts";
import { signedArea } from "../geometry/polygon.ts";
import { type Item, nameOf, nounOf, seatCountOf, seatsAmong } from "../plan/item.ts";
import { LIMITS, type LimitName } from "../plan/limits.ts";
import { indexById, type Plan } from "../plan/plan.ts";
import { SEATING } from "../receipts/claims.ts";
import { redactorFor } from "../receipts/redact.ts";
import { withPeopleWithheld } from "../receipts/without-people.ts";
import { expectedGuests, furnitureCounts, inListOrder, sizeOf } from "./setting-out/furniture.ts";

export interface MarkdownOptions {
  /** The audit of this very plan. Without it, the text says nothing of the checks. */
  report?: Report;
  /** Adds the guests, the plan's text notes and the findings about seating. Private notes are left out even so. */
  people?: boolean;
  /** A line under the title, such as the plan's version. */
  subtitle?: string;
}

/** On one line, with nothing in it that Markdown would take for markup, HTML or a link. */
const literal = (text: string): string =>
  text.replace(/[\p{Cc}\s]+/gu, " ").replace(/[\\`*_[\]<>|#~&!$@]|:(?=\/\/)|(?<=www)\./gi, "\\$&");

const rowOf = (cells: string[]): string => `| ${cells.map(literal).join(" | ")} |`;
const tableOf = (headings: string[], rows: string[][]): string =>
  rows.length > 0 ? [headings, headings.map(() => "---"), ...rows].map(rowOf).join("\n") : "";
const listOf = (entries: string[]): string => entries.map((entry) => `- ${literal(entry)}`).join("\n");
const section = (title: string, ...blocks: string[]): string[] =>
  blocks.some(Boolean) ? [`## ${title}`, ...blocks] : [];

const pointsText = (points: Point[]): string => points.map(([x, y]) => `(${x}, ${y})`).join(" ");

const FLAGS = {
  entrance: "entrance",
  exit: "exit",
  stepFree: "step-free",
  closed: "closed",
  accessible: "accessible",
  fixed: "fixed",
  locked: "locked",
};

function itemRow(item: Item, { units }: Plan): string[] {
  const place = "x" in item ? [[item.x, item.y] as Point] : "points" in item ? item.points : item.outline;
  const details = [
    seatCountOf(item) > 0 && counted(seatCountOf(item), "seat"),
    "rotation" in item && item.rotation && `turned ${item.rotation}°`,
    ...Object.entries(FLAGS).map(([flag, word]) => Object(item)[flag] && word),
    "text" in item && item.text,
  ];
  return [
    item.id,
    nameOf(item),
    nounOf(item),
    sizeOf(item, units),
    pointsText(place),
    details.filter(Boolean).join(", "),
  ];
}

function roomOf(plan: Plan): string {
  const { outline } = plan.room;
  const { minX, minY, maxX, maxY } = boxOf(outline);
  const length = (millimetres: number): string => formatLength(millimetres, plan.units);
  const guests = expectedGuests(plan);
  const waiting = guests.filter(({ table }) => !table).length;
  return listOf([
    `Size: ${length(maxX - minX)} by ${length(maxY - minY)}, ${Math.round(Math.abs(signedArea(outline)) / 1e6)} m² of floor`,
    `Outline: ${pointsText(outline)}`,
    `Seats: ${seatsAmong(plan.items)}`,
    ...(guests.length > 0 ? [`Guests: ${guests.length}, of whom ${waiting} without a table`] : []),
    `Rules: ${PACKS[plan.pack].title}`,
    ...Object.entries(limitsOf(plan)).map(([name, limit]) => `${LIMITS[name as LimitName].label}: ${length(limit)}`),
  ]);
}

function checksOf(plan: Plan, report: Report, redact?: (text: string) => string): string[] {
  const shown = report.findings.filter(({ rule }) => !redact || rule !== SEATING);
  const withheld = report.findings.length - shown.length;
  const rows = shown.map(({ level, message, source }) => [LEVEL_WORDS[level], redact?.(message) ?? message, source]);
  return section(
    "Checks",
    `**${LEVEL_WORDS[report.verdict]}.** ${REHEARSAL}`,
    tableOf(["Level", "Finding", "Source"], rows),
    listOf([
      ...(withheld > 0 ? [`Left out: ${counted(withheld, "finding")} about the seating.`] : []),
      ...(report.occupancy ? [describeLoad(report.occupancy)] : []),
      ...describeLooser(report, plan.limits, plan.units),
      ...report.notCovered.map((sentence) => `Not covered: ${sentence}`),
    ]),
  );
}

function guestsOf(plan: Plan): string {
  const items = indexById(plan.items);
  const rows = expectedGuests(plan).map(({ name, table, seat, meal = "", diet = [], needs = [], wheelchair }) => [
    name,
    table ? nameOf(items.get(table) as Item) : "",
    `${seat ?? ""}`,
    meal,
    diet.join(", "),
    [...(wheelchair ? ["wheelchair"] : []), ...needs].join(", "),
  ]);
  return tableOf(["Name", "Table", "Seat", "Meal", "Diet", "Needs"], rows);
}

/** The plan in words and tables. Unless `people` is set, nobody is named in it, not even in a label. */
export function planAsMarkdown(plan: Plan, { report, people, subtitle = "" }: MarkdownOptions = {}): string {
  const redact = people ? undefined : redactorFor(plan);
  const shown = redact ? withPeopleWithheld(plan, redact) : plan;
  const counts = furnitureCounts(shown).map(({ count, kind, size }) => [`${count}`, kind, size]);
  const items = inListOrder(shown.items).map((item) => itemRow(item, plan));
  const blocks = [
    `# ${literal(shown.name)}`,
    literal(subtitle),
    ...section("Room", "Positions are (x, y) in millimetres, with y pointing down. Turns are clockwise.", roomOf(plan)),
    ...(report ? checksOf(plan, report, redact) : []),
    ...section("Furniture", tableOf(["Count", "What", "Size"], counts)),
    ...section("Items", tableOf(["Id", "Name", "Kind", "Size", "Centre or corners", "Details"], items)),
    ...section("Guests", people ? guestsOf(plan) : ""),
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}
