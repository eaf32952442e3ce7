import { reported } from "../geometry/length.ts";
import { tenth, tenthPoint } from "../geometry/point.ts";
import { byId, compareText } from "../plan/plan.ts";
import { hasWayOut } from "./measures/egress.ts";
import { AISLE_WIDTH, OWN_LIMITS, SCALE, TABLE_SPACING } from "./packs/essentials.ts";
import { type Clause, RULE_TITLES, type RuleName } from "./packs/pack.ts";
import type { Finding } from "./report.ts";
import type { Evidence, Openings } from "./rule.ts";
import { NEED_AN_EXIT, RULES } from "./rules.ts";
import type { Survey } from "./survey.ts";

/** A rule stops here, and says so: a heap of furniture has a finding for every pair. */
const MOST_FINDINGS = 5000;

/** The rules that a plan is held to, in order: its pack's, and those that its own limits or its drawing call for. */
export function clausesOf(survey: Survey): Map<RuleName, Clause> {
  const clauses: Partial<Record<RuleName, Clause>> = {
    ...(survey.isStrict("aisle-width") && { "aisle-width": AISLE_WIDTH }),
    ...(survey.isStrict("table-spacing") && { "table-spacing": TABLE_SPACING }),
    ...(survey.plan.limits && { limits: OWN_LIMITS }),
    ...(survey.plan.scale && { scale: SCALE }),
    ...survey.pack.rules,
  };
  const names = Object.keys(RULES) as RuleName[];
  return new Map(names.flatMap((name) => (clauses[name] ? [[name, clauses[name]]] : [])));
}

/** Runs the rules, or `only` some. This is all of the audit that a search for a better plan needs. */
export function inspect(survey: Survey, only?: RuleName[]): { finding: Finding; openings?: Openings }[] {
  const names = [...survey.take(clausesOf).keys()];
  const skipped = hasWayOut(survey) ? [] : names.filter((name) => NEED_AN_EXIT.includes(name));
  const evidenceFor = (name: RuleName): Evidence[] => {
    if (!skipped.includes(name)) return evidenceOf(survey, name);
    const message = "The ways out cannot be checked until the room has an exit.";
    return name === skipped[0] ? [{ key: "undecided", level: "review", message, items: [] }] : [];
  };
  return names.flatMap((name) => {
    if (only && !only.includes(name)) return [];
    const ids = new Set<string>();
    return evidenceFor(name)
      .map((evidence) => ({ finding: finish(survey, name, evidence, ids), openings: evidence.openings }))
      .sort((a, b) => byId(a.finding, b.finding));
  });
}

function evidenceOf(survey: Survey, name: RuleName): Evidence[] {
  const all: Evidence[] = [];
  try {
    for (const evidence of RULES[name](survey)) {
      if (all.push(evidence) === MOST_FINDINGS)
        throw new RangeError(`only its first ${MOST_FINDINGS} findings are listed`);
    }
  } catch (error) {
    all.push(undecided(name, error));
  }
  return all;
}

export const undecided = (name: RuleName, error: unknown): Evidence => ({
  key: "undecided",
  level: "review",
  message: `The check “${RULE_TITLES[name]}” could not be finished: ${error instanceof Error ? error.message : error}.`,
  items: [],
});

/** Gives evidence an id that is not in `ids`, cites its clause, and rounds what it reports. */
export function finish(survey: Survey, rule: RuleName, evidence: Evidence, ids: Set<string>): Finding {
  const { key, level = "fail", message, items, affects = [], at, span, measured, required } = evidence;
  const stem = `${rule}:${key ?? items.toSorted(compareText).join("+")}`;
  let id = stem;
  for (let copy = 2; ids.has(id); copy++) id = `${stem}#${copy}`;
  ids.add(id);
  return {
    id,
    rule,
    level,
    message,
    source: evidence.source ?? survey.take(clausesOf).get(rule)?.source ?? "",
    items,
    affects: [...new Set(affects)],
    ...(at && { at: tenthPoint(at) }),
    ...(span && { span: [tenthPoint(span[0]), tenthPoint(span[1])] }),
    ...(measured !== undefined && { measured: reported(measured) }),
    ...(required !== undefined && { required: tenth(required) }),
  };
}
