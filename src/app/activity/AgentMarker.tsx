import { Bot, LoaderCircle } from "lucide-react";
import { type ReactElement, useMemo } from "react";
import { centreOf, figuresWith, sceneOf } from "../../drawing/scene.ts";
import { toScreen } from "../../drawing/view.ts";
import { boxCentre } from "../../geometry/box.ts";
import type { Point } from "../../geometry/point.ts";
import type { Plan } from "../../plan/plan.ts";
import { useView } from "../canvas/view.ts";
import { useApp } from "../store.ts";
import "./activity.css";
import type { Presence } from "./presence.ts";

/** In pixels. The marker keeps this far inside the canvas, so that it can be read when its place is out of sight. */
const INSET = { left: 16, top: 64, right: 240, bottom: 96 };

function placeOf(plan: Plan, ids: string[]): Point {
  const wanted = new Set(ids);
  const tables = (plan.guests ?? []).flatMap(({ id, table }) => (wanted.has(id) && table) || []);
  const scene = sceneOf(plan);
  const [first] = figuresWith(scene, [...ids, ...tables]);
  return first ? centreOf(first) : boxCentre(scene.box);
}

/** The activity feed and the announcements tell screen readers the same. */
export default function AgentMarker({ doing, ids, busy, pointing }: Presence): ReactElement {
  const plan = useApp(({ plan, proposal }) => (proposal?.stale === false ? proposal.plan : plan));
  const view = useView();
  const [x, y] = toScreen(
    view,
    useMemo(() => placeOf(plan, ids), [plan, ids]),
  );
  const left = Math.max(INSET.left, Math.min(x, view.width - INSET.left));
  const top = Math.max(INSET.top, Math.min(y, view.height - INSET.bottom));
  return (
    <>
      {pointing && <Rings plan={plan} ids={ids} />}
      <div className="agent-marker" style={{ left, top }} data-flipped={left > view.width - INSET.right} aria-hidden>
        <p className={busy ? "working" : undefined}>
          {busy ? <LoaderCircle /> : <Bot />}
          Agent · {doing}
        </p>
      </div>
    </>
  );
}

/** In pixels, between an item and its ring. */
const RING_GAP = 6;

function Rings({ plan, ids }: { plan: Plan; ids: string[] }): ReactElement {
  const view = useView();
  return (
    <div className="agent-rings" aria-hidden>
      {figuresWith(sceneOf(plan), ids).map(({ item, box }) => {
        const [[left, top], [right, bottom]] = [
          toScreen(view, [box.minX, box.minY]),
          toScreen(view, [box.maxX, box.maxY]),
        ];
        const size = { width: right - left + 2 * RING_GAP, height: bottom - top + 2 * RING_GAP };
        return (
          <div key={item.id} className="agent-ring" style={{ left: left - RING_GAP, top: top - RING_GAP, ...size }} />
        );
      })}
    </div>
  );
}
