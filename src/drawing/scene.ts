import { limitsOf } from "../audit/packs.ts";
import { type Box, BoxIndex, boxAround, boxCentre, boxOf } from "../geometry/box.ts";
import type { Units } from "../geometry/length.ts";
import type { Point } from "../geometry/point.ts";
import { edgesOf } from "../geometry/polygon.ts";
import { type Shape, shape } from "../geometry/shape.ts";
import { type Doorway, doorways } from "../plan/doorways.ts";
import { footprintOf, type Item, seatsOf } from "../plan/item.ts";
import type { Seat } from "../plan/items/kind.ts";
import type { Limits } from "../plan/limits.ts";
import type { Plan } from "../plan/plan.ts";
import { LEVELS } from "./looks/look.ts";
import { lookOf } from "./looks/looks.ts";

/** An item with the geometry that painting, hit-testing and snapping share. */
export interface Figure<T extends Item = Item> {
  item: T;
  /** Its footprint; for an item whose footprint is a point, what is drawn there. */
  shapes: Shape[];
  box: Box;
  /** Worked out when first asked for: a plan may hold millions, and shows them only from close by. */
  seats(): Seat[];
  chairDepth: number;
  /** Its place in `LEVELS`. */
  level: number;
  doorway?: Doorway;
}

/** A plan made ready to be drawn. */
export interface Scene {
  plan: Plan;
  limits: Limits;
  units: Units;
  figures: Map<string, Figure>;
  index: BoxIndex<Figure>;
  /** The sides of the room. */
  sides: BoxIndex<Shape>;
  /** Round the room and all that is in or out of it. */
  box: Box;
}

const figureCache = new WeakMap<Item, Figure>();
const sceneCache = new WeakMap<Plan, Scene>();

/** An edit keeps the identity of the items that it leaves alone, so only what changed is measured again. */
export function figureOf(item: Item, chairDepth: number, doorway?: Doorway): Figure {
  const cached = figureCache.get(item);
  if (cached?.chairDepth === chairDepth && cached.doorway === doorway) return cached;
  const look = lookOf(item);
  const shapes = look.body?.(item, doorway) ?? footprintOf(item, chairDepth);
  const box = boxAround(shapes.map(({ box }) => box));
  const level = LEVELS.indexOf(look.level(item));
  let known: Seat[] | undefined;
  const seats = (): Seat[] => (known ??= seatsOf(item, chairDepth));
  const figure = { item, shapes, box, seats, chairDepth, level, doorway };
  figureCache.set(item, figure);
  return figure;
}

/** The figures of some items that are in a plan, or about to be. */
export function figuresIn(plan: Plan, items: Item[]): Figure[] {
  const chairDepth = limitsOf(plan)["chair-depth"];
  const placed = doorways(plan);
  return items.map((item) => figureOf(item, chairDepth, placed.get(item.id)));
}

export function sceneOf(plan: Plan): Scene {
  const cached = sceneCache.get(plan);
  if (cached) return cached;
  const figures = figuresIn(plan, plan.items);
  const sides = edgesOf(plan.room.outline).map((side) => shape(side));
  const scene = {
    plan,
    limits: limitsOf(plan),
    units: plan.units ?? "metric",
    figures: new Map(figures.map((figure) => [figure.item.id, figure])),
    index: new BoxIndex(figures, ({ box }) => box),
    sides: new BoxIndex(sides, ({ box }) => box),
    box: boxAround([boxOf(plan.room.outline), ...figures.map(({ box }) => box)]),
  };
  sceneCache.set(plan, scene);
  return scene;
}

/** Ids that name no item, such as the room's or a guest's, are passed over. */
export const figuresWith = (scene: Scene, ids: string[]): Figure[] => ids.flatMap((id) => scene.figures.get(id) ?? []);

export const boxOfFigures = (figures: Figure[]): Box => boxAround(figures.map(({ box }) => box));

export const centreOf = ({ item, box }: Figure): Point => ("x" in item ? [item.x, item.y] : boxCentre(box));
