import { Survey } from "../audit/survey.ts";
import { gap } from "../geometry/gap.ts";
import type { Shape } from "../geometry/shape.ts";
import { footprintOf } from "../plan/item.ts";
import { straightTurn } from "./hunches.ts";
import { isStill, lengthOf, type Moves } from "./moves.ts";
import { Leeway } from "./relocate.ts";
import { Scene } from "./scene.ts";
import type { Trial } from "./trial.ts";

/** How far from its place in a grid an item is looked for, in millimetres. */
const RANGE = 4000;

/**
 * Moves that put every stray item in the nearest empty place of its grid, all at once. In a full room the strays stand
 * in each other's places, so no one of them could go back by itself.
 */
export function regrid(start: Trial): Moves {
  const { origin, plan, survey } = start;
  const isStray = (id: string): boolean => {
    const item = origin.item(id);
    const isNearGrid = origin.pattern.linesNear(item, RANGE).every((lines) => lines.length > 0);
    return isNearGrid && origin.pattern.linesHeld(item, [0, 0]) < 2;
  };
  const strays = new Set(survey.site.items.flatMap(({ id }) => (origin.canMove(id) && isStray(id) ? id : [])));
  if (strays.size === 0) return new Map();

  const cleared = new Scene(new Survey({ ...plan, items: plan.items.filter(({ id }) => !strays.has(id)) }));
  const offers = [...strays].flatMap((id) =>
    new Leeway(origin, cleared, id, straightTurn(start, id), { care: "bare", separations: [] }, RANGE)
      .vacancies()
      .map((move) => ({ id, move })),
  );
  const moves: Moves = new Map();
  const taken: Shape[] = [];
  for (const { id, move } of offers.sort((a, b) => lengthOf(a.move.by) - lengthOf(b.move.by))) {
    if (moves.has(id) || isStill(move)) continue;
    const shapes = footprintOf(origin.body(id, move)[0], survey.site.chairDepth);
    if (shapes.some((own) => taken.some((other) => gap(own, other).width < -1))) continue;
    moves.set(id, move);
    taken.push(...shapes);
  }
  return moves;
}
