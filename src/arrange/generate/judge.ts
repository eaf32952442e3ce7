import { inspect } from "../../audit/inspect.ts";
import type { RuleName } from "../../audit/packs/pack.ts";
import type { Finding } from "../../audit/report.ts";
import { isFault } from "../../audit/report.ts";
import { RULES } from "../../audit/rules.ts";
import { Survey } from "../../audit/survey.ts";
import { seatCountOf } from "../../plan/item.ts";
import type { Plan } from "../../plan/plan.ts";
import { MOST_GUESTS } from "./request.ts";

export const EXIT_RULES: RuleName[] = ["exit-count", "exit-capacity", "exit-loss", "main-exit", "exit-separation"];

/** Quick rules, and those that most layouts fail, come first. */
const FIRST: RuleName[] = ["aisle-width", ...EXIT_RULES, "accessway", "row", "route-width"];
const IN_ORDER = [...new Set([...FIRST, ...(Object.keys(RULES) as RuleName[])])];

const faultsUnder = (survey: Survey, rules?: RuleName[]): Finding[] =>
  inspect(survey, rules)
    .map(({ finding }) => finding)
    .filter(isFault);

/** Holds plans to the real rules. What the plan that it starts from already fails is not held against them. */
export class Judge {
  readonly survey: Survey;
  /** The seats and items of all the plans that it has been shown: a measure of work that no clock affects. */
  work = 0;
  readonly #known: Map<string, Finding>;
  /** Rules that no layout can be blamed for. */
  readonly #hopeless: RuleName[];

  constructor(plan: Plan) {
    this.survey = new Survey(plan);
    this.#known = new Map(faultsUnder(this.survey).map((finding) => [finding.id, finding]));
    // With too few exits there is no choice of ways out, wherever the seats are.
    this.#hopeless = [...this.#known.values()].some(({ rule }) => rule === "exit-count")
      ? ["common-path", "dead-end"]
      : [];
  }

  /** The new faults under the first rule that has any, leaving out one rule that is `waived`. */
  faults(survey: Survey, waived?: RuleName): Finding[] {
    this.work += survey.plan.items.reduce((sum, item) => sum + 1 + (item.type === "table" ? seatCountOf(item) : 10), 0);
    for (const rule of IN_ORDER) {
      const faults =
        rule === waived || this.#hopeless.includes(rule)
          ? []
          : faultsUnder(survey, [rule]).filter((finding) => this.#isNew(finding));
      if (faults.length > 0) return faults;
    }
    return [];
  }

  passes(plan: Plan): boolean {
    return this.faults(new Survey(plan)).length === 0;
  }

  /** How many more people the exits serve. Infinity under a pack that does not count them. */
  crowdLimit(): number {
    const { plan, pack } = this.survey;
    const serves = (people: number): boolean => {
      const venue = { ...plan.venue, extraPeople: (plan.venue?.extraPeople ?? 0) + people };
      return !faultsUnder(new Survey({ ...plan, venue, guests: [] }), EXIT_RULES).some((fault) => this.#isNew(fault));
    };
    if (!pack.escape || serves(MOST_GUESTS)) return Infinity;
    let [served, tooMany] = [0, MOST_GUESTS];
    while (tooMany - served > 1) {
      const people = (served + tooMany) >> 1;
      if (serves(people)) served = people;
      else tooMany = people;
    }
    return served;
  }

  /** An old fault is new again if it fails where it needed only a look, or is further from its limit. */
  #isNew({ id, level, measured = 0, required = 0 }: Finding): boolean {
    const old = this.#known.get(id);
    if (!old || (old.level === "review" && level === "fail")) return true;
    return Math.abs(measured - required) > Math.abs((old.measured ?? 0) - (old.required ?? 0)) + 1;
  }
}
