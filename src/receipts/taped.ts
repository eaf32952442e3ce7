import type { Finding, Report } from "../audit/report.ts";
import type { TightPlace } from "../audit/tight-places.ts";
import { listed } from "../audit/words.ts";
import { formatLength, meets } from "../geometry/length.ts";
import { nameOf } from "../plan/item.ts";
import { same } from "../plan/patch.ts";
import { indexById, type Plan, ROOM } from "../plan/plan.ts";
import type { TapedWidth } from "./receipt.ts";

export const TAPED_RULE = "taped-width";

export const placeKey = ({ items }: { items: string[] }): string => JSON.stringify(items);

export const isShort = ({ taped, required }: TapedWidth): boolean => !meets(taped, required);

/** A function that names a place by its sides, such as "Between Table 4 and the outer wall". */
export function placeNamer(plan: Plan): (place: { items: string[] }) => string {
  const itemWith = indexById(plan.items);
  return ({ items }) => {
    const things = items.map((id) => itemWith.get(id));
    const names = things.map((item) => (item ? nameOf(item) : "the outer wall"));
    if (items.length > 1) return `Between ${listed(names)}`;
    return things[0]?.type === "door" ? names[0] : `Between two parts of ${names[0]}`;
  };
}

/** For the activity. */
export function describeTape(plan: Plan, place: { items: string[] }, width?: number): string {
  const outcome = width === undefined ? "no longer taped" : `taped at ${formatLength(width, plan.units)}`;
  return `${placeNamer(plan)(place)}: ${outcome}.`;
}

/** A width that was short stays so until it is taped again or one of its sides is gone: a nudge on screen is no cure. */
export function shortTapes(taped: TapedWidth[], plan: Plan): TapedWidth[] {
  const things = new Set([ROOM, ...plan.items.map(({ id }) => id)]);
  return taped.filter((tape) => isShort(tape) && tape.items.every((id) => things.has(id)));
}

/** The widths that still say something of a plan with these tight places. Each is held to its limit as that now is. */
export function standingTapes(taped: TapedWidth[], plan: Plan, places: TightPlace[]): TapedWidth[] {
  const placeWith = new Map(places.map((place) => [placeKey(place), place]));
  const short = new Set(shortTapes(taped, plan));
  return taped.flatMap((tape) => {
    const place = placeWith.get(placeKey(tape));
    const judged = { ...tape, required: place?.required ?? tape.required };
    const unmoved = place?.drawn === tape.drawn && same(place.at, tape.at);
    return unmoved || short.has(tape) || (place && isShort(judged)) ? judged : [];
  });
}

export function tapedFindings(taped: TapedWidth[], plan: Plan): Finding[] {
  const name = placeNamer(plan);
  const length = (millimetres: number): string => formatLength(millimetres, plan.units);
  return taped.filter(isShort).map((tape) => ({
    id: `${TAPED_RULE}:${placeKey(tape)}`,
    rule: TAPED_RULE,
    level: "fail",
    message: `${name(tape)}: the tape gave ${length(tape.taped)}, and it needs ${length(tape.required)}.`,
    source: "Measured by tape in the room",
    items: tape.items,
    affects: [],
    at: tape.at,
    measured: tape.taped,
    required: tape.required,
  }));
}

/** An audit with what the tape found, if it has not got that yet: a drawing must not pass while the real room fails. */
export function withTapes(report: Report, plan: Plan, tapes: TapedWidth[]): Report {
  if (tapes.length === 0 || TAPED_RULE in report.rules) return report;
  const short = tapedFindings(tapes, plan);
  return {
    ...report,
    verdict: short.length > 0 ? "fail" : report.verdict,
    findings: [...short, ...report.findings],
    rules: { ...report.rules, [TAPED_RULE]: short.length > 0 ? "fail" : "pass" },
  };
}

/** Whether the widths on a receipt are still the last word, and none has been taped short since. */
export function tapesHold(recorded: TapedWidth[], taped: TapedWidth[], plan: Plan): boolean {
  const isAmong = (list: TapedWidth[]) => (tape: TapedWidth) =>
    list.some((other) => other.taped === tape.taped && same(other.items, tape.items));
  return recorded.every(isAmong(taped)) && shortTapes(taped, plan).every(isAmong(recorded));
}

/** Whether anything fails that a change to the drawing could cure. */
export const needsFixing = (findings: Finding[]): boolean =>
  findings.some(({ level, rule }) => level === "fail" && rule !== TAPED_RULE);
