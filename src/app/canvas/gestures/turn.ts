import { lookOf } from "../../../drawing/looks/looks.ts";
import { boxOfFigures, centreOf, type Figure } from "../../../drawing/scene.ts";
import { boxCentre } from "../../../geometry/box.ts";
import { degreesOf, direction, dot, heading, step, subtract, wrapDegrees } from "../../../geometry/point.ts";
import { nameOfAll } from "../../editor/words.ts";
import type { Gesture } from "./gesture.ts";
import type { Handle } from "./handle.ts";
import { ANGLE_STEP } from "./snap-point.ts";

/** The handle that turns a selection about its middle. It stands `stalk` millimetres beyond the top. */
export function turnHandles(figures: Figure[], stalk: number): Handle[] {
  const only = figures.length === 1 ? figures[0] : undefined;
  if (only && !lookOf(only.item).turns) return [];
  const box = boxOfFigures(figures);
  const about = only ? centreOf(only) : boxCentre(box);
  const rotation = (only && "rotation" in only.item && only.item.rotation) || 0;
  const up = heading(rotation - 90);
  const height = only
    ? only.shapes
        .flatMap(({ core, radius }) => core.map((point) => dot(subtract(point, about), up) + radius))
        .reduce((a, b) => Math.max(a, b))
    : about[1] - box.minY;
  const drag: Handle["drag"] = (start): Gesture => {
    const items = figures.map(({ item }) => item);
    return ({ at, free }) => {
      const swept = degreesOf(direction(about, at)) - degreesOf(direction(about, start.at));
      const notch = free ? 1 : ANGLE_STEP;
      const landed = wrapDegrees(Math.round((rotation + swept) / notch) * notch);
      return {
        label: `Turn ${nameOfAll(items)}`,
        commands: [{ type: "move", ids: items.map(({ id }) => id), turn: landed - rotation, about }],
        caption: { at, text: `${landed}°` },
      };
    };
  };
  return [{ type: "turn", stem: step(about, up, height), at: step(about, up, height + stalk), drag }];
}
