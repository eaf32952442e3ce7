import Flatbush from "flatbush";

/** Straight lines between numbered vertices, laid flat. Line `l` runs from vertex `ends[2l]` to `ends[2l + 1]`. */
export interface Drawing {
  x: number[];
  y: number[];
  ends: number[];
}

interface Crossing {
  line: number;
  /** How far along the line, from 0 to 1. */
  share: number;
  vertex: number;
}

/**
 * The faces into which a drawing cuts the plane. No three of its vertices may be in line.
 * Crossings split lines into edges. Edge `e` runs forward as the half-edge `2e` and back as `2e + 1`.
 */
export class Faces {
  /** The face to the right of each half-edge, on screen. */
  readonly faceOf: Int32Array;
  /** The line that each edge is part of. */
  readonly lineOf: Int32Array;
  readonly #drawing: Drawing;
  readonly #index: Flatbush;
  /** Each line's first edge; the rest follow in order. */
  readonly #firstEdge: Int32Array;
  /** How far along its line each edge stops. */
  readonly #stop: Float64Array;

  constructor(drawing: Drawing) {
    const { ends } = drawing;
    const lines = ends.length / 2;
    this.#drawing = drawing;
    this.#index = indexLines(drawing);
    const crossings = findCrossings(drawing, this.#index);
    const edges = lines + crossings.length;
    const origins = new Int32Array(2 * edges);
    this.lineOf = new Int32Array(edges);
    this.#firstEdge = new Int32Array(lines);
    this.#stop = new Float64Array(edges).fill(Infinity);
    for (let line = 0, edge = 0, next = 0; line < lines; line++, edge++) {
      this.#firstEdge[line] = edge;
      origins[2 * edge] = ends[2 * line];
      for (; next < crossings.length && crossings[next].line === line; next++, edge++) {
        this.lineOf[edge] = line;
        this.#stop[edge] = crossings[next].share;
        origins[2 * edge + 1] = origins[2 * edge + 2] = crossings[next].vertex;
      }
      this.lineOf[edge] = line;
      origins[2 * edge + 1] = ends[2 * line + 1];
    }
    this.faceOf = traceFaces(origins, anglesOf(drawing, this.lineOf), drawing.x.length + crossings.length / 2);
  }

  /** The face that holds a point, found from the first edge to its west; undefined if there is none. */
  locate(atX: number, atY: number): number | undefined {
    const { x, y, ends } = this.#drawing;
    for (let reach = 2000; ; reach *= 4) {
      let nearest = atX - reach;
      let half = -1;
      const found = this.#index.search(nearest, atY, atX, atY);
      for (let i = 0; i < found.length; i++) {
        const a = ends[2 * found[i]];
        const b = ends[2 * found[i] + 1];
        const share = (atY - y[a]) / (y[b] - y[a]);
        const hit = x[a] + share * (x[b] - x[a]);
        if (!(hit >= nearest && hit <= atX)) continue;
        nearest = hit;
        let edge = this.#firstEdge[found[i]];
        while (this.#stop[edge] < share) edge++;
        half = y[b] < y[a] ? 2 * edge : 2 * edge + 1;
      }
      if (half >= 0) return this.faceOf[half];
      if (atX - reach < this.#index.minX) return undefined;
    }
  }
}

function indexLines({ x, y, ends }: Drawing): Flatbush {
  const index = new Flatbush(ends.length / 2, 8);
  for (let i = 0; i < ends.length; i += 2) {
    const a = ends[i];
    const b = ends[i + 1];
    index.add(Math.min(x[a], x[b]), Math.min(y[a], y[b]), Math.max(x[a], x[b]), Math.max(y[a], y[b]));
  }
  index.finish();
  return index;
}

/** Two for each place where lines cross, in order along each line. Their vertices are numbered after the drawing's. */
function findCrossings({ x, y, ends }: Drawing, index: Flatbush): Crossing[] {
  const crossings: Crossing[] = [];
  const side = (a: number, b: number, c: number): number =>
    (x[b] - x[a]) * (y[c] - y[a]) - (y[b] - y[a]) * (x[c] - x[a]);
  for (let line = 0; 2 * line < ends.length; line++) {
    const a = ends[2 * line];
    const b = ends[2 * line + 1];
    const near = index.search(Math.min(x[a], x[b]), Math.min(y[a], y[b]), Math.max(x[a], x[b]), Math.max(y[a], y[b]));
    for (const other of near) {
      const c = ends[2 * other];
      const d = ends[2 * other + 1];
      if (other <= line || c === a || c === b || d === a || d === b) continue;
      if (side(c, d, a) * side(c, d, b) >= 0 || side(a, b, c) * side(a, b, d) >= 0) continue;
      const vertex = x.length + crossings.length / 2;
      crossings.push(
        { line, share: side(c, d, a) / (side(c, d, a) - side(c, d, b)), vertex },
        { line: other, share: side(a, b, c) / (side(a, b, c) - side(a, b, d)), vertex },
      );
    }
  }
  return crossings.sort((a, b) => a.line - b.line || a.share - b.share);
}

/** The way that each half-edge points. */
function anglesOf({ x, y, ends }: Drawing, lineOf: Int32Array): Float64Array {
  const angles = new Float64Array(2 * lineOf.length);
  for (let edge = 0; edge < lineOf.length; edge++) {
    const a = ends[2 * lineOf[edge]];
    const b = ends[2 * lineOf[edge] + 1];
    const angle = Math.atan2(y[b] - y[a], x[b] - x[a]);
    angles[2 * edge] = angle;
    angles[2 * edge + 1] = angle > 0 ? angle - Math.PI : angle + Math.PI;
  }
  return angles;
}

/** Walks round each face by always taking the next half-edge anticlockwise. */
function traceFaces(origins: Int32Array, angles: Float64Array, vertices: number): Int32Array {
  // The half-edges that leave each vertex, as a linked list in order of angle.
  const first = new Int32Array(vertices).fill(-1);
  const after = new Int32Array(origins.length);
  for (let half = 0; half < origins.length; half++) {
    let before = -1;
    after[half] = first[origins[half]];
    while (after[half] >= 0 && angles[after[half]] <= angles[half]) {
      before = after[half];
      after[half] = after[before];
    }
    if (before < 0) first[origins[half]] = half;
    else after[before] = half;
  }
  const next = new Int32Array(origins.length);
  for (let half = 0; half < origins.length; half++) {
    next[(after[half] < 0 ? first[origins[half]] : after[half]) ^ 1] = half;
  }
  const faceOf = new Int32Array(origins.length).fill(-1);
  for (let start = 0, faces = 0; start < faceOf.length; start++) {
    if (faceOf[start] >= 0) continue;
    for (let half = start; faceOf[half] < 0; half = next[half]) faceOf[half] = faces;
    faces++;
  }
  return faceOf;
}
