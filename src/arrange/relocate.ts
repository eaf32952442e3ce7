import { INCH } from "../geometry/length.ts";
import { add, distance, type Point, scale } from "../geometry/point.ts";
import { contains } from "../geometry/polygon.ts";
import { itemsOf } from "../plan/plan.ts";
import { FreeShifts } from "../routes/free-shifts.ts";
import { lengthOf, type Move } from "./moves.ts";
import type { Origin } from "./origin.ts";
import { piecesOf } from "./pieces.ts";
import type { Scene, Terms } from "./scene.ts";

/** How many rows, and how many columns, are tried. */
const LINES = 4;

/** Where one item could go, at one turn, with everything else as it stands. Shifts are from where the plan had it. */
export class Leeway {
  readonly free: FreeShifts;
  readonly #origin: Origin;
  readonly #id: string;
  readonly #turn: number;
  readonly #range: number;

  constructor(origin: Origin, scene: Scene, id: string, turn: number, terms: Terms, range: number) {
    const { x, y } = origin.item(id);
    const { site } = scene.survey;
    const platforms = itemsOf(site, "platform");
    const staysOnItsLevel = (shift: Point): boolean => {
      const at = add([x, y], shift);
      const keepsTo = (outline: Point[]): boolean => contains(outline, at) === contains(outline, [x, y]);
      return contains(site.outline, at) && platforms.every(({ outline }) => keepsTo(outline));
    };
    const body = origin.body(id, { by: [0, 0], turn });
    const pieces = body.flatMap((part) => piecesOf(scene.survey, part, body[0]));
    this.free = new FreeShifts(scene.contacts(pieces, range, terms), range, staysOnItsLevel);
    this.#origin = origin;
    this.#id = id;
    this.#turn = turn;
    this.#range = range;
  }

  /** The nearest free spot, or one in a row or column if that is worth the way. */
  cheapest(): Move | undefined {
    const nearest = this.free.nearest();
    if (!nearest) return undefined;
    if (lengthOf(nearest) === 0 && this.#turn === 0) return { by: nearest, turn: 0 };
    const { axes } = this.#origin.pattern;
    const inLine = this.#lines().flatMap((offsets, axis) =>
      offsets.map((offset) => this.free.nearestAlong(scale(axes[axis], offset), axes[1 - axis])),
    );
    const shifts = [nearest, ...inLine, ...this.vacancies().map(({ by }) => by)];
    return this.#byPrice(shifts.filter((shift) => shift !== undefined).map((shift) => this.rounded(shift)))[0];
  }

  /** The empty places where a row of its like meets a column, cheapest first. */
  vacancies(): Move[] {
    const { axes } = this.#origin.pattern;
    const [columns, rows] = this.#lines();
    const crossings = columns.flatMap((column) => rows.map((row) => add(scale(axes[0], column), scale(axes[1], row))));
    return this.#byPrice(crossings.filter((shift) => this.admits(shift)));
  }

  admits(shift: Point): boolean {
    return lengthOf(shift) <= this.#range && this.free.has(shift);
  }

  /** The same spot in whole centimetres or half inches, where that is free too and takes it out of no line. */
  rounded(shift: Point): Point {
    const { plan, pattern } = this.#origin;
    const item = this.#origin.item(this.#id);
    const unit = plan.units === "imperial" ? INCH / 2 : 10;
    const [xs, ys] = [item.x, item.y].map((from, axis) => {
      const cells = Math.round(((from + shift[axis]) / unit) * 1e3) / 1e3;
      const round = [Math.floor(cells), Math.ceil(cells)].map((cell) => cell * unit - from);
      return Math.abs(shift[axis]) < 0.05 ? [0] : round;
    });
    const pairs = (across: number[], down: number[]): Point[] =>
      across.flatMap((x) => down.map((y): Point => [x, y])).sort((a, b) => lengthOf(a) - lengthOf(b));
    const lines = pattern.linesHeld(item, shift);
    const choices = [...pairs(xs, ys), ...pairs(xs, [shift[1]]), ...pairs([shift[0]], ys)];
    return choices.find((choice) => pattern.linesHeld(item, choice) >= lines && this.free.has(choice)) ?? shift;
  }

  #lines(): number[][] {
    const { pattern } = this.#origin;
    return pattern.linesNear(this.#origin.item(this.#id), this.#range).map((offsets) => offsets.slice(0, LINES));
  }

  #byPrice(shifts: Point[]): Move[] {
    return shifts
      .map((by) => ({ by, turn: this.#turn }))
      .sort((a, b) => this.#origin.priceOf(this.#id, a) - this.#origin.priceOf(this.#id, b));
  }
}

/** The cheapest move that takes one item, at one turn, from where the plan had it to a spot clear of all else. */
export function relocate(origin: Origin, scene: Scene, id: string, turn: number, terms: Terms): Move | undefined {
  const { x, y } = origin.item(id);
  const { minX, minY, maxX, maxY } = scene.survey.site.floor("foot").box;
  const furthest = distance([x, y], [minX, minY]) + distance([minX, minY], [maxX, maxY]);
  for (let range = 1500 + origin.taste.outOfLine; range < 3 * furthest; range *= 3) {
    const move = new Leeway(origin, scene, id, turn, terms, range).cheapest();
    if (move) return move;
  }
  return undefined;
}
