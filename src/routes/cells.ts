import type { Box } from "../geometry/box.ts";
import { distance, type Point } from "../geometry/point.ts";
import type { Floor } from "./floor.ts";
import type { Gate } from "./gates.ts";
import { type Drawing, Faces } from "./planar.ts";

/** A step from one cell into the next: through a gate, or, with none, through the body of an obstacle. */
export interface Border {
  to: number;
  width: number;
  gate: Gate | undefined;
}

const THROUGH_STRUCTURE = -1e7;

/** Of the places where a way is shut altogether, furniture that only just touches is the one to name. */
function openness(gate: Gate | undefined): number {
  if (!gate) return 2 * THROUGH_STRUCTURE;
  return gate.width < 1 && gate.between[0].fixed && gate.between[1].fixed ? THROUGH_STRUCTURE : gate.width;
}

/**
 * Far above rounding error and far below anything reported. Shaking every vertex by this much means that no three
 * are in line, so the drawing has no special cases however exactly the plan was snapped.
 */
const SHAKE = 2e-3;

/**
 * The floor cut into cells by its gates. Inside a cell a disc can get anywhere that it fits, so the widest way
 * between two points is decided by the gates between their cells.
 */
export class Cells {
  readonly borders: Border[][] = [];
  readonly #box: Box;
  readonly #faces: Faces;

  constructor(floor: Floor, gates: Gate[]) {
    const drawing = draw(floor, gates);
    const chains = drawing.ends.length / 2 - gates.length;
    this.#box = floor.box;
    this.#faces = new Faces(drawing);
    const { faceOf, lineOf } = this.#faces;
    for (let half = 0; half < faceOf.length; half++) {
      const gate = lineOf[half >> 1] < chains ? undefined : gates[lineOf[half >> 1] - chains];
      this.borders[faceOf[half]] ??= [];
      this.borders[faceOf[half]].push({ to: faceOf[half ^ 1], width: openness(gate), gate });
    }
  }

  /** The cell that holds a point; undefined outside everything. */
  locate(point: Point): number | undefined {
    return this.#faces.locate(point[0] - this.#box.minX, point[1] - this.#box.minY);
  }
}

/**
 * Inside each obstacle a chain through the ends of the gates that meet it, then each gate as a line from core to core.
 * Lines cross where obstacles overlap, and any part of a line is as good a barrier as the whole.
 */
function draw(floor: Floor, gates: Gate[]): Drawing {
  let seed = 1;
  const shake = (): number => {
    seed = (seed * 48271) % 2147483647;
    return (seed / 2147483647 - 0.5) * SHAKE;
  };
  // Gate `g` has the ends `2g` and `2g + 1`.
  const pointOf = (end: number): Point => gates[end >> 1].cores[end & 1];
  const endsOn = floor.obstacles.map((): number[] => []);
  const vertexOf = new Int32Array(2 * gates.length);
  for (let end = 0; end < vertexOf.length; end++) endsOn[gates[end >> 1].between[end & 1].rank].push(end);
  const drawing: Drawing = { x: [], y: [], ends: [] };
  for (const { rank, core, box } of floor.obstacles) {
    const own = endsOn[rank];
    const axis = box.maxX - box.minX >= box.maxY - box.minY ? 0 : 1;
    if (core.length > 1)
      own.sort((a, b) => pointOf(a)[axis] - pointOf(b)[axis] || pointOf(a)[1 - axis] - pointOf(b)[1 - axis]);
    for (let i = 0; i < own.length; i++) {
      const at = pointOf(own[i]);
      if (i === 0 || distance(at, pointOf(own[i - 1])) >= 1e-6) {
        if (i > 0) drawing.ends.push(drawing.x.length - 1, drawing.x.length);
        drawing.x.push(at[0] - floor.box.minX + shake());
        drawing.y.push(at[1] - floor.box.minY + shake());
      }
      vertexOf[own[i]] = drawing.x.length - 1;
    }
  }
  for (const vertex of vertexOf) drawing.ends.push(vertex);
  return drawing;
}
