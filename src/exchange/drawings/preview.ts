import { type Box, boxOf } from "../../geometry/box.ts";
import { millimetresIn, type Unit } from "../../geometry/parse-length.ts";
import { type Point, pathLength, scale, subtract } from "../../geometry/point.ts";
import { InputError } from "../../plan/input-error.ts";
import type { Drawing, Stroke } from "./drawing.ts";
import { type LayerChoice, strokesOn, suggestLayers } from "./layers.ts";
import { planOfRoom } from "./plan.ts";
import { type DrawnRoom, roomFrom } from "./room/room.ts";
import { boxOfStrokes, longerSide, withoutStrays } from "./strays.ts";
import { likelyUnit } from "./units.ts";

/** What a person has said of a drawing so far. The rest is suggested. */
export interface DrawingChoices {
  layers?: LayerChoice;
  unit?: Unit;
  /** What a known length shows the unit to be out by. */
  factor?: number;
}

/** All that is needed to show a drawing and its room. Points are the plan's, in millimetres. */
export interface DrawingPreview extends Pick<Drawing, "declaredUnit" | "skipped"> {
  /** Of the layers, with the likely ones first. */
  names: string[];
  layers: LayerChoice;
  unit: Unit;
  /** Round the chosen layers, less their strays. */
  box: Box;
  chosenLines: Point[][];
  otherLines: Point[][];
  room?: DrawnRoom;
  /** Why there is no room. */
  fault?: string;
}

/** More points than this would hold up the page that draws them. */
const MOST_SHOWN = 25_000;

/** The longest lines, as far as there are points for. */
function outstanding(strokes: Stroke[]): Point[][] {
  let left = MOST_SHOWN;
  return strokes
    .map(({ points }) => ({ points, length: pathLength(points) }))
    .sort((a, b) => b.length - a.length)
    .flatMap(({ points }) => {
      if (points.length > left) return [];
      left -= points.length;
      return [points];
    });
}

function roomOrFault(...request: Parameters<typeof roomFrom>): Pick<DrawingPreview, "room" | "fault"> {
  try {
    const room = roomFrom(...request);
    // This refuses a room that is past a plan's own limits.
    planOfRoom(room, { name: "", pack: "essentials", units: "metric" });
    return { room };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { fault: error.message };
  }
}

export function previewOf(drawing: Drawing, choices: DrawingChoices = {}): DrawingPreview {
  const { declaredUnit, skipped } = drawing;
  const suggested = suggestLayers(drawing);
  const { layers = suggested, factor = 1 } = choices;
  const names = [...new Set([...suggested.walls, ...suggested.columns, ...drawing.layers.map(({ name }) => name)])];
  const used = new Set([...layers.walls, ...layers.columns]);
  const unused = names.filter((name) => !used.has(name));
  const [walls, columns, others] = [layers.walls, layers.columns, unused].map((some) => strokesOn(drawing, some));
  const chosen = [...walls, ...columns];
  const bounds = boxOfStrokes(withoutStrays(chosen.length > 0 ? chosen : others));
  const unit = choices.unit ?? likelyUnit(longerSide(bounds), declaredUnit);
  const millimetres = millimetresIn(unit) * factor;

  const origin: Point = [bounds.minX, bounds.minY];
  const inPlan = (point: Point): Point => scale(subtract(point, origin), millimetres);
  const [chosenLines, otherLines] = [chosen, others].map((some) => outstanding(some).map((line) => line.map(inPlan)));
  const box = boxOf([origin, [bounds.maxX, bounds.maxY] as Point].map(inPlan));
  const made = roomOrFault({ walls, columns, millimetres });
  return { declaredUnit, skipped, names, layers, unit, box, chosenLines, otherLines, ...made };
}
