import type { Figure, Scene } from "../../../drawing/scene.ts";
import { boxOf } from "../../../geometry/box.ts";
import { gap, tapeEnds } from "../../../geometry/gap.ts";
import type { Point } from "../../../geometry/point.ts";
import { disc } from "../../../geometry/shape.ts";
import { figureAt } from "../hit.ts";
import { tapeOf } from "./corners.ts";
import { type Gesture, type Pointer, reachOf, type Tape } from "./gesture.ts";
import { isSolid, obstaclesNear } from "./neighbours.ts";
import { gapPull } from "./snap-figure.ts";
import { snapPoint } from "./snap-point.ts";

/** The end of a tape snaps as a corner does, and to the face of anything solid. */
export function tapeEnd(scene: Scene, pointer: Pointer, anchors: Point[] = []): Point {
  const reach = reachOf(pointer);
  const faces = obstaclesNear(scene, boxOf([pointer.at]), reach);
  const pulls = faces.map((face) => gapPull(disc([0, 0], 0), [0, 0], face, 0, reach));
  return snapPoint(scene, pointer, { anchors, pulls }).at;
}

/** The narrowest gap between two things, if both take up floor. */
export function narrowest(a?: Figure, b?: Figure): Tape | undefined {
  if (!a || !b || a === b || !isSolid(a) || !isSolid(b)) return undefined;
  return a.shapes
    .flatMap((own) => b.shapes.map((other) => ({ span: tapeEnds(own, other), length: gap(own, other).width })))
    .map((tape) => ({ ...tape, note: "narrowest" }))
    .sort((p, q) => p.length - q.length)[0];
}

/** From point to point; or from inside one solid thing to inside another, across the gap between them. */
export function measuring(scene: Scene, start: Pointer): Gesture {
  const from = tapeEnd(scene, start);
  return (pointer) => {
    const between = pointer.free ? undefined : narrowest(figureAt(scene, start.at, 0), figureAt(scene, pointer.at, 0));
    return { tapes: [between ?? tapeOf([from, tapeEnd(scene, pointer, [from])])] };
  };
}
