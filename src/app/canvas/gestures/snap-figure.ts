import { cornersOf } from "../../../commands/reshape.ts";
import { centreOf, type Figure, type Scene } from "../../../drawing/scene.ts";
import { boxOf } from "../../../geometry/box.ts";
import { gap } from "../../../geometry/gap.ts";
import { add, distance, type Point, step, subtract, tenthPoint } from "../../../geometry/point.ts";
import type { Segment } from "../../../geometry/polygon.ts";
import type { Shape } from "../../../geometry/shape.ts";
import { snapSpacing } from "../grid.ts";
import { type Pointer, reachOf, type Tape } from "./gesture.ts";
import { clearancesOf, isSolid, obstaclesNear, shifted, tapesRound } from "./neighbours.ts";
import { AXES, linePull, type Pull, settle, spacingPull } from "./settle.ts";

/** How many of the nearest items are lined up with, and from how far, in millimetres. */
const PEERS = { count: 8, within: 10_000 };

/** A shape of more pieces than this snaps to the grid and lines up, but keeps no clearance: it would be slow. */
const MOST_PIECES = 24;

/** The coordinates that things line up by along one axis. Only straight-sided things line up by their edges. */
function stopsOf(figure: Figure, axis: number): number[] {
  const { minX, minY, maxX, maxY } = figure.box;
  const edges = axis === 0 ? [minX, maxX] : [minY, maxY];
  return [centreOf(figure)[axis], ...(figure.shapes[0].radius === 0 ? edges : [])];
}

/** Pulls on a figure's centre, which line it up with a peer: centre to centre, or edge to the same edge. */
function alignmentPulls(figure: Figure, peer: Figure, reach: number): Pull[] {
  return AXES.flatMap((normal, axis) => {
    const [ours, theirs] = [stopsOf(figure, axis), stopsOf(peer, axis)];
    return ours.slice(0, theirs.length).map((stop, i) => {
      const onLine = (point: Point): Point => step(point, normal, theirs[i] - point[axis]);
      const guide = (at: Point): Segment => [onLine(centreOf(peer)), onLine(at)];
      return { ...linePull(step([0, 0], normal, theirs[i] - stop + ours[0]), normal, reach), guide };
    });
  });
}

/** Draws the point `anchor` of the shape `own` to where that shape is `width` from `other`. */
export const gapPull = (own: Shape, anchor: Point, other: Shape, width: number, reach: number): Pull => ({
  reach,
  from(point): ReturnType<Pull["from"]> {
    const found = gap(other, shifted(own, subtract(point, anchor)));
    return { normal: found.apart, off: width - found.width };
  },
});

/**
 * Where a figure lands when it is dragged `by` so much: touching a neighbour, an aisle or a wheelchair's width from
 * it, in line with it, or else on the grid. Items in `moving` are not its neighbours.
 */
export function snapFigure(
  scene: Scene,
  figure: Figure,
  by: Point,
  moving: Set<string>,
  pointer: Pointer,
): { by: Point; guides: Segment[]; tapes: Tape[] } {
  const reach = reachOf(pointer);
  const centre = centreOf(figure);
  const wanted = add(centre, by);
  const pieces = isSolid(figure) && figure.shapes.length <= MOST_PIECES ? figure.shapes : [];
  const widths = [0, ...clearancesOf(scene).keys()];

  const clearances = pieces.flatMap((own) =>
    obstaclesNear(scene, shifted(own, by).box, Math.max(...widths) + reach, moving).flatMap((other) =>
      widths.map((width) => gapPull(own, centre, other, width, reach)),
    ),
  );
  const alignments = scene.index
    .near(boxOf([wanted]), PEERS.within)
    .filter((peer) => peer.level === figure.level && !moving.has(peer.item.id))
    .sort((a, b) => distance(centreOf(a), wanted) - distance(centreOf(b), wanted))
    .slice(0, PEERS.count)
    .flatMap((peer) => alignmentPulls(figure, peer, reach));
  // An outline lands with a corner on the grid, where its middle may well be off it.
  const offset = subtract(centre, cornersOf(figure.item)?.[0] ?? centre);
  const spacing = snapSpacing(pointer.zoom, scene.units);
  const grid = AXES.map((axis) => spacingPull(wanted, offset, axis, spacing));

  const { at, guides } = settle(wanted, pointer.free ? [] : [[...clearances, ...alignments], grid]);
  const landed = tenthPoint(subtract(at, centre));
  const tapes = tapesRound(
    scene,
    pieces.map((own) => shifted(own, landed)),
    moving,
  );
  return { by: landed, guides, tapes };
}
