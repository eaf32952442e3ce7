import { addSeats } from "../../src/arrange/generate/add-seats.ts";
import { generateLayout } from "../../src/arrange/generate/generate.ts";
import { layoutOffer } from "../../src/workspace/layout-offer.ts";
import { unseatable } from "../../src/workspace/refusal.ts";
import { offerRota } from "../../src/workspace/rota-offer.ts";
import { offerSeating } from "../../src/workspace/seating.ts";

/** What the app runs in workers. */
export const solvers = {
  rota: async (plan, task) => offerRota(plan, task),
  layout: async (plan, options) => layoutOffer(plan, generateLayout(plan, options), { by: "layout", options }),
  "more-seats": async (plan, options) => layoutOffer(plan, addSeats(plan, options), { by: "more-seats", options }),
  async seating(plan, task) {
    const { offer, impasse } = offerSeating(plan, task);
    return impasse ? unseatable(impasse) : { ok: true, offer };
  },
};
