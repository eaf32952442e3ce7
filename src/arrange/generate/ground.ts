import { pullSpace } from "../../audit/rules/door-clearance.ts";
import { keptClear } from "../../audit/rules/keep-clear.ts";
import type { Survey } from "../../audit/survey.ts";
import { BoxIndex, boxCentre, boxOf } from "../../geometry/box.ts";
import { forbiddenShifts } from "../../geometry/hull.ts";

import { crossing, type Point, rotate } from "../../geometry/point.ts";
import { contains, edgesOf, type Segment } from "../../geometry/polygon.ts";
import { disc, rectangle, type Shape, shape } from "../../geometry/shape.ts";
import { presenceOf } from "../../plan/item.ts";
import { runsOf } from "../../plan/items/wall.ts";
import { itemsOf } from "../../plan/plan.ts";
import { freeParts } from "../../routes/rim.ts";
import { drawn, type Frame } from "./frame.ts";
import type { Claim } from "./pattern.ts";

/** Keeps a shape that only touches another from reaching into it once positions are rounded. */
const HAIR = 0.01;

/** A margin up to this is only a way past, which a dance floor gives as well as bare floor. */
const MERE_WAY = 450;

/** The floor to fill and what stands on it, as drawn in a frame. */
export class Ground {
  readonly frame: Frame;
  /** Whatever a claim's margin is kept from. */
  readonly #solids: Shape[];
  /** Floor that people cross but furniture stays off. */
  readonly #reserved: Shape[];
  readonly #rings: Point[][];
  readonly #partitions: Segment[];
  /** Those and the outline. */
  readonly #walls: Segment[];
  /** Floor that people cross and stand on, which wants a little room round it. */
  readonly #floorings: Shape[];

  constructor(survey: Survey, region: Point[], frame: Frame) {
    const { site } = survey;
    const draw = (shapes: Shape[]): Shape[] => shapes.map((one) => drawn(one, frame.turn));
    const redraw = (points: Point[]): Point[] => points.map((point) => rotate(point, -frame.turn));
    const middle = boxCentre(boxOf(region));
    const isFilled = ({ outline }: { outline: Point[] }): boolean =>
      region !== survey.plan.room.outline && contains(outline, middle);
    const floorings = [
      ...site.items.filter((item) => presenceOf(item) === "flooring"),
      ...itemsOf(site, "platform").filter((platform) => !isFilled(platform)),
    ];
    this.frame = frame;
    this.#solids = draw(site.floor("foot").obstacles);
    this.#floorings = draw(floorings.flatMap((item) => site.footprint(item)));
    this.#reserved = draw([
      ...survey.take(keptClear).map((claim) => claim.shape),
      ...[...site.doorways.values()].flatMap((doorway) => pullSpace(survey, doorway)),
      ...turningSpaces(survey),
      ...edgesOf(region).map((edge) => shape(edge)),
    ]);
    this.#rings = [redraw(site.outline), redraw(region)];
    this.#partitions = itemsOf(site, "wall")
      .flatMap(runsOf)
      .map((run) => redraw(run) as Segment);
    this.#walls = [...this.#partitions, ...edgesOf(this.#rings[0])];
  }

  /** Where the centre of a claim may stand, keeping off `lanes` as well. */
  roomFor({ body, margin, setback }: Claim, lanes: Shape[] = []): Room {
    const { box, focus } = this.frame;
    // A margin with square corners leaves the rows round a column level with each other, so that an aisle serves them.
    const squared = body.core.length > 1 && shape(cornersOf(body, margin));
    const forbidden = [
      ...this.#floorings.map((one) => forbiddenShifts(body, one, Math.max(HAIR, margin - MERE_WAY))),
      ...this.#solids.map((solid) => forbiddenShifts(squared || body, solid, squared ? HAIR : margin + HAIR)),
      ...[...this.#reserved, ...lanes.map((lane) => drawn(lane, this.frame.turn))].map((one) =>
        forbiddenShifts(body, one, HAIR),
      ),
    ];
    const front = setback === undefined || !focus ? -Infinity : focus[1] + setback - body.box.minY;
    const isFloor = (point: Point): boolean => this.#rings.every((ring) => contains(ring, point));
    return new Room({ ...box, minY: Math.max(box.minY, front) }, forbidden, isFloor);
  }

  /** Whether no wall stands between a point and the focus. */
  seesFocus(point: Point, past: "walls" | "partitions" = "walls"): boolean {
    const { focus } = this.frame;
    const walls = past === "walls" ? this.#walls : this.#partitions;
    return !focus || walls.every((wall) => crossing(point, [focus[0], focus[1] + 1], ...wall) === undefined);
  }
}

function cornersOf({ box: { minX, minY, maxX, maxY } }: Shape, margin: number): Point[] {
  return rectangle({ x: (minX + maxX) / 2, y: (minY + maxY) / 2 }, maxX - minX + 2 * margin, maxY - minY + 2 * margin)
    .core;
}

function turningSpaces({ site, limits, pack }: Survey): Shape[] {
  const size = limits["turning-space"];
  return itemsOf(site, "station").map(({ x, y }) =>
    pack.turning === "square" ? rectangle({ x, y }, size, size) : disc([x, y], size),
  );
}

export interface Span {
  from: number;
  to: number;
}

/** The places that are free for one claim, found exactly, a row at a time. */
export class Room {
  readonly box: Frame["box"];
  readonly #forbidden: BoxIndex<Shape>;
  readonly #isFloor: (point: Point) => boolean;
  readonly #rows = new Map<number, Span[]>();

  constructor(box: Frame["box"], forbidden: Shape[], isFloor: (point: Point) => boolean) {
    this.box = box;
    this.#forbidden = new BoxIndex(forbidden, (one) => one.box);
    this.#isFloor = isFloor;
  }

  /** The levels at which a row just clears something, largest things first. */
  get levels(): number[] {
    const breadth = ({ box }: Shape): number => box.maxX - box.minX;
    const edges = this.#forbidden.all
      .toSorted((a, b) => breadth(b) - breadth(a))
      .flatMap(({ box }) => [box.maxY, box.minY]);
    return [...new Set([this.box.minY, ...edges])].filter((y) => y >= this.box.minY && y <= this.box.maxY);
  }

  /** The free stretches of x at one level. */
  row(y: number): Span[] {
    const known = this.#rows.get(y);
    if (known) return known;
    const { minX, minY, maxX } = this.box;
    const line = { core: [], origin: [0, y] as Point, normal: [0, -1] as Point, offset: 0, from: minX, to: maxX };
    const free = freeParts(line, 0, this.#forbidden.near({ minX, maxX, minY: y, maxY: y })).filter(
      ({ from, to }) => y >= minY - HAIR && this.#isFloor([(from + to) / 2, y]),
    );
    this.#rows.set(y, free);
    return free;
  }

  fits(x: number, y: number): boolean {
    return this.row(y).some(({ from, to }) => x >= from - HAIR && x <= to + HAIR);
  }
}
