import type { Context } from "konva/lib/Context";
import type { Shape } from "konva/lib/Shape";
import { shallow } from "zustand/shallow";
import type { Finding } from "../../audit/report.ts";
import { OVERHANG } from "../../drawing/figures.ts";
import { sceneOf } from "../../drawing/scene.ts";
import { toPlan, toScreen, type View, visibleBox } from "../../drawing/view.ts";
import { indexById } from "../../plan/plan.ts";
import { useChecksView } from "../checks/navigation.ts";
import { useTrial } from "../checks/trial.ts";
import { useCrewPlace } from "../crew/place.ts";
import { usePreview } from "../review/preview.ts";
import { useApp } from "../store.ts";
import { useComparison } from "../versions/comparison.ts";
import { useDraft } from "./draft.ts";
import { useGuestLayer } from "./guest-layer.ts";
import { useLenses } from "./lenses.ts";
import { chosen } from "./modes/select.ts";
import { type Live, paintLive } from "./paint/live.ts";
import { readPalette } from "./paint/palette.ts";
import { Pen } from "./paint/pen.ts";
import { paintStill, type Still } from "./paint/still.ts";
import { useTool } from "./tool.ts";
import { holds, useView } from "./view.ts";

/** How far the still layer reaches beyond each edge of the canvas, in pixels, so that a pan has something to show. */
export const OVERSCAN = 256;
/** How long the view must rest before it is painted sharp again, in milliseconds. */
const REST = 120;
/** How far the still layer is enlarged before it is too blurred to wait for a rest. */
const MOST_STRETCH = 3;
/** The least time between paintings while the view moves, in milliseconds, so that a slow device keeps up. */
const BREATHER = 200;
/** With more than this in hand, tables move without their guests, who would cost frames. */
const MOST_LIFTED = 20;

function stillNow(): Still {
  const { plan, revision, audit, proposal, finding } = useApp.getState();
  const { rebuilt, lifted } = useDraft.getState().preview;
  const { tool, showsRoutes } = useTool.getState();
  const { trial } = useTrial.getState();
  const { overlay, floor, underlay } = useLenses.getState();
  const { comparison } = useComparison.getState();
  const { view, report } = usePreview.getState();
  if (view === "after" && proposal) {
    const { layer: guests } = useGuestLayer.getState();
    const [proposed, current] = [proposal.plan, !proposal.checking];
    return { plan: proposed, lifted: [], report, proposal: undefined, current, showsRoutes, guests, underlay };
  }
  const whatIf = trial?.shut && trial.report ? trial : undefined;
  const isSettled = audit?.revision === revision && !trial?.shut && !rebuilt && lifted.length === 0;
  return {
    comparison,
    underlay,
    plan: rebuilt ?? whatIf?.found?.plan ?? plan,
    lifted: rebuilt ? [] : lifted,
    // Marks and routes would crowd the names of the crew.
    report: useCrewPlace.getState().place === "floor" ? undefined : (whatIf ?? audit)?.report,
    proposal: view === "before" ? undefined : proposal,
    finding,
    current: isSettled || whatIf !== undefined,
    showsRoutes: showsRoutes && !overlay && tool.type !== "route",
    journey: useChecksView.getState().journey,
    overlay: rebuilt ? undefined : floor,
    guests: useGuestLayer.getState().layer,
  };
}

/** More would cost frames; the list has them all. */
const MOST_LIVE_MARKS = 20;

/** The findings that a gesture brings about, or that its items have a part in. */
function causedNow(): Live["caused"] {
  const { trial } = useTrial.getState();
  if (!trial?.found || trial.shut) return undefined;
  const { plan, findings: all } = trial.found;
  const inHand = new Set(useDraft.getState().preview.lifted);
  const known = indexById(useApp.getState().audit?.report.findings);
  const findings = all.filter(({ id, items }) => !known.has(id) || items.some((item) => inHand.has(item)));
  const shown = findings.slice(0, MOST_LIVE_MARKS);
  const isCurrent = ({ rule }: Finding): boolean => Boolean(trial.report ?? trial.currentRules?.includes(rule));
  return { plan, current: shown.filter(isCurrent), outdated: shown.filter((finding) => !isCurrent(finding)) };
}

/** A tick or an approval makes a new proposal, whose ghosts are as they were until its patch is. */
const painting = ({ proposal, ...still }: Still): object => ({
  ...still,
  lifted: 0,
  patch: proposal?.patch,
  stale: proposal?.stale,
});

const isSameStill = (a: Still, b: Still): boolean => shallow(painting(a), painting(b)) && shallow(a.lifted, b.lifted);

