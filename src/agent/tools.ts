import type { Tool } from "./tool.ts";
import { applyLayoutPatch } from "./tools/apply-layout-patch.ts";
import { getLayoutState } from "./tools/get-layout-state.ts";
import { runRouteAudit } from "./tools/run-route-audit.ts";
import { stageLayoutPatch } from "./tools/stage-layout-patch.ts";
import { verifyLayout } from "./tools/verify-layout.ts";

export const TOOLS: Tool[] = [getLayoutState, runRouteAudit, stageLayoutPatch, applyLayoutPatch, verifyLayout];
