import { useEffect, useState } from "react";
import type { Probe, ProbeQuery } from "../../audit/overlays/probe.ts";
import { centreOf, figuresWith, sceneOf } from "../../drawing/scene.ts";
import type { Point } from "../../geometry/point.ts";
import { useLenses } from "../canvas/lenses.ts";
import { paintEnds, paintProbe, paintTraveller } from "../canvas/paint/probe.ts";

/** Millimetres a second, unless the trip would then take longer than `LONGEST` seconds. */
const SPEED = 3000;
const LONGEST = 8;
/** How many places along the route the traveller is shown at, for someone who has asked for less motion. */
const STILLS = 7;

interface Travel {
  travelling: boolean;
  setTravelling(travelling: boolean): void;
}

/** Paints a route and its ends on the canvas and, when asked, its traveller. A new route ends the trip. */
export function useTravel(
  { plan, from, to, width }: Pick<ProbeQuery, "plan"> & Partial<ProbeQuery>,
  probe?: Probe,
): Travel {
  const [watched, setWatched] = useState<Probe>();
  const travelling = watched === probe && probe?.route.ok === true;
  useEffect(() => {
    const scene = sceneOf(plan);
    const pointOf = (end?: string | Point): Point | undefined =>
      typeof end === "string" ? figuresWith(scene, [end]).map(centreOf)[0] : end;
    const { length = 0, points = [] } = probe?.route ?? {};
    const show = (shares: number[]): void =>
      useLenses.setState({
        live(pen): void {
          if (probe) paintProbe(pen, probe, scene.units);
          paintEnds(pen, [points[0] ?? pointOf(from), points.at(-1) ?? pointOf(to)]);
          if (probe) for (const share of shares) paintTraveller(pen, probe, share * length, !width);
        },
      });
    const start = performance.now();
    let frame = 0;
    const advance = (): void => {
      const share = (performance.now() - start) / 1000 / Math.min(LONGEST, length / SPEED);
      show([Math.min(1, share)]);
      if (share < 1) frame = requestAnimationFrame(advance);
      else setWatched(undefined);
    };
    if (!travelling) show([]);
    else if (!matchMedia("(prefers-reduced-motion: reduce)").matches) advance();
    else show(Array.from({ length: STILLS }, (_, i) => i / (STILLS - 1)));
    return () => {
      cancelAnimationFrame(frame);
      useLenses.setState({ live: undefined });
    };
  }, [plan, from, to, width, probe, travelling]);
  return { travelling, setTravelling: (on) => setWatched(on ? probe : undefined) };
}
