import { degreesOf, distance, dot, heading, type Point, subtract, wrapDegrees } from "../geometry/point.ts";
import { edgesOf } from "../geometry/polygon.ts";
import { groupsOf } from "../plan/groups.ts";
import type { Item } from "../plan/item.ts";
import type { Plan } from "../plan/plan.ts";

export type Posed = Extract<Item, { x: number }>;

/** Centres this close, in millimetres, are in line. */
const IN_LINE = 1;

const SIZE_FIELDS = ["type", "shape", "role", "width", "depth"];

/** Items that a planner would line up with each other share this. */
const likenessOf = (item: Item): string => SIZE_FIELDS.map((field) => Reflect.get(item, field)).join();

/** The turn that takes one rotation to another the short way round. */
const turnBetween = (from: number, to: number): number =>
  Math.round((wrapDegrees(to - from + 180) - 180) * 1e4) / 1e4 + 0;

/** Lines in order, with one more at each end where the outer three are evenly spaced. */
function continued(lines: number[]): number[] {
  const beyond = ([outer, middle, inner]: number[]): number[] =>
    Math.abs(outer - 2 * middle + inner) <= IN_LINE ? [2 * outer - middle] : [];
  return [...beyond(lines), ...lines, ...beyond(lines.toReversed())];
}

/** The rows and columns that a plan's like items stand in, and the way that they face. */
export class Pattern {
  /** Along the room's longest wall, and square to it. */
  readonly axes: [Point, Point];
  readonly #degrees: number;
  readonly #likes: Map<string, Posed[]>;
  readonly #lines = new Map<Posed[], number[][]>();

  constructor(plan: Plan) {
    const [[from, to]] = edgesOf(plan.room.outline).sort((a, b) => Math.round(distance(...b) - distance(...a)));
    this.#degrees = (Math.round(degreesOf(subtract(to, from)) * 100) / 100) % 90;
    this.axes = [heading(this.#degrees), heading(this.#degrees + 90)];
    this.#likes = groupsOf(
      plan.items.filter((item) => "x" in item),
      likenessOf,
    );
  }

  /** For each axis, the shifts along it that would put an item in line with two or more of its like, nearest first. */
  linesNear(item: Posed, range: number): number[][] {
    return this.#linesOf(item).map((lines, axis) =>
      lines
        .map((line) => line - dot([item.x, item.y], this.axes[axis]))
        .filter((offset) => Math.abs(offset) <= range)
        .sort((a, b) => Math.abs(a) - Math.abs(b)),
    );
  }

  /** How many lines, of a row and a column, an item would stand in after a shift. */
  linesHeld(item: Posed, [dx, dy]: Point): number {
    return this.#linesOf(item).filter((lines, axis) => {
      const at = dot([item.x + dx, item.y + dy], this.axes[axis]);
      return lines.some((line) => Math.abs(line - at) <= IN_LINE);
    }).length;
  }

  /** The turn that would face an item as most of its like face, if three or more agree. */
  turnToMatch(item: Posed): number | undefined {
    const counts = new Map<number, number>();
    for (const { rotation = 0 } of this.#likesOf(item)) counts.set(rotation, (counts.get(rotation) ?? 0) + 1);
    if ((counts.get(item.rotation ?? 0) ?? 0) >= 3) return 0;
    const [[usual, count]] = [...counts].sort((a, b) => b[1] - a[1] || a[0] - b[0]);
    return count >= 3 ? turnBetween(item.rotation ?? 0, usual) : undefined;
  }

  /** The least turn that would set an item square to the room. */
  turnToSquare({ rotation = 0 }: Posed): number {
    return turnBetween(rotation, this.#degrees + 90 * Math.round((rotation - this.#degrees) / 90));
  }

  #likesOf(item: Posed): Posed[] {
    return this.#likes.get(likenessOf(item)) ?? [];
  }

  #linesOf(item: Posed): number[][] {
    const likes = this.#likesOf(item);
    const lines =
      this.#lines.get(likes) ??
      this.axes.map((axis) => {
        const offsets = likes.map(({ x, y }) => dot([x, y], axis)).sort((a, b) => a - b);
        const joinsNext = (i: number): boolean => offsets[i + 1] - offsets[i] <= IN_LINE / 2;
        return continued(offsets.filter((_, i) => joinsNext(i) && !joinsNext(i - 1)));
      });
    this.#lines.set(likes, lines);
    return lines;
  }
}