/** Whether what was painted for one view will do for another: all of the plan that is in sight, sharp enough. */
function serves(painted: View, view: View): boolean {
  const [seen, { box }] = [visibleBox(view), sceneOf(useApp.getState().plan)];
  const needed = {
    minX: Math.max(seen.minX, box.minX - OVERHANG),
    minY: Math.max(seen.minY, box.minY - OVERHANG),
    maxX: Math.min(seen.maxX, box.maxX + OVERHANG),
    maxY: Math.min(seen.maxY, box.maxY + OVERHANG),
  };
  return holds(visibleBox(painted), needed) && view.zoom / painted.zoom < MOST_STRETCH;
}

/**
 * Paints the two layers from the stores, without React. The still layer holds the plan; while the view moves, it is
 * only shifted and stretched, which costs the same for any plan. The live layer holds what a gesture moves.
 * Returns what stops it.
 */
export function keepPainted(stillShape: Shape, liveShape: Shape, sheet: HTMLElement): () => void {
  let colours = readPalette();
  let painted: { still: Still; view: View; time: number } | undefined;
  let resting: number | undefined;
  const repaint = (): void => void stillShape.getLayer()?.batchDraw();

  function placeSheet(): void {
    if (!painted) return;
    const view = useView.getState();
    const [x, y] = toScreen(view, toPlan(painted.view, [0, 0]));
    const stretch = view.zoom / painted.view.zoom;
    const whole = (pixels: number): number => Math.round(pixels * devicePixelRatio) / devicePixelRatio;
    // On the screen's whole pixels, an unstretched sheet is copied and not resampled.
    sheet.style.transform = `translate(${whole(x)}px, ${whole(y)}px) scale(${stretch})`;
  }

  stillShape.sceneFunc((context: Context) => {
    painted = undefined;
    // The rota covers the plan.
    if (useCrewPlace.getState().place === "rota") return;
    const { width, height, ...place } = useView.getState();
    const view = { ...place, width: width + 2 * OVERSCAN, height: height + 2 * OVERSCAN };
    const still = stillNow();
    paintStill(new Pen(context._context, view, colours), still);
    painted = { still, view, time: performance.now() };
    placeSheet();
  });

  liveShape.sceneFunc((context: Context) => {
    const { draft, preview } = useDraft.getState();
    const { tool, touch } = useTool.getState();
    const showsHandles = tool.type === "select" && !draft.label && !draft.marquee;
    const live = { ...chosen(), scene: sceneOf(useApp.getState().plan), draft, preview, showsHandles, touch };
    const pen = new Pen(context._context, useView.getState(), colours);
    const { view, paintLit } = usePreview.getState();
    paintLit?.(pen);
    if (view === "after") return;
    paintLive(pen, { ...live, caused: causedNow(), lens: useLenses.getState().live });
    const guests = useGuestLayer.getState().layer;
    if (!preview.rebuilt && preview.figures.length <= MOST_LIFTED) guests?.paintLifted(pen, preview.figures);
    if (showsHandles) guests?.paintLive(pen);
  });

  function onChange(): void {
    liveShape.getLayer()?.batchDraw();
    const still = stillNow();
    if (painted && isSameStill(painted.still, still)) return;
    // The frame that starts a drag has the panels to update too, so what is lifted leaves the still layer in the next.
    if (painted?.still.lifted.length === 0 && still.lifted.length > 0) setTimeout(repaint);
    else repaint();
  }

  function onView(view: View): void {
    // Konva reads the pixel ratio once, but it changes with the browser's zoom.
    for (const shape of [stillShape, liveShape]) {
      const canvas = shape.getLayer()?.getCanvas();
      if (canvas?.getPixelRatio() === devicePixelRatio) continue;
      canvas?.setPixelRatio(devicePixelRatio);
      painted = undefined;
    }
    liveShape.getLayer()?.batchDraw();
    placeSheet();
    clearTimeout(resting);
    if (painted && (serves(painted.view, view) || performance.now() - painted.time < BREATHER)) {
      resting = window.setTimeout(repaint, REST);
    } else {
      repaint();
    }
  }

  function onStyle(): void {
    colours = readPalette();
    painted = undefined;
    onChange();
  }

  const listening = new AbortController();
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", onStyle, listening);
  document.fonts.addEventListener("loadingdone", onStyle, listening);
  const stops = [useApp, useDraft, useTool, useTrial, useLenses, useGuestLayer, useComparison, usePreview].map(
    (store) => store.subscribe(onChange),
  );
  stops.push(useChecksView.subscribe(onChange), useCrewPlace.subscribe(onChange), useView.subscribe(onView));
  onChange();
  return () => {
    listening.abort();
    clearTimeout(resting);
    for (const stop of stops) stop();
  };
}
