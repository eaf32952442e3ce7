import { CREW_SHORTCUTS } from "./shortcuts/crew.ts";
import { resolveConflicts } from "./shortcuts/resolve-conflicts.ts";
import { reviseProposal } from "./shortcuts/revise-proposal.ts";
import { SELECTION_SHORTCUTS } from "./shortcuts/selection.ts";
import type { Tool } from "./tool.ts";
import { applyLayoutPatch } from "./tools/apply-layout-patch.ts";
import { explain } from "./tools/explain.ts";
import { findCover } from "./tools/find-cover.ts";
import { findGuests } from "./tools/find-guests.ts";
import { generateLayout } from "./tools/generate-layout.ts";
import { getActivity } from "./tools/get-activity.ts";
import { getBrief } from "./tools/get-brief.ts";
import { getLayoutState } from "./tools/get-layout-state.ts";
import { getRota } from "./tools/get-rota.ts";
import { measureRoute } from "./tools/measure-route.ts";
import { pointAt } from "./tools/point-at.ts";
import { runRouteAudit } from "./tools/run-route-audit.ts";
import { solveRota } from "./tools/solve-rota.ts";
import { solveSeating } from "./tools/solve-seating.ts";
import { stageGuestChanges } from "./tools/stage-guest-changes.ts";
import { stageLayoutPatch } from "./tools/stage-layout-patch.ts";
import { stageRestore } from "./tools/stage-restore.ts";
import { stageRotaChanges } from "./tools/stage-rota-changes.ts";
import { verifyLayout } from "./tools/verify-layout.ts";

/** Those that are always registered are enough for every job. Those with `offered` are shortcuts. */
export const TOOLS: Tool[] = [
  getLayoutState,
  runRouteAudit,
  stageLayoutPatch,
  applyLayoutPatch,
  verifyLayout,
  findGuests,
  stageGuestChanges,
  solveSeating,
  generateLayout,
  stageRestore,
  measureRoute,
  explain,
  pointAt,
  getActivity,
  getBrief,
  getRota,
  findCover,
  solveRota,
  stageRotaChanges,
  ...SELECTION_SHORTCUTS,
  ...CREW_SHORTCUTS,
  resolveConflicts,
  reviseProposal,
];
