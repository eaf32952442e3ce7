import { inspect } from "../audit/inspect.ts";
import type { Finding } from "../audit/report.ts";
import type { Openings } from "../audit/rule.ts";
import { Survey } from "../audit/survey.ts";
import type { Plan } from "../plan/plan.ts";
import type { Gate } from "../routes/gates.ts";
import { isStill, type Moves, type Origin, TOUCH_PRICE, totalPrice } from "./moves.ts";
import { Scene, type Separation } from "./scene.ts";

/** What a nudge is expected to cost, until it has been worked out. */
const USUAL_NUDGE = 500;

/** A finding that stands in the way of a pass, and what might clear it. */
export class Fault {
  readonly finding: Finding;
  /** The items named by the finding, each station standing for what carries it. */
  readonly named: string[];
  readonly #openings: Openings | undefined;
  readonly #ways = new WeakMap<Origin, Separation[][]>();

  constructor(survey: Survey, finding: Finding, openings: Openings | undefined) {
    const carrier = (id: string): string => {
      const item = survey.site.item.get(id);
      return (item?.type === "station" && item.attachedTo) || id;
    };
    this.finding = finding;
    this.named = [
      ...new Set([...finding.items, ...(finding.affects.length === 1 ? finding.affects : [])].map(carrier)),
    ];
    this.#openings = openings;
  }

  /** Alternatives, cheapest first: each is the gaps that would have to be opened together. */
  ways(origin: Origin): Separation[][] {
    const width = this.finding.required ?? 0;
    const price = (gate: Gate): number =>
      gate.between[0].owner !== gate.between[1].owner && gate.between.some(({ owner }) => origin.canMove(owner))
        ? TOUCH_PRICE + width - gate.width
        : Infinity;
    const separation = ({ between }: Gate): Separation => ({
      sides: between.map((shape) => ({
        owner: shape.owner,
        shape: origin.canMove(shape.owner) ? undefined : shape,
      })) as Separation["sides"],
      width,
    });
    const ways = this.#ways.get(origin) ?? this.#openings?.(price, 6).map((gates) => gates.map(separation)) ?? [];
    this.#ways.set(origin, ways);
    return ways;
  }

  /** For each thing that must happen to clear it, the items that could see to it. */
  needs(origin: Origin): string[][] {
    const [cheapest] = this.ways(origin);
    const needs = cheapest?.map(({ sides }) => sides.map(({ owner }) => owner)) ?? [this.named];
    return needs.map((ids) => ids.filter((id) => origin.canMove(id)));
  }

  /** What is harmed, in terms that outlast a change in what is to blame. */
  get harms(): string[] {
    const { id, rule, level, affects } = this.finding;
    return affects.length > 0 && rule !== "seating"
      ? affects.map((one) => `${level} ${rule} ${one}`)
      : [`${level} ${id}`];
  }
}

/** A plan after some moves, as the real audit finds it. */
export class Trial {
  readonly origin: Origin;
  readonly moves: Moves;
  readonly separations: Separation[];
  readonly plan: Plan;
  readonly faults: Fault[];
  /** Each harm, with the width measured for it. */
  readonly harms = new Map<string, number>();
  readonly #survey: Survey;
  #scene: Scene | undefined;

  constructor(origin: Origin, moves: Moves = new Map(), separations: Separation[] = []) {
    this.origin = origin;
    this.moves = new Map([...moves].filter(([, move]) => !isStill(move)));
    this.separations = separations;
    this.plan = origin.after(this.moves);
    this.#survey = new Survey(this.plan);
    this.faults = inspect(this.#survey)
      .filter(({ finding }) => finding.level !== "advice")
      .map(({ finding, openings }) => new Fault(this.#survey, finding, openings));
    for (const { harms, finding } of this.faults) {
      for (const harm of harms) this.harms.set(harm, Math.min(this.harms.get(harm) ?? Infinity, finding.measured ?? 0));
    }
  }

  get scene(): Scene {
    this.#scene ??= new Scene(this.#survey);
    return this.#scene;
  }

  get failures(): Fault[] {
    return this.faults.filter(({ finding }) => finding.level === "fail");
  }

  get price(): number {
    return totalPrice(this.moves);
  }

  /** The faults here that do some harm that `earlier` did not, or do it worse. */
  worseThan(earlier: Trial): Fault[] {
    return this.faults.filter(({ harms, finding }) =>
      harms.some((harm) => (finding.measured ?? 0) < (earlier.harms.get(harm) ?? Infinity) - 0.5),
    );
  }

  /** How many things are still to do, and a guess at their price: one move may see to several. */
  outlook(): { needs: number; price: number } {
    const all = this.failures.flatMap((fault) => fault.needs(this.origin));
    let needs = all.filter((ids) => ids.length > 0);
    let price = (all.length - needs.length) * (TOUCH_PRICE + USUAL_NUDGE);
    while (needs.length > 0) {
      const counts = new Map<string, number>();
      for (const id of needs.flat()) counts.set(id, (counts.get(id) ?? 0) + (this.moves.has(id) ? 2 : 1));
      const [busiest] = [...counts].reduce((a, b) => (b[1] > a[1] ? b : a));
      price += USUAL_NUDGE + (this.moves.has(busiest) ? 0 : TOUCH_PRICE);
      needs = needs.filter((ids) => !ids.includes(busiest));
    }
    return { needs: all.length, price };
  }
}
