import type { Plan } from "../plan/plan.ts";
import { routeOf } from "../routes/route.ts";
import { notCovered } from "./coverage.ts";
import { clausesOf, finish, inspect, undecided } from "./inspect.ts";
import { waysIn, wheelchairRoutes } from "./measures/access.ts";
import { wheelchairDestinations } from "./measures/destinations.ts";
import { hasWayOut } from "./measures/egress.ts";
import { journeyRoutes } from "./measures/journeys.ts";
import { occupancy } from "./measures/occupancy.ts";
import type { RuleName } from "./packs/pack.ts";
import { looserLimits } from "./packs.ts";
import type { Finding, Report, Verdict } from "./report.ts";
import { NEED_AN_ENTRANCE, NEED_AN_EXIT, NEED_ENOUGH_EXITS } from "./rules.ts";
import { Survey } from "./survey.ts";

const LEVELS: Finding["level"][] = ["fail", "review", "advice"];

export function audit(plan: Plan): Report {
  const survey = new Survey(plan);
  const clauses = clausesOf(survey);
  const findings = inspect(survey).map(({ finding }) => finding);
  /** A measurement for the report that fails leaves its rule undecided. */
  const attempt = <T>(rule: RuleName, measure: (survey: Survey) => T): T | undefined => {
    try {
      return survey.take(measure);
    } catch (error) {
      const finding = finish(survey, rule, undecided(rule, error), new Set());
      if (!findings.some(({ id }) => id === finding.id)) findings.push(finding);
      return undefined;
    }
  };
  const routes =
    attempt("route-width", wheelchairRoutes) ??
    survey.take(wheelchairDestinations).map(({ id }) => routeOf(null, id, 0));
  const legs = attempt("journey", journeyRoutes) ?? [];
  const people = survey.pack.escape && attempt("exit-capacity", occupancy);
  findings.sort((a, b) => LEVELS.indexOf(a.level) - LEVELS.indexOf(b.level));
  const unchecked = [
    ...(hasWayOut(survey) ? [] : NEED_AN_EXIT),
    ...(waysIn(survey).length > 0 ? [] : NEED_AN_ENTRANCE),
    ...(findings.some(({ rule, items }) => rule === "exit-count" && items.length < 2) ? NEED_ENOUGH_EXITS : []),
  ];
  const outcomeOf = (name: RuleName): Verdict => {
    const verdict = verdictOf(findings.filter(({ rule }) => rule === name));
    return verdict === "pass" && unchecked.includes(name) ? "review" : verdict;
  };
  return {
    verdict: verdictOf(findings),
    findings,
    routes,
    legs,
    rules: Object.fromEntries([...clauses.keys()].map((name) => [name, outcomeOf(name)])),
    ...(people && { occupancy: people }),
    notCovered: notCovered(survey),
    looserThanPack: looserLimits(plan),
  };
}

export const verdictOf = (findings: Pick<Finding, "level">[]): Verdict =>
  (["fail", "review"] as const).find((verdict) => findings.some(({ level }) => level === verdict)) ?? "pass";
