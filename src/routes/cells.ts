import { type Box, BoxIndex, boxOf } from "../geometry/box.ts";
import { between, distance, type Point } from "../geometry/point.ts";
import type { Floor } from "./floor.ts";
import type { Gate } from "./gates.ts";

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

interface Vertex {
  at: Point;
  /** The half-edges that leave it. Edge `e` runs forward as `2e` and back as `2e + 1`. */
  leaving: number[];
}

interface Line {
  from: Vertex;
  to: Vertex;
  gate: Gate | undefined;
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
  readonly #edges: BoxIndex<{ line: Line; forward: number; box: Box }>;
  readonly #cellOf: Int32Array;

  constructor(floor: Floor, gates: Gate[]) {
    this.#box = floor.box;
    const edges = splitAtCrossings(draw(floor, gates));
    this.#cellOf = traceCells(edges);
    for (const [half, cell] of this.#cellOf.entries()) {
      this.borders[cell] ??= [];
      const { gate } = edges[half >> 1].line;
      this.borders[cell].push({ to: this.#cellOf[half ^ 1], width: openness(gate), gate });
    }
    const boxed = edges.map(({ from, to, line }, e) => ({ line, forward: 2 * e, box: boxOf([from.at, to.at]) }));
    this.#edges = new BoxIndex(boxed, ({ box }) => box);
  }

  /** The cell that holds a point, found from the first edge to its west; undefined outside everything. */
  locate(point: Point): number | undefined {
    const x = point[0] - this.#box.minX;
    const y = point[1] - this.#box.minY;
    for (let reach = 4000; ; reach *= 4) {
      let nearest = x - reach;
      let half: number | undefined;
      for (const { line, forward } of this.#edges.near({ minX: nearest, minY: y, maxX: x, maxY: y })) {
        const [a, b] = [line.from.at, line.to.at];
        const hit = a[0] + ((y - a[1]) / (b[1] - a[1])) * (b[0] - a[0]);
        if (!(hit >= nearest && hit <= x)) continue;
        nearest = hit;
        half = b[1] < a[1] ? forward : forward + 1;
      }
      if (half !== undefined) return this.#cellOf[half];
      if (reach > x) return undefined;
    }
  }
}

/** Each gate as a line from core to core, and inside each obstacle a chain through the ends that meet it. */
function draw(floor: Floor, gates: Gate[]): Line[] {
  let seed = 1;
  const shake = (): number => {
    seed = (seed * 48271) % 2147483647;
    return (seed / 2147483647 - 0.5) * SHAKE;
  };
  const ends = floor.obstacles.map((): { at: Point; end: number }[] => []);
  for (const [g, gate] of gates.entries()) {
    ends[gate.between[0].rank].push({ at: gate.cores[0], end: 2 * g });
    ends[gate.between[1].rank].push({ at: gate.cores[1], end: 2 * g + 1 });
  }
  const lines: Line[] = [];
  const vertexOf: Vertex[] = new Array(2 * gates.length);
  for (const [rank, own] of ends.entries()) {
    const { minX, minY, maxX, maxY } = floor.obstacles[rank].box;
    const axis = maxX - minX >= maxY - minY ? 0 : 1;
    own.sort((a, b) => a.at[axis] - b.at[axis] || a.at[1 - axis] - b.at[1 - axis]);
    for (const [i, { at, end }] of own.entries()) {
      const previous = i > 0 ? vertexOf[own[i - 1].end] : undefined;
      const repeats = previous && distance(at, own[i - 1].at) < 1e-6;
      vertexOf[end] = repeats
        ? previous
        : { at: [at[0] - floor.box.minX + shake(), at[1] - floor.box.minY + shake()], leaving: [] };
      if (previous && !repeats) lines.push({ from: previous, to: vertexOf[end], gate: undefined });
    }
  }
  return lines.concat(gates.map((gate, g) => ({ from: vertexOf[2 * g], to: vertexOf[2 * g + 1], gate })));
}

interface Edge {
  from: Vertex;
  to: Vertex;
  line: Line;
}

const sideOf = ({ from: { at: a }, to: { at: b } }: Line, { at }: Vertex): number =>
  (b[0] - a[0]) * (at[1] - a[1]) - (b[1] - a[1]) * (at[0] - a[0]);

/** Lines cross where obstacles overlap. Any part of a line is as good a barrier as the whole. */
function splitAtCrossings(lines: Line[]): Edge[] {
  const entries = lines.map((line, rank) => ({
    line,
    rank,
    box: boxOf([line.from.at, line.to.at]),
    cuts: [] as [number, Vertex][],
  }));
  const index = new BoxIndex(entries, ({ box }) => box);
  for (const own of entries) {
    for (const other of index.near(own.box)) {
      if (other.rank <= own.rank) continue;
      const [a, b] = [sideOf(other.line, own.line.from), sideOf(other.line, own.line.to)];
      const [c, d] = [sideOf(own.line, other.line.from), sideOf(own.line, other.line.to)];
      if (a * b >= 0 || c * d >= 0) continue;
      const vertex = { at: between(own.line.from.at, own.line.to.at, a / (a - b)), leaving: [] };
      own.cuts.push([a / (a - b), vertex]);
      other.cuts.push([c / (c - d), vertex]);
    }
  }
  const edges: Edge[] = [];
  for (const { line, cuts } of entries) {
    let from = line.from;
    for (const [, to] of cuts.sort((a, b) => a[0] - b[0])) {
      edges.push({ from, to, line });
      from = to;
    }
    edges.push({ from, to: line.to, line });
  }
  return edges;
}

/** The cell to the right of each half-edge, on screen. */
function traceCells(edges: Edge[]): Int32Array {
  const angles = new Float64Array(2 * edges.length);
  const vertices = new Set<Vertex>();
  for (const [e, { from, to, line }] of edges.entries()) {
    const angle = Math.atan2(line.to.at[1] - line.from.at[1], line.to.at[0] - line.from.at[0]);
    angles[2 * e] = angle;
    angles[2 * e + 1] = angle > 0 ? angle - Math.PI : angle + Math.PI;
    from.leaving.push(2 * e);
    to.leaving.push(2 * e + 1);
    vertices.add(from).add(to);
  }
  const next = new Int32Array(angles.length);
  for (const { leaving } of vertices) {
    leaving.sort((a, b) => angles[a] - angles[b]);
    for (let i = 0; i < leaving.length; i++) next[leaving[(i + 1) % leaving.length] ^ 1] = leaving[i];
  }
  const cellOf = new Int32Array(angles.length).fill(-1);
  for (let first = 0, cells = 0; first < cellOf.length; first++) {
    if (cellOf[first] >= 0) continue;
    for (let half = first; cellOf[half] < 0; half = next[half]) cellOf[half] = cells;
    cells++;
  }
  return cellOf;
}
