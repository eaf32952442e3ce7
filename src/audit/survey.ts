import { formatLength } from "../geometry/length.ts";
import { nameOf } from "../plan/item.ts";
import type { LimitName, Limits } from "../plan/limits.ts";
import type { Plan } from "../plan/plan.ts";
import type { Floor } from "../routes/floor.ts";
import { Passages } from "../routes/passages.ts";
import { Router } from "../routes/router.ts";
import { Site } from "../routes/site.ts";
import type { Traveller } from "../routes/traveller.ts";
import type { Pack } from "./packs/pack.ts";
import { limitsOf, PACKS } from "./packs.ts";

/** A figure that a pack must hold if it has the rule. */
export function needed<T>(figure: T | undefined, name: string): T {
  if (figure === undefined) throw new Error(`the pack has no figure for ${name}`);
  return figure;
}

/** One plan under audit, and the measurements that its rules share. Each is taken when first asked for. */
export class Survey {
  readonly plan: Plan;
  readonly pack: Pack;
  readonly limits: Limits;
  readonly site: Site;
  readonly #taken = new Map<object, () => unknown>();

  constructor(plan: Plan) {
    this.plan = plan;
    this.pack = PACKS[plan.pack];
    this.limits = limitsOf(plan);
    this.site = new Site(plan, this.limits["chair-depth"], this.limits["wheelchair-depth"] ?? 0);
  }

  /** A limit that the calling rule cannot do without. */
  limit(name: LimitName): number {
    return needed(this.limits[name], name);
  }

  /** Whether the venue set a limit itself, in which case no exception of the pack softens it. */
  isStrict(name: LimitName): boolean {
    return this.plan.limits?.[name] !== undefined;
  }

  /** Whether breaking a limit is known to be a fault, and is not just reason to look. */
  isConfirmed(name: LimitName): boolean {
    return this.isStrict(name) || !this.pack.unconfirmed?.includes(name);
  }

  /** The result of `measure` on this survey, worked out once. */
  take<T>(measure: (survey: Survey) => T): T {
    const taken = this.#taken.get(measure);
    return taken ? (taken() as T) : this.#once(measure, () => measure(this));
  }

  passages(floor: Floor): Passages {
    return this.#once(floor, () => new Passages(floor));
  }

  router(traveller: Traveller): Router {
    return new Router(this.site, this.passages(this.site.floor(traveller.mode)), traveller);
  }

  /** For messages: an item's name, or the outline's. */
  name(id: string): string {
    const item = this.site.item.get(id);
    return item ? nameOf(item) : "the outer wall";
  }

  /** For messages: a length in the plan's units. */
  length(millimetres: number): string {
    return formatLength(millimetres, this.plan.units);
  }

  /** A failure is remembered too, so that each rule does not pay to meet it again. */
  #once<T>(key: object, measure: () => T): T {
    if (!this.#taken.has(key)) {
      try {
        const value = measure();
        this.#taken.set(key, () => value);
      } catch (error) {
        this.#taken.set(key, () => {
          throw error;
        });
      }
    }
    return this.#taken.get(key)?.() as T;
  }
}
