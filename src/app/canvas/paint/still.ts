import type { Report } from "../../../audit/report.ts";
import { OVERHANG, paintFigures } from "../../../drawing/figures.ts";
import { paintFindings } from "../../../drawing/findings.ts";
import { paintOuterWall } from "../../../drawing/outer-wall.ts";
import { paintRoutes } from "../../../drawing/routes.ts";
import { sceneOf } from "../../../drawing/scene.ts";
import type { AppState } from "../../store.ts";
import type { Comparison } from "../../versions/comparison.ts";
import type { Preview } from "../draft.ts";
import type { GuestLayer } from "../guest-layer.ts";
import type { Painter } from "../lenses.ts";
import { painted } from "../marks.ts";
import { paintGhosts, tagAsStale } from "./ghosts.ts";
import type { Pen } from "./pen.ts";
import { paintGrid } from "./room.ts";

/** All that the still layer shows. It is painted again when one of these is no longer the same. */
export interface Still extends Pick<AppState, "plan" | "proposal" | "finding">, Pick<Preview, "lifted"> {
  report?: Report;
  /** Whether the report is of the very plan that is on screen. */
  current: boolean;
  showsRoutes: boolean;
  /** The routes are then the legs of this journey. */
  journey?: string;
  /** Takes the place of the routes. */
  overlay?: Painter;
  underlay?: Painter;
  comparison?: Comparison;
  guests?: GuestLayer;
}

type Overlay = (pen: Pen, still: Still) => void;

const routes: Overlay = (pen, { plan, report, current, showsRoutes, journey }) => {
  if (!report || !showsRoutes) return;
  const width = plan.journeys?.find(({ id }) => id === journey)?.width ?? sceneOf(plan).limits["route-width"];
  paintRoutes(pen, journey ? report.legs.filter((leg) => leg.journey === journey) : report.routes, width, current);
};

/** It is worked out for the plan as it stands, so it fades while a gesture has something in hand. */
const wash: Overlay = (pen, { overlay, lifted }) => pen.faded(lifted.length > 0 ? 0.3 : 1, () => overlay?.(pen));

/** The findings of what is in hand are the live layer's to paint. */
const findings: Overlay = (pen, { plan, report, current, finding, lifted }) => {
  const inHand = new Set(lifted);
  const shown = report?.findings.filter(({ items }) => !items.some((id) => inHand.has(id))) ?? [];
  pen.faded(current ? 1 : 0.4, () => {
    painted.marks = paintFindings(pen, sceneOf(plan), shown, current, finding);
  });
};

const ghosts: Overlay = (pen, { proposal, comparison }) => {
  if (comparison) paintGhosts(pen, { ...comparison, stale: false }, pen.colours.accent);
  if (proposal) paintGhosts(pen, proposal);
};

const staleTag: Overlay = (pen, { proposal }) => {
  if (proposal?.stale) tagAsStale(pen, proposal.patch);
};

/** A new overlay goes in one of these lists: on the floor under the furniture, or over everything. */
const ON_THE_FLOOR = [routes, wash];
const ON_TOP = [ghosts, findings, staleTag];

export function paintStill(pen: Pen, still: Still): void {
  const scene = sceneOf(still.plan);
  const { outline } = still.plan.room;
  const lifted = new Set(still.lifted);
  pen.context.fillStyle = pen.colours.paper;
  pen.context.fillRect(0, 0, pen.view.width, pen.view.height);
  pen.polygon(outline, { fill: pen.colours.floor });
  still.underlay?.(pen);
  paintGrid(pen, scene.units);
  for (const overlay of ON_THE_FLOOR) pen.within(outline, () => overlay(pen, still));
  paintOuterWall(pen, outline);
  const figures = scene.index.near(pen.visible, OVERHANG).filter(({ item }) => !lifted.has(item.id));
  paintFigures(pen, figures, scene);
  still.guests?.paintStill(pen, figures, still);
  for (const overlay of ON_TOP) overlay(pen, still);
}
