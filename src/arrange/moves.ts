import { distance, type Point } from "../geometry/point.ts";
import { type Item, isMovable, type Motion, moved } from "../plan/item.ts";
import { indexById, itemsOf, type Plan } from "../plan/plan.ts";

/** An item's shift from where the plan had it, and its turn about its own centre. */
export interface Move {
  by: Point;
  turn: number;
}

export type Moves = Map<string, Move>;

/** Touching an item at all costs as much as carrying it this far. */
export const TOUCH_PRICE = 1000;

/** Turning adds nothing to a repair's cost, but a planner would rather not unless it saves this much. */
const TURN_PRICE = 300;

export const isStill = ({ by, turn }: Move): boolean => turn === 0 && distance(by, [0, 0]) < 0.05;

export const priceOf = (move: Move): number =>
  isStill(move) ? 0 : TOUCH_PRICE + distance(move.by, [0, 0]) + (move.turn === 0 ? 0 : TURN_PRICE);

export const totalPrice = (moves: Moves): number => [...moves.values()].reduce((sum, move) => sum + priceOf(move), 0);

export type Posed = Extract<Item, { x: number }>;

/** The plan that a repair starts from, and what it may move. */
export class Origin {
  readonly plan: Plan;
  /** Each item that may move, followed by its stations. */
  readonly #bodies = new Map<string, [Posed, ...Item[]]>();
  /** The locks that hold each item that could otherwise move: its own, and its stations'. */
  readonly locks = new Map<string, string[]>();

  /** `lifted` locks are ignored, and nothing outside `within` moves. */
  constructor(plan: Plan, { lifted = [], within }: { lifted?: string[]; within?: string[] } = {}) {
    this.plan = plan;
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
    const motion: Motion = { ...move, about: [x, y] };
    return (this.#bodies.get(id) ?? []).map((item) => (isStill(move) ? item : moved(item, motion)));
  }

  after(moves: Moves): Plan {
    if (moves.size === 0) return this.plan;
    const placed = indexById([...moves].flatMap(([id, move]) => this.body(id, move)));
    return { ...this.plan, items: this.plan.items.map((item) => placed.get(item.id) ?? item) };
  }
}
