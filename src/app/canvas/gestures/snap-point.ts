import { cornersOf } from "../../../commands/reshape.ts";
import type { Scene } from "../../../drawing/scene.ts";
import { boxOf } from "../../../geometry/box.ts";
import {
  degreesOf,
  direction,
  distance,
  heading,
  leftOf,
  nearestOnSegment,
  type Point,
  tenthPoint,
} from "../../../geometry/point.ts";
import { edgesOf, type Segment, segmentsOf } from "../../../geometry/polygon.ts";
import { ROOM } from "../../../plan/plan.ts";
import { gridSpacing, snapSpacing } from "../grid.ts";
import { type Pointer, reachOf } from "./gesture.ts";
import { AXES, gridPulls, linePull, type Pull, settle, spacingPull } from "./settle.ts";

export const ANGLE_STEP = 15;

export interface Surroundings {
  /** The corners that the point will be joined to. Sides from them snap to round angles and lengths. */
  anchors?: Point[];
  /** Other corners of the same outline, to line up with. */
  peers?: Point[];
  /** The id of what is being reshaped, which is not snapped to. */
  except?: string;
  /** More to snap to. */
  pulls?: Pull[];
}

/** The sides of the room and of outlines, and the centre lines of walls, that pass near a point. */
function linesNear(scene: Scene, at: Point, reach: number, except?: string): Segment[] {
  const sides = except === ROOM ? [] : scene.sides.near(boxOf([at]), reach).map(({ core }) => core as Segment);
  const others = scene.index.near(boxOf([at]), reach).flatMap(({ item }) => {
    const corners = item.id === except ? undefined : cornersOf(item);
    return corners ? (item.type === "wall" ? segmentsOf : edgesOf)(corners) : [];
  });
  return [...sides, ...others].filter((line) => distance(at, nearestOnSegment(at, ...line)) <= reach);
}

const guided = (through: Point, normal: Point, reach: number): Pull => ({
  ...linePull(through, normal, reach),
  guide: (at) => [through, at],
});

/** Where a corner lands: on a corner or line that is there, at a round angle, in line with its peers, or on the grid. */
export function snapPoint(scene: Scene, pointer: Pointer, round: Surroundings = {}): { at: Point; guides: Segment[] } {
  const { anchors = [], peers = [], except, pulls = [] } = round;
  const { at, zoom } = pointer;
  if (pointer.free) return { at: tenthPoint(at), guides: [] };
  const reach = reachOf(pointer) * 1.3;
  const lines = linesNear(scene, at, reach, except);
  const [corner] = lines.flat().sort((a, b) => distance(a, at) - distance(b, at));
  if (corner && distance(corner, at) <= reach) return { at: corner, guides: [] };

  const onLines = lines.map(([a, b]) => linePull(a, leftOf(direction(a, b)), reach));
  const square = [...anchors, ...peers].flatMap((peer) => AXES.map((axis) => guided(peer, axis, reach)));
  const holds = (pull: Pull): boolean => Math.abs(pull.from(at).off) <= reach;
  // Once a line has the point, a slanting ray would only drag it along that line to an odd place.
  const angleStep = [...onLines, ...square].some(holds) ? 90 : ANGLE_STEP;
  const rays = anchors
    .map((anchor) => {
      const way = heading(Math.round(degreesOf(direction(anchor, at)) / angleStep) * angleStep);
      return { anchor, way, pull: guided(anchor, leftOf(way), reach) };
    })
    .filter(({ pull }) => holds(pull));
  const spacings = [
    { spacing: gridSpacing(zoom, scene.units), reach },
    { spacing: snapSpacing(zoom, scene.units), reach: Infinity },
  ];
  const rounded = spacings.flatMap(({ spacing, reach }) => [
    rays.map(({ anchor, way }) => spacingPull(at, anchor, way, spacing, reach)),
    gridPulls(at, spacing, reach),
  ]);
  const settled = settle(at, [[...onLines, ...pulls], square, rays.map(({ pull }) => pull), ...rounded]);
  return { ...settled, at: tenthPoint(settled.at) };
}
