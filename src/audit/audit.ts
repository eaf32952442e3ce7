import { reported } from "../geometry/length.ts";
import { tenth, tenthPoint } from "../geometry/point.ts";
import { byId, compareText, type Plan } from "../plan/plan.ts";
import { type Route, routeOf } from "../routes/route.ts";
import { wheelchairRoutes } from "./access.ts";
import { wheelchairDestinations } from "./destinations.ts";
import type { Finding, Report, Verdict } from "./report.ts";
import type { Evidence, Openings, Rule } from "./rule.ts";
import { RULES } from "./rules.ts";
import { Survey } from "./survey.ts";

/** A rule stops here, and says so: a heap of furniture has a finding for every pair. */
const MOST_FINDINGS = 5000;

const LEVELS: Finding["level"][] = ["fail", "review", "advice"];

export function audit(plan: Plan): Report {
  const survey = new Survey(plan);
  const findings = inspect(survey).map(({ finding }) => finding);
  let routes: Route[];
  try {
    routes = survey.take(wheelchairRoutes);
  } catch (error) {
    routes = survey.take(wheelchairDestinations).map(({ id }) => routeOf(null, id, 0));
    if (!findings.some(({ id }) => id === "route-width:undecided")) {
      findings.push(finish("route-width", undecided("route-width", error), new Set()));
    }
  }
  findings.sort((a, b) => LEVELS.indexOf(a.level) - LEVELS.indexOf(b.level));
  const outcomes = Object.keys(RULES).map((name) => [name, verdictOf(findings.filter(({ rule }) => rule === name))]);
  return { verdict: verdictOf(findings), findings, routes, rules: Object.fromEntries(outcomes) };
}

/** The audit without tracing its routes, which is all that a search for a better plan needs. */
export function inspect(survey: Survey): { finding: Finding; openings?: Openings }[] {
  const found = Object.entries(RULES).flatMap(([name, rule]) => {
    const ids = new Set<string>();
    return evidenceOf(survey, name, rule)
      .map((evidence) => ({ finding: finish(name, evidence, ids), openings: evidence.openings }))
      .sort((a, b) => byId(a.finding, b.finding));
  });
  if (survey.plan.pack === "essentials") return found;
  const message = `This version holds only the essentials pack, so the rules of "${survey.plan.pack}" were not checked.`;
  return [...found, { finding: finish("pack", { level: "review", message, items: [] }, new Set()) }];
}

export const verdictOf = (findings: Pick<Finding, "level">[]): Verdict =>
  (["fail", "review"] as const).find((verdict) => findings.some(({ level }) => level === verdict)) ?? "pass";

function evidenceOf(survey: Survey, name: string, rule: Rule): Evidence[] {
  const all: Evidence[] = [];
  try {
    for (const evidence of rule(survey)) {
      if (all.push(evidence) === MOST_FINDINGS)
        throw new RangeError(`only its first ${MOST_FINDINGS} findings are listed`);
    }
  } catch (error) {
    all.push(undecided(name, error));
  }
  return all;
}

const undecided = (name: string, error: unknown): Evidence => ({
  key: "undecided",
  level: "review",
  message: `The ${name} check could not be finished: ${error instanceof Error ? error.message : error}.`,
  items: [],
});

/** Gives evidence an id that is not in `ids`, and rounds what it reports. */
function finish(rule: string, evidence: Evidence, ids: Set<string>): Finding {
  const { key, level = "fail", message, source, items, affects = [], at, span, measured, required } = evidence;
  const stem = `${rule}:${key ?? items.toSorted(compareText).join("+")}`;
  let id = stem;
  for (let copy = 2; ids.has(id); copy++) id = `${stem}#${copy}`;
  ids.add(id);
  return {
    id,
    rule,
    level,
    message,
    source: source ?? `Floorproof essentials: ${rule}`,
    items,
    affects,
    ...(at && { at: tenthPoint(at) }),
    ...(span && { span: [tenthPoint(span[0]), tenthPoint(span[1])] }),
    ...(measured !== undefined && { measured: reported(measured) }),
    ...(required !== undefined && { required: tenth(required) }),
  };
}
