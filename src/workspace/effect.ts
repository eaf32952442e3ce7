import type { Finding, Report, Verdict } from "../audit/report.ts";
import { isFault } from "../audit/report.ts";
import { isWorse } from "../audit/worse.ts";
import type { RotaReport } from "../crew/audit.ts";
import { changesTo, type Patch } from "../plan/patch.ts";
import { indexById } from "../plan/plan.ts";
import { realChanges } from "./changes.ts";
import { isAboutCrew } from "./crew-words.ts";

/** What a proposal would do to the findings. Advice is left out, as it is of the verdict. */
export interface Consequences {
  verdict: Verdict;
  fixes: Finding[];
  /** Findings that are new, or worse than they were. */
  breaks: Finding[];
  remains: Finding[];
}

export interface Effect extends Consequences {
  before: Figures;
  after: Figures;
  /** Those who had a table, and would have another or none. */
  guestsMoved: number;
  /** Those who had no table, and would have one. */
  guestsSeated: number;
  /** Present if any line, ticked or not, is about the crew. The rest is about the room alone. */
  rota?: RotaEffect;
}

export interface RotaEffect extends Consequences {
  before: RotaFigures;
  after: RotaFigures;
  /** How many weeks the wages are for: those whose wages it changes or, with none, all. */
  weeks: number;
  /** No line is about the room. */
  alone: boolean;
}

export interface RotaFigures extends Pick<RotaReport, "places" | "open" | "wages"> {
  breaches: number;
}

type Checked = Pick<Report, "verdict" | "findings">;

export interface Figures {
  failures: number;
  /** Of the wheelchair routes, in millimetres; 0 if a place is cut off. Absent if the plan asks for none. */
  narrowest?: number;
}

function figuresOf({ findings, routes, legs }: Report): Figures {
  const widths = [...routes, ...legs].map(({ width }) => width);
  return {
    failures: findings.filter(({ level }) => level === "fail").length,
    ...(widths.length > 0 && { narrowest: widths.reduce((least, width) => Math.min(least, width)) }),
  };
}

export function consequencesOf(before: Checked, after: Checked): Consequences {
  const [were, are] = [before, after].map(({ findings }) => indexById(findings.filter(isFault)));
  const breaks = (finding: Finding): boolean => {
    const was = were.get(finding.id);
    return !was || isWorse(finding, was);
  };
  // A pinch that only moves, and cuts off the same place from a new spot, has not been fixed.
  const harmsOf = ({ rule, affects }: Finding): string[] => affects.map((id) => `${rule} ${id}`);
  const harms = new Set([...are.values()].flatMap(harmsOf));
  const isFixed = (finding: Finding): boolean =>
    !are.has(finding.id) && !harmsOf(finding).some((harm) => harms.has(harm));
  return {
    verdict: after.verdict,
    fixes: [...were.values()].filter(isFixed),
    breaks: [...are.values()].filter(breaks),
    remains: [...are.values()].filter((finding) => !breaks(finding)),
  };
}

export function rotaEffectOf(before: RotaReport, after: RotaReport, offered: Patch): RotaEffect {
  const all = Object.keys({ ...before.weeklyWages, ...after.weeklyWages });
  const changed = all.filter((week) => (before.weeklyWages[week] ?? 0) !== (after.weeklyWages[week] ?? 0));
  const weeks = changed.length > 0 ? changed : all;
  const figures = ({ places, open, weeklyWages, findings }: RotaReport): RotaFigures => {
    const wages = weeks.reduce((sum, week) => sum + Math.round(100 * (weeklyWages[week] ?? 0)), 0) / 100;
    return { places, open, wages, breaches: findings.filter(({ level }) => level === "fail").length };
  };
  const alone = realChanges(offered).every(isAboutCrew);
  return {
    ...consequencesOf(before, after),
    before: figures(before),
    after: figures(after),
    weeks: weeks.length,
    alone,
  };
}

export function effectOf(before: Report, after: Report, patch: Patch): Effect {
  const reseated = changesTo(patch, "guests").filter(({ before, after }) => after && after.table !== before?.table);
  const guestsMoved = reseated.filter(({ before }) => before?.table).length;
  return {
    ...consequencesOf(before, after),
    before: figuresOf(before),
    after: figuresOf(after),
    guestsMoved,
    guestsSeated: reseated.length - guestsMoved,
  };
}
