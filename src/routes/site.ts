import { BoxIndex } from "../geometry/box.ts";
import type { Point } from "../geometry/point.ts";
import { clockwise, edgesOf } from "../geometry/polygon.ts";
import { placed, rectangle, rectangleCorners, type Shape, shape } from "../geometry/shape.ts";
import { type Doorway, doorways } from "../plan/doorways.ts";
import { footprintOf, type Item, isMovable, presenceOf, seatsOf } from "../plan/item.ts";
import type { Climb } from "../plan/items/climb.ts";
import { byId, indexById, itemsOf, type Plan, ROOM } from "../plan/plan.ts";
import { Floor, type Solid } from "./floor.ts";
import { centreAt, freeParts, sideRims } from "./rim.ts";
import { wheelchairAt, wheelchairSeatsOf } from "./wheelchairs.ts";

/** On `wheels` nobody crosses a step. */
export type Mode = "wheels" | "foot";

/** How far short of a raised area a ramp, steps or another raised area may stop and still join it. */
export const JOIN = 5;

/** A plan as shapes, in order of id so that the order of its lists changes nothing. */
export class Site {
  readonly items: Item[];
  readonly item: Map<string, Item>;
  readonly outline: Point[];
  readonly doorways: Map<string, Doorway>;
  readonly chairDepth: number;
  /** How far a wheelchair stands out from its table. If no further than a chair, it is no obstacle of its own. */
  readonly wheelchairDepth: number;
  readonly wheelchairSeats: Map<string, number[]>;
  readonly #footprints = new Map<Item, Shape[]>();
  readonly #floors: Partial<Record<Mode, Floor>> = {};

  constructor(plan: Plan, chairDepth: number, wheelchairDepth: number) {
    this.items = plan.items.toSorted(byId);
    this.item = indexById(plan.items);
    this.outline = clockwise(plan.room.outline);
    this.doorways = doorways(plan);
    this.chairDepth = chairDepth;
    this.wheelchairDepth = wheelchairDepth;
    this.wheelchairSeats = wheelchairSeatsOf(plan);
  }

  /** An item's own shapes, followed by the wheelchairs that stand out from it. */
  footprint(item: Item): Shape[] {
    const shapes = this.#footprints.get(item) ?? [...footprintOf(item, this.chairDepth), ...this.#wheelchairsAt(item)];
    this.#footprints.set(item, shapes);
    return shapes;
  }

  #wheelchairsAt(item: Item): Shape[] {
    const taken = this.wheelchairSeats.get(item.id);
    if (!taken || this.wheelchairDepth <= this.chairDepth) return [];
    return seatsOf(item, this.chairDepth)
      .filter((_, i) => taken.includes(i + 1))
      .map((seat) => wheelchairAt(seat, this.chairDepth, this.wheelchairDepth));
  }

  /** With every door shut. A room without steps has one floor for both modes. */
  floor(mode: Mode): Floor {
    const key = this.items.some(({ type }) => type === "steps") ? mode : "foot";
    this.#floors[key] ??= new Floor(this.outline, [
      ...this.items.flatMap((item) => this.#solidsOf(item, key)),
      ...this.#platformEdges(key),
      ...edgesOf(this.outline).map((edge) => ({ shape: shape(edge), owner: ROOM, fixed: true })),
    ]);
    return this.#floors[key];
  }

  #solidsOf(item: Item, mode: Mode): Solid[] {
    const presence = presenceOf(item);
    const solid = presence === "furniture" || presence === "structure" || (item.type === "steps" && mode === "wheels");
    const shapes = solid ? this.footprint(item) : item.type === "ramp" || item.type === "steps" ? kerbs(item) : [];
    return shapes.map((shape) => ({ shape, owner: item.id, fixed: !isMovable(item) }));
  }

  /** The drops round raised areas: everywhere but at a way up, or another raised area of the same height. */
  #platformEdges(mode: Mode): Solid[] {
    const platforms = itemsOf(this, "platform");
    if (platforms.length === 0) return [];
    const climbs = [...itemsOf(this, "ramp"), ...(mode === "foot" ? itemsOf(this, "steps") : [])];
    const joins = new BoxIndex<{ item: Item; shape: Shape }>(
      [
        ...climbs.map((item) => ({ item, shape: rectangle(item, Math.max(1, item.width - 2 * JOIN), item.depth) })),
        ...platforms.flatMap((item) => this.footprint(item).map((shape) => ({ item, shape }))),
      ],
      ({ shape }) => shape.box,
    );
    return platforms.flatMap((platform) =>
      edgesOf(clockwise(platform.outline)).flatMap((edge) => {
        const line = shape(edge);
        const openings = joins
          .near(line.box, JOIN)
          .filter(({ item }) => item !== platform && (item.type !== "platform" || item.height === platform.height))
          .map((join) => join.shape);
        // A disc of radius JOIN whose centre runs along the edge itself.
        const rim = { ...sideRims(line)[0], offset: -JOIN };
        return freeParts(rim, JOIN, openings)
          .filter(({ from, to }) => to - from > 2 * JOIN)
          .map(({ from, to }) => shape([centreAt(rim, from, JOIN), centreAt(rim, to, JOIN)]))
          .map((shape) => ({ shape, owner: platform.id, fixed: true }));
      }),
    );
  }
}

/** Nobody gets on or off a ramp or steps from the side. */
function kerbs(item: Climb): Shape[] {
  const [a, b, c, d] = rectangleCorners(item.width, item.depth).map((corner) => placed(item, corner));
  return [shape([b, c]), shape([d, a])];
}
