import type { Tool } from "../tool.ts";
import { routeMode, whatIfMode } from "./ask.ts";
import { drawMode } from "./draw.ts";
import { measureMode } from "./measure.ts";
import type { Mode } from "./mode.ts";
import { placeMode } from "./place.ts";
import { selectMode } from "./select.ts";

const panMode: Mode = { hover: () => "grab", click: () => {}, drag: () => undefined };

/** Takes a tool in hand. */
export function modeOf(tool: Tool): Mode {
  switch (tool.type) {
    case "select":
      return selectMode;
    case "pan":
      return panMode;
    case "measure":
      return measureMode();
    case "route":
      return routeMode(tool);
    case "what-if":
      return whatIfMode(tool.door);
    case "draw":
      return drawMode(tool.what);
    case "place":
      return placeMode(tool);
  }
}
