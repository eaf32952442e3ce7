import type { ExitDistances } from "../../../audit/overlays/exit-distance.ts";
import { isGround } from "../../../drawing/looks/look.ts";
import type { Palette } from "../../../drawing/palette.ts";
import type { Scene } from "../../../drawing/scene.ts";
import { write } from "../../../drawing/text.ts";
import { boxesMeet, boxOf } from "../../../geometry/box.ts";
import type { Point } from "../../../geometry/point.ts";
import { formatDistance } from "../../checks/words.ts";
import { figureAt, sideAt } from "../hit.ts";
import type { Painter } from "../lenses.ts";
import type { Pen } from "./pen.ts";

export const furthestOf = ({ lengths }: ExitDistances): number =>
  lengths.reduce((most, length) => (length < Infinity ? Math.max(most, length) : most), 0);

/** Points under furniture take their nearest neighbour's value, so that the wash has no ragged holes. */
function filledIn({ lengths, columns }: ExitDistances): Float32Array {
  const filled = lengths.slice();
  const queue = [...filled.keys()].filter((i) => !Number.isNaN(filled[i]));
  for (const i of queue) {
    const beside = [i - 1, i + 1].filter((j) => Math.floor(j / columns) === Math.floor(i / columns));
    for (const j of [...beside, i - columns, i + columns].filter((j) => Number.isNaN(filled[j]))) {
      filled[j] = filled[i];
      queue.push(j);
    }
  }
  return filled;
}

/** One pixel for each point, which the canvas blends as it enlarges them. The legend's swatches match these. */
function washOf(distances: ExitDistances, colours: Palette): OffscreenCanvas {
  const { columns, lengths, limit = Infinity } = distances;
  const furthest = furthestOf(distances);
  const context = new OffscreenCanvas(columns, lengths.length / columns).getContext(
    "2d",
  ) as OffscreenCanvasRenderingContext2D;
  for (const [i, length] of filledIn(distances).entries()) {
    if (Number.isNaN(length)) continue;
    context.fillStyle = length === Infinity ? colours.ink : length > limit ? colours.fail : colours.accent;
    context.globalAlpha = 0.45 * Math.min(1, length / Math.min(furthest, limit));
    context.fillRect(i % columns, Math.floor(i / columns), 1, 1);
  }
  return context.canvas;
}

/** In pixels: the distance between figures, and the clear floor that one needs on each side. */
const FIGURES = { apart: 96, room: 18 };

/** A figure in each patch of floor, at a point that was measured and that nothing hides. */
function paintFigures(pen: Pen, { origin, spacing, columns, lengths }: ExitDistances, scene: Scene): void {
  const [apart, room] = [FIGURES.apart / pen.zoom, FIGURES.room / pen.zoom];
  let taken: Point[] = [];
  for (const [i, length] of lengths.entries()) {
    const at: Point = [origin[0] + (i % columns) * spacing, origin[1] + Math.floor(i / columns) * spacing];
    if (i % columns === 0) taken = taken.filter(([, y]) => at[1] - y < apart);
    if (!(length < Infinity) || taken.some(([x]) => Math.abs(x - at[0]) < apart)) continue;
    if (!boxesMeet(boxOf([at]), pen.visible)) continue;
    const nearest = figureAt(scene, at, room);
    if ((nearest && !isGround(nearest)) || sideAt(scene, at, room)) continue;
    taken.push(at);
    write(pen, [formatDistance(length, scene.units)], pen.pixel(at), { size: 11, colour: pen.colours.ink });
  }
}

export function distancePainter(distances: ExitDistances, scene: Scene): Painter {
  const { origin, spacing } = distances;
  const washes = new WeakMap<Palette, OffscreenCanvas>();
  return (pen) => {
    const wash = washes.get(pen.colours) ?? washOf(distances, pen.colours);
    washes.set(pen.colours, wash);
    const [x, y] = pen.pixel([origin[0] - spacing / 2, origin[1] - spacing / 2]);
    pen.context.drawImage(wash, x, y, wash.width * spacing * pen.zoom, wash.height * spacing * pen.zoom);
    paintFigures(pen, distances, scene);
  };
}
