import { inspect } from "../audit/inspect.ts";
import { isFault } from "../audit/report.ts";
import { Survey } from "../audit/survey.ts";
import type { Plan } from "../plan/plan.ts";
import { Fault } from "./fault.ts";
import { isStill, type Moves } from "./moves.ts";
import type { Origin } from "./origin.ts";
import type { Quest } from "./quest.ts";
import { Scene, type Separation } from "./scene.ts";

/** What a nudge is expected to cost, until it has been worked out. */
const USUAL_NUDGE = 500;

/** Why an item was moved. */
export interface Cause {
  fault: Pick<Fault, "finding" | "harms">;
  /** It was no party to the fault, and only gave way to this item. */
  yieldsTo?: string;
}

/** It copies from the fault, which would keep a whole survey in memory. */
export const causedBy = ({ finding, harms }: Fault, yieldsTo?: string): Cause => ({
  fault: { finding, harms },
  yieldsTo,
});

/** Moves from the origin, with the gaps that they are to keep open and the cause of each. */
interface Draft {
  moves: Moves;
  separations: Separation[];
  causes: Map<string, Cause>;
}

const NO_MOVES: Draft = { moves: new Map(), separations: [], causes: new Map() };

/** A plan after some moves, as the real audit finds it. */
export class Trial implements Draft {
  readonly quest: Quest;
  readonly origin: Origin;
  readonly moves: Moves;
  readonly separations: Separation[];
  readonly causes: Map<string, Cause>;
  readonly plan: Plan;
  readonly survey: Survey;
  /** Everything that fails or needs a look. */
  readonly faults: Fault[];
  /** Those of them that are to be cleared. */
  readonly failures: Fault[];
  /** Each harm, with its worst shortfall. */
  readonly #harms = new Map<string, number>();
  #scene: Scene | undefined;
  #outlook: Outlook | undefined;

  constructor(quest: Quest, { moves, separations, causes }: Draft = NO_MOVES) {
    quest.spendAudit();
    this.quest = quest;
    this.origin = quest.origin;
    this.moves = new Map([...moves].filter(([, move]) => !isStill(move)));
    this.separations = separations;
    this.causes = causes;
    this.plan = this.origin.after(this.moves);
    this.survey = new Survey(this.plan);
    this.faults = inspect(this.survey)
      .filter(({ finding }) => isFault(finding))
      .map(({ finding, openings }) => new Fault(this.survey, finding, openings));
    this.failures = this.faults.filter(quest.wants);
    for (const { harms, shortfall } of this.faults) {
      for (const harm of harms) this.#harms.set(harm, Math.max(this.#harms.get(harm) ?? 0, shortfall));
    }
  }

  /** This trial with more moves, each in place of any that its item had. */
  with(changed: Moves, opened: Separation[] = [], causes: Map<string, Cause> = new Map()): Trial {
    return new Trial(this.quest, {
      moves: new Map([...this.moves, ...changed]),
      separations: [...this.separations, ...opened],
      causes: new Map([...causes, ...[...this.causes].filter(([id]) => this.moves.has(id))]),
    });
  }

  get scene(): Scene {
    this.#scene ??= new Scene(this.survey);
    return this.#scene;
  }

  get price(): number {
    return this.origin.totalPrice(this.moves);
  }

  /** How many of the harms that are to be cleared remain. */
  get harmCount(): number {
    return new Set(this.failures.flatMap(({ harms }) => harms)).size;
  }

  get outlook(): Outlook {
    this.#outlook ??= outlookOf(this);
    return this.#outlook;
  }

  /** The faults here that do some harm that `earlier` did not, or do it worse. */
  worseThan(earlier: Trial): Fault[] {
    return this.faults.filter(({ harms, shortfall }) =>
      harms.some((harm) => shortfall > (earlier.#harms.get(harm) ?? -Infinity) + 0.5),
    );
  }

  /** What is left here of a fault that an earlier trial had. */
  remnantOf(fault: Cause["fault"]): Fault | undefined {
    const harms = new Set(fault.harms);
    const alike = this.faults.filter((other) => other.harms.some((harm) => harms.has(harm)));
    return alike.find(({ finding }) => finding.id === fault.finding.id) ?? alike[0];
  }

  /** Nothing is worse, and there is less harm or less left to do. */
  improvesOn(earlier: Trial): boolean {
    if (this.worseThan(earlier).length > 0) return false;
    return this.harmCount < earlier.harmCount || this.outlook.needs < earlier.outlook.needs;
  }
}

/** How many things are still to do, and a guess at their price: one move may see to several. */
interface Outlook {
  needs: number;
  price: number;
}

function outlookOf({ failures, origin, moves }: Trial): Outlook {
  const { touch, carry } = origin.taste;
  const all = failures.flatMap((fault) => fault.needs(origin));
  let open = all.filter((ids) => ids.length > 0);
  let price = (all.length - open.length) * (touch + carry(USUAL_NUDGE));
  while (open.length > 0) {
    const counts = new Map<string, number>();
    for (const id of open.flat()) counts.set(id, (counts.get(id) ?? 0) + (moves.has(id) ? 2 : 1));
    const [busiest] = [...counts].reduce((a, b) => (b[1] > a[1] ? b : a));
    price += carry(USUAL_NUDGE) + (moves.has(busiest) ? 0 : touch);
    open = open.filter((ids) => !ids.includes(busiest));
  }
  return { needs: all.length, price };
}
