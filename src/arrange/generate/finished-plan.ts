import { Survey } from "../../audit/survey.ts";
import { gap } from "../../geometry/gap.ts";
import { degreesOf, direction, distance, type Point, rotate, tenthPoint, wrapDegrees } from "../../geometry/point.ts";
import { shape } from "../../geometry/shape.ts";
import { freshIds, numbered } from "../../plan/fresh.ts";
import { groupsOf } from "../../plan/groups.ts";
import { footprintOf, type Item, seatCountOf, seatsAmong } from "../../plan/item.ts";
import type { Chairs } from "../../plan/items/chairs.ts";
import { seatedSides, type Table } from "../../plan/items/table.ts";
import { byId, indexById, itemsOf, type Plan } from "../../plan/plan.ts";
import { repairLayout } from "../repair.ts";
import { type Frame, frameOf, highest } from "./frame.ts";
import { Furniture, seatsAlong, seatsRound } from "./furniture.ts";
import { Judge } from "./judge.ts";
import { standsIn, withItems } from "./region.ts";
import { spotsBeside } from "./spots.ts";
import { placesWanted, withWheelchairPlaces } from "./wheelchair-places.ts";
import { widthsOf } from "./widths.ts";

type Seating = Table | Chairs;

/** Spots tried at each margin, and spots that a repair is asked to make room at. */
const TRIES = { free: 10, crowded: 3 };

/** New seats of an audience stay this far back from the stage. */
const SETBACK = 1500;

/** A new item like this one, about the origin. Of a block of chairs, it is one row. */
function blankOf(item: Seating): Seating {
  const pose = { x: 0, y: 0, ...(item.rotation && { rotation: item.rotation }) };
  if (item.type === "chairs") {
    const { perRow, seatWidth, seatDepth, rowGap } = item;
    return { id: "chairs", type: "chairs", ...pose, rows: 1, perRow, seatWidth, seatDepth, rowGap };
  }
  const { label: _l, number: _n, locked: _k, fixed: _f, accessible: _a, wheelchairSeats: _w, ...table } = item;
  return { ...table, id: "table", ...pose };
}

const kindOf = (item: Seating): string =>
  item.type === "chairs"
    ? `chairs ${item.rotation ?? 0}`
    : `${item.shape} ${item.width} ${"depth" in item && item.depth}`;

function mostSeatsAt(table: Table): number {
  if (table.shape === "round") return Math.round((seatsRound(table.width, "tight") * (table.arc ?? 360)) / 360);
  const lengths = seatedSides(table).map((side) => (side === "top" || side === "bottom" ? table.width : table.depth));
  return lengths.reduce((sum, length) => sum + seatsAlong(length), 0);
}

interface Options {
  /** What to add more of. Left out: whatever most people in the region sit at. */
  like?: Seating[];
  /** The least clear floor round a new item, if more than the pack's. */
  gap?: number;
  /** A source of ids, where some that the plan does not use are spoken for. */
  ids?(): (stem: string) => string;
}

/** A plan that seats are being added to. Each way of adding them either keeps every check as it was, or does nothing. */
export class FinishedPlan {
  plan: Plan;
  readonly judge: Judge;
  /** What most people sit at. */
  readonly fellows: Seating[];
  readonly #floor: { region: Point[]; frame: Frame };
  /** Wheelchair places that the plan was already short of. */
  readonly #owed: number;

  readonly #options: Options;

  constructor(plan: Plan, region: Point[], options: Options = {}) {
    this.plan = plan;
    this.#options = options;
    this.judge = new Judge(plan);
    this.#floor = { region, frame: frameOf(plan, region, false) };
    this.#owed = placesWanted(this.judge.survey, 0, "atTables");
    const like = options.like ?? [...itemsOf(plan, "table"), ...itemsOf(plan, "chairs")].sort(byId);
    const kinds = groupsOf(like, (item) =>
      seatCountOf(item) > 0 && standsIn(region, item) ? kindOf(item) : undefined,
    );
    this.fellows = highest([[], ...kinds.values()], seatsAmong);
  }

