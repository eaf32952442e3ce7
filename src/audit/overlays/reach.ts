import { tapeEnds } from "../../geometry/gap.ts";
import { meets } from "../../geometry/length.ts";
import type { Point } from "../../geometry/point.ts";
import type { Segment } from "../../geometry/polygon.ts";
import type { Plan } from "../../plan/plan.ts";
import { radiusFor } from "../../routes/router.ts";
import { wheelchairAccess } from "../measures/access.ts";
import { aisles } from "../measures/aisles.ts";
import { egress } from "../measures/egress.ts";
import { Survey } from "../survey.ts";
import { type Sweep, sweep } from "./sweep.ts";

/** Where a disc can get to. Floor that is in neither sweep is too narrow for it. */
export interface ReachMap {
  /** Of the disc, in millimetres. */
  width: number;
  reached: Sweep;
  /** Where it would fit, and cannot get to. */
  cutOff: Sweep;
  /** Gaps that it fits through and that still do not count, being too narrow for seats on both sides. */
  bars: Segment[];
}

function mapOf(survey: Survey, mode: "wheels" | "foot", width: number, reaches: (centre: Point) => boolean): ReachMap {
  const { inside, outside } = sweep(survey.site.floor(mode), radiusFor(width), reaches);
  return { width, reached: inside, cutOff: outside, bars: [] };
}

/** Where a wheelchair can get to from the step-free entrances, by the same measure as the audit's routes. */
export function wheelchairMap(plan: Plan): ReachMap {
  const survey = new Survey(plan);
  const ways = survey.take(wheelchairAccess);
  return mapOf(survey, "wheels", ways.required, (point) => ways.admits({ point }));
}

/** The aisles that lead to an exit. A pack with no aisle rules has the ways of `aisle-width` instead. */
export function aisleMap(plan: Plan): ReachMap {
  const survey = new Survey(plan);
  const { reach } = survey.take(egress);
  if (!survey.pack.rules.accessway) {
    const width = survey.limit("aisle-width");
    return mapOf(survey, "foot", width, (centre) => meets(reach.widthAround(centre), width));
  }
  const network = survey.take(aisles);
  const width = survey.limit("side-aisle");
  const bars = reach.network.passages.gates
    .filter(
      (gate) =>
        meets(gate.width, width) && !meets(gate.width, network.widthBetween(gate.between.map(({ owner }) => owner))),
    )
    .map((gate) => tapeEnds(...gate.between, gate));
  return { ...mapOf(survey, "foot", width, (centre) => network.includes(centre)), bars };
}
