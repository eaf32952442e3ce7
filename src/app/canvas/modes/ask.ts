import { type Point, tenthPoint } from "../../../geometry/point.ts";
import { presenceOf } from "../../../plan/item.ts";
import { select } from "../../store.ts";
import { type Pointer, reachOf } from "../gestures/gesture.ts";
import { figureAt } from "../hit.ts";
import { chooseMarked, findingAt } from "../marks.ts";
import { setTool, type Tool } from "../tool.ts";
import { currentScene, type Mode } from "./mode.ts";

/** A door, a station or furniture; anywhere else, the point itself. */
function endAt(pointer: Pointer): string | Point {
  const item = figureAt(currentScene(), pointer.at, reachOf(pointer))?.item;
  const isPlace = item && (item.type === "door" || item.type === "station" || presenceOf(item) === "furniture");
  return isPlace ? item.id : tenthPoint(pointer.at);
}

/** The first click is the start, the second the end, and a third starts again. */
export const routeMode = (tool: Extract<Tool, { type: "route" }>): Mode => ({
  hover: () => "crosshair",
  click(pointer): void {
    const end = endAt(pointer);
    setTool(tool.from && !tool.to ? { ...tool, to: end } : { ...tool, from: end, to: undefined });
  },
  drag: () => undefined,
});

function doorAt(pointer: Pointer): string | undefined {
  const item = figureAt(currentScene(), pointer.at, reachOf(pointer))?.item;
  return item?.type === "door" ? item.id : undefined;
}

/** While one door is imagined shut, a click on another asks the same of that one. */
export const whatIfMode = (shut: string): Mode => ({
  hover: (pointer) => (doorAt(pointer) || findingAt(pointer) ? "pointer" : "grab"),
  click(pointer): void {
    const door = doorAt(pointer) ?? shut;
    if (door === shut) {
      chooseMarked(pointer);
      return;
    }
    setTool({ type: "what-if", door });
    select([door]);
  },
  drag: () => undefined,
});
