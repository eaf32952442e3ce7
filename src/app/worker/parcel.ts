import type { Plan } from "../../plan/plan.ts";

/**
 * A job's input on its way to a worker, less those fields of its plan that the worker has from the job before. Copying
 * 2,000 guests for each move of a table would cost the page its frames.
 */
export interface Parcel {
  input: unknown;
  /** The plan's fields in order, where those that the worker holds have no value. */
  fields?: [key: keyof Plan, value?: unknown][];
}

const isPlan = (value: unknown): value is Plan => (value as Partial<Plan> | undefined)?.format === "floorproof";

/** The input is a plan, or has one as its `plan`, or has none. */
const planIn = (input: unknown): Plan | undefined => [input, (input as { plan?: unknown })?.plan].find(isPlan);

/** One end of the line between the page and a worker. Both ends remember the last plan that went down it. */
export class Courier {
  #held?: Plan;

  pack(input: unknown): Parcel {
    const [plan, held] = [planIn(input), this.#held];
    if (!plan) return { input };
    this.#held = plan;
    const keys = Object.keys(plan) as (keyof Plan)[];
    return {
      input: plan === input ? undefined : { ...(input as object), plan: undefined },
      fields: keys.map((key) => (held?.[key] === plan[key] ? [key] : [key, plan[key]])),
    };
  }

  unpack({ input, fields }: Parcel): unknown {
    if (!fields) return input;
    const held = this.#held;
    const plan = Object.fromEntries(fields.map((field) => (field.length > 1 ? field : [field[0], held?.[field[0]]])));
    this.#held = plan as Plan;
    return input ? { ...input, plan } : plan;
  }
}
