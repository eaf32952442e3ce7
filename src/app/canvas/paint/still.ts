import type { AppState } from "../../store.ts";
import type { Comparison } from "../../versions/comparison.ts";
import type { Preview } from "../draft.ts";
import { sceneOf } from "../scene.ts";
import { OVERHANG, paintFigures } from "./figures.ts";
import { paintFindings } from "./findings.ts";
import { paintGhosts, tagAsStale } from "./ghosts.ts";
import type { Pen } from "./pen.ts";
import { paintGrid, paintOuterWall } from "./room.ts";
import { paintRoutes } from "./routes.ts";

/** All that the still layer shows. It is painted again when one of these is no longer the same. */
export interface Still extends Pick<AppState, "plan" | "audit" | "proposal" | "finding">, Pick<Preview, "lifted"> {
  /** Whether the audit is of the very plan that is on screen. */
  current: boolean;
  showsRoutes: boolean;
  comparison?: Comparison;
}

type Overlay = (pen: Pen, still: Still) => void;

const routes: Overlay = (pen, { plan, audit, current, showsRoutes }) => {
  if (audit && showsRoutes) paintRoutes(pen, audit.report.routes, sceneOf(plan).limits["route-width"], current);
};

const findings: Overlay = (pen, { plan, audit, current, finding }) => {
  if (!audit) return;
  pen.faded(current ? 1 : 0.4, () => paintFindings(pen, sceneOf(plan), audit.report.findings, current, finding));
};

const ghosts: Overlay = (pen, { proposal, comparison }) => {
  if (comparison) paintGhosts(pen, { ...comparison, stale: false }, pen.colours.accent);
  if (proposal) paintGhosts(pen, proposal);
};

const staleTag: Overlay = (pen, { proposal }) => {
  if (proposal?.stale) tagAsStale(pen, proposal.patch);
};

/** A new overlay goes in one of these lists: on the floor under the furniture, or over everything. */
const ON_THE_FLOOR = [routes];
const ON_TOP = [ghosts, findings, staleTag];

export function paintStill(pen: Pen, still: Still): void {
  const scene = sceneOf(still.plan);
  const { outline } = still.plan.room;
  const lifted = new Set(still.lifted);
  pen.context.fillStyle = pen.colours.paper;
  pen.context.fillRect(0, 0, pen.view.width, pen.view.height);
  pen.polygon(outline, { fill: pen.colours.floor });
  paintGrid(pen, scene.units);
  for (const overlay of ON_THE_FLOOR) pen.within(outline, () => overlay(pen, still));
  paintOuterWall(pen, outline);
  const figures = scene.index.near(pen.visible, OVERHANG).filter(({ item }) => !lifted.has(item.id));
  paintFigures(pen, figures, scene);
  for (const overlay of ON_TOP) overlay(pen, still);
}