  /** One more table or row for up to `seats`, on free floor. */
  addBeside(seats: number): boolean {
    const blank = this.#blank(seats);
    if (!blank) return false;
    const { aisle, chairDepth, ...widths } = widthsOf(this.plan, this.#options.gap);
    const least = Math.max(widths.least, widths.asked);
    const shapes = this.fellows.slice(0, 50).map((item) => footprintOf(item, chairDepth)[0]);
    const gaps = shapes
      .flatMap((a, i) => shapes.slice(i + 1).map((b) => gap(a, b).width))
      .filter((width) => width >= least);
    const usual = blank.type === "chairs" ? blank.rowGap : Math.max(least, Math.min(aisle, ...gaps)) - 0.1;
    return [...new Set([usual, Math.min(usual, least - 0.1)])].some((margin) =>
      this.#spots(blank, margin, 1, TRIES.free).some((item) => this.#accept(withItems(this.plan, [item]))),
    );
  }

  /** One more table or row where it nearly fits, with its neighbours moved aside as little as can be. */
  addByMoving(seats: number): boolean {
    const blank = this.#blank(seats);
    const spots = blank ? [0.85, 0.6, 0.35].map((share) => this.#spots(blank, 0, share, TRIES.crowded)) : [];
    const before = indexById(this.plan.items);
    const disturbance = ({ items }: Plan): number =>
      items.reduce((sum, item) => {
        const old = before.get(item.id);
        const moved = old && "x" in old && "x" in item ? distance([old.x, old.y], [item.x, item.y]) : 0;
        return sum + (moved > 0 ? 1000 + moved : 0);
      }, 0);
    return (spots.find((some) => some.length > 0) ?? [])
      .map((item) => ({ id: item.id, plan: repairLayout(withItems(this.plan, [item])).plan }))
      .filter(({ id, plan }) => plan.items.some((item) => item.id === id && standsIn(this.#floor.region, item)))
      .sort((a, b) => disturbance(a.plan) - disturbance(b.plan))
      .some(({ plan }) => this.#accept(plan));
  }

  /** Up to `seats` more chairs, one to a table, at the tables where they upset the fewest guests. */
  squeeze(seats: number): boolean {
    const upset = new Map<string | undefined, number>();
    for (const { table } of this.plan.guests ?? []) upset.set(table, (upset.get(table) ?? 0) + 1);
    const pinned = new Set(this.plan.guests?.flatMap(({ pinned, seat, table }) => (pinned && seat ? table : [])));
    const isOld = (table: Table): number => Number(this.judge.survey.site.item.has(table.id));
    const cost = (table: Table): number =>
      1000 * isOld(table) -
      100 * (mostSeatsAt(table) - seatCountOf(table)) +
      (upset.get(table.id) ?? 0) +
      (table.wheelchairSeats ? 50 : 0);
    const tables = itemsOf(this.plan, "table")
      .filter((table) => table.seats && table.seats < mostSeatsAt(table) && standsIn(this.#floor.region, table))
      .filter(({ id, locked, fixed }) => !locked && !fixed && !pinned.has(id))
      .sort((a, b) => cost(a) - cost(b) || byId(a, b))
      .map((table) => ({ ...table, seats: seatCountOf(table) + 1 }));
    const choices = [tables.slice(0, seats), ...tables.slice(0, TRIES.free).map((table) => [table])];
    return tables.length > 0 && choices.some((some) => this.change(some));
  }

  /** Puts tables in place of those with their ids. */
  change(tables: Table[]): boolean {
    const changed = indexById<Item>(tables);
    return this.#accept({ ...this.plan, items: this.plan.items.map((item) => changed.get(item.id) ?? item) });
  }

  #blank(seats: number): Seating | undefined {
    const blank = blankOf(highest(this.fellows, seatCountOf));
    if (blank.type === "chairs") return { ...blank, perRow: Math.min(seats, blank.perRow) };
    return new Furniture(this.plan).has(blank) ? { ...blank, seats: Math.min(seats, seatCountOf(blank)) } : undefined;
  }

  /** `share` shrinks the footprint, to find where it nearly fits. */
  #spots(blank: Seating, margin: number, share: number, most: number): Item[] {
    const survey = new Survey(this.plan);
    const { frame } = this.#floor;
    const [{ core, radius }] = footprintOf(blank, survey.site.chairDepth);
    const body = shape(
      core.map(([x, y]) => [share * x, share * y]),
      share * radius,
    );
    const isCabaret = "arc" in blank && frame.focus;
    const isAudience = blank.type === "chairs" || isCabaret || ("sides" in blank && blank.sides?.length === 1);
    const fellows = this.fellows.map(({ x, y }): Point => [x, y]);
    const freshId = this.#options.ids?.() ?? freshIds(this.plan);
    let id = freshId(blank.id);
    while (survey.site.item.has(id)) id = freshId(blank.id);
    return spotsBeside(
      survey,
      this.#floor,
      { body, margin, ...(isAudience && { setback: SETBACK }) },
      fellows,
      most,
    ).map((spot) => {
      const [x, y] = tenthPoint(spot);
      const facing = isCabaret && {
        rotation: Math.round(wrapDegrees(degreesOf(direction(spot, rotate(isCabaret, frame.turn))) + 90)),
      };
      return numbered(this.plan, [{ ...blank, id, x, y, ...facing }])[0];
    });
  }

  /** Takes a plan if it brings no fault, once it has the wheelchair places that its new seats call for. */
  #accept(tried: Plan): boolean {
    const survey = new Survey(tried);
    if (this.judge.faults(survey, "wheelchair-places").length > 0) return false;
    const touched = tried.items.filter((item) => item !== this.judge.survey.site.item.get(item.id) && !item.locked);
    const wanted = placesWanted(survey, 0, "atTables") - this.#owed;
    const plan = withWheelchairPlaces(survey, new Set(touched.map(({ id }) => id)), wanted, this.judge);
    if (plan) this.plan = plan;
    return plan !== undefined;
  }
}
