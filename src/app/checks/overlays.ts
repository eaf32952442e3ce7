import type { ReachMap } from "../../audit/overlays/reach.ts";
import { sceneOf } from "../../drawing/scene.ts";
import { formatLength } from "../../geometry/length.ts";
import type { Plan } from "../../plan/plan.ts";
import type { OverlayName, Painter } from "../canvas/lenses.ts";
import { distancePainter, furthestOf } from "../canvas/paint/exit-distance.ts";
import { paintReach } from "../canvas/paint/reach.ts";
import { runJob } from "../worker/job.ts";
import { formatDistance } from "./words.ts";

interface Key {
  swatch: "reached" | "cut-off" | "narrow" | "bar" | "ramp" | "too-far" | "no-way";
  words: string;
}

interface Drawn {
  paint: Painter;
  keys: Key[];
}

interface Overlay {
  title: string;
  measure(plan: Plan): Promise<Drawn>;
}

const keyIf = (shown: boolean, swatch: Key["swatch"], words: string): Key[] => (shown ? [{ swatch, words }] : []);

function reachKeys({ width, cutOff, bars }: ReachMap, { units }: Plan, reached: string): Key[] {
  return [
    { swatch: "reached", words: reached },
    ...keyIf(cutOff.edges.length > 0, "cut-off", "Wide enough, but cut off"),
    { swatch: "narrow", words: `Narrower than ${formatLength(width, units)}` },
    ...keyIf(bars.length > 0, "bar", "Too narrow for seats on both sides"),
  ];
}

export const OVERLAYS: Record<OverlayName, Overlay> = {
  wheelchair: {
    title: "Wheelchair access",
    async measure(plan): Promise<Drawn> {
      const map = await runJob("wheelchairMap", plan);
      return { paint: (pen) => paintReach(pen, map), keys: reachKeys(map, plan, "Reached from an entrance") };
    },
  },
  aisles: {
    title: "Aisle network",
    async measure(plan): Promise<Drawn> {
      const map = await runJob("aisleMap", plan);
      return { paint: (pen) => paintReach(pen, map), keys: reachKeys(map, plan, "Aisle that leads to an exit") };
    },
  },
  exits: {
    title: "Walk to the nearest exit",
    async measure(plan): Promise<Drawn> {
      const distances = await runJob("exitDistances", plan);
      const { lengths, limit = Infinity } = distances;
      const furthest = furthestOf(distances);
      const keys = [
        ...keyIf(furthest > 0, "ramp", `From 0 to about ${formatDistance(furthest, plan.units)}`),
        ...keyIf(furthest > limit, "too-far", `Over the limit of ${formatDistance(limit, plan.units)}`),
        ...keyIf(lengths.includes(Infinity), "no-way", "No way out"),
      ];
      return { paint: distancePainter(distances, sceneOf(plan)), keys };
    },
  },
};
