import type { Point } from "../geometry/point.ts";
import { type Item, isMovable, isWheelchairSpace, moved } from "../plan/item.ts";
import { indexById, itemsOf, type Plan } from "../plan/plan.ts";
import { remembered } from "../plan/remembered.ts";
import { wheelchairSeatsOf } from "../routes/wheelchairs.ts";
import { type Aim, isStill, lengthOf, type Move, type Moves, TASTES, type Taste } from "./moves.ts";
import { Pattern, type Posed } from "./pattern.ts";

/** A turn costs this many times more if the item would no longer face as its like do. */
const ODD_ONE_OUT = 10;

export interface Freedom {
  /** Nothing else moves. */
  within?: string[];
  /** Locks to ignore, to find out whether lifting them would help. */
  lifted?: string[];
  aim?: Aim;
}

/** The plan that a repair starts from, what it may move, and at what price. */
export class Origin {
  readonly plan: Plan;
  readonly freedom: Freedom;
  readonly pattern: Pattern;
  readonly taste: Taste;
  /** The locks that hold each item that could otherwise move: its own, and its stations'. */
  readonly locks = new Map<string, string[]>();
  /** Each item that may move, followed by its stations. */
  readonly #bodies = new Map<string, [Posed, ...Item[]]>();
  readonly #turns = new Map<string, Map<number, number>>();
  readonly #wheelchairSeats: Map<string, number[]>;

  constructor(plan: Plan, freedom: Freedom = {}) {
    const { within, lifted = [], aim = "least-moving" } = freedom;
    this.plan = plan;
    this.freedom = freedom;
    this.pattern = new Pattern(plan);
    this.taste = TASTES[aim];
    this.#wheelchairSeats = wheelchairSeatsOf(plan);
    const allowed = within && new Set(within);
    for (const item of plan.items) {
      if (isMovable(item) && "x" in item && (allowed?.has(item.id) ?? true)) this.#bodies.set(item.id, [item]);
    }
    for (const station of itemsOf(plan, "station")) this.#bodies.get(station.attachedTo ?? "")?.push(station);
    for (const [id, body] of this.#bodies) {
      const locks = body.filter((item) => item.locked && !lifted.includes(item.id)).map((item) => item.id);
      if (locks.length > 0) this.locks.set(id, locks);
    }
  }

  canMove(id: string): boolean {
    return this.#bodies.has(id) && !this.locks.has(id);
  }

  item(id: string): Posed {
    return (this.#bodies.get(id) as [Posed])[0];
  }

  /** An item and its stations, after a move. */
  body(id: string, move: Move): Item[] {
    const { x, y } = this.item(id);
    return (this.#bodies.get(id) ?? []).map((item) => (isStill(move) ? item : moved(item, { ...move, about: [x, y] })));
  }

  after(moves: Moves): Plan {
    if (moves.size === 0) return this.plan;
    const placed = indexById([...moves].flatMap(([id, move]) => this.body(id, move)));
    return { ...this.plan, items: this.plan.items.map((item) => placed.get(item.id) ?? item) };
  }

  /** The turns that an item may take, no turn among them, with the price of each. */
  turns(id: string): Map<number, number> {
    return remembered(this.#turns, id, () => this.#findTurns(id));
  }

  priceOf(id: string, move: Move): number {
    if (isStill(move)) return 0;
    const { touch, carry, outOfLine } = this.taste;
    const turning = this.turns(id).get(move.turn) ?? 0;
    return touch + carry(lengthOf(move.by)) + turning + outOfLine * this.linesLost(id, move.by);
  }

  /** How many rows and columns a shift takes an item out of; below zero if it joins them. */
  linesLost(id: string, by: Point): number {
    return this.pattern.linesHeld(this.item(id), [0, 0]) - this.pattern.linesHeld(this.item(id), by);
  }

  totalPrice(moves: Moves): number {
    return [...moves].reduce((sum, [id, move]) => sum + this.priceOf(id, move), 0);
  }

  #findTurns(id: string): Map<number, number> {
    const item = this.item(id);
    const turnPrice = this.taste.turn;
    const priced = (turns: number[], price: number): [number, number][] => turns.map((turn) => [turn, price]);
    if ("shape" in item && item.shape === "round") {
      const hasFront = this.#wheelchairSeats.has(id) || this.#bodies.get(id)?.length !== 1;
      return new Map([[0, 0], ...priced(hasFront ? [45, -45, 90, -90, 180] : [], turnPrice)]);
    }
    const matching = this.pattern.turnToMatch(item);
    const straight = matching ?? this.pattern.turnToSquare(item);
    // Rows of chairs and the spaces among them face something, so they are only ever straightened.
    const facesStage = item.type === "chairs" || isWheelchairSpace(item);
    const quarters = facesStage ? [] : [straight + 90, straight - 90, straight + 180];
    return new Map([
      ...priced(quarters, matching === undefined ? turnPrice : ODD_ONE_OUT * turnPrice),
      [straight, matching === undefined ? turnPrice / 3 : -this.taste.outOfLine / 2],
      [0, 0],
    ]);
  }
}
