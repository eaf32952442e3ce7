import { BoxIndex } from "../../geometry/box.ts";
import { gap } from "../../geometry/gap.ts";
import { formatLength, meets } from "../../geometry/length.ts";
import { cross, dot } from "../../geometry/point.ts";
import type { Shape } from "../../geometry/shape.ts";
import { boundsOf, footprintOf, type Item, nameOf, seatsOf } from "../../plan/item.ts";
import type { Table } from "../../plan/items/table.ts";
import { type Group, type Guest, needsSeat } from "../../plan/people.ts";
import { byId, compareText, indexById, itemsOf, mostSeatsIn, type Plan } from "../../plan/plan.ts";
import { remembered } from "../../plan/remembered.ts";
import { limitsOf } from "../packs.ts";
import { listed } from "../words.ts";

/** What seating rules need to know of the room and the people, whoever sits where. Every list is in order of id. */
export class Venue {
  readonly plan: Plan;
  /** Those with seats. */
  readonly tables: Table[];
  /** Those who need a seat. */
  readonly guests: Guest[];
  readonly seatCount: number;
  /** At the largest table. */
  readonly mostSeats: number;
  readonly #guest: Map<string, Guest>;
  readonly #item: Map<string, Item>;
  readonly #chairDepth: number;
  readonly #footprints = new Map<string, Shape[]>();
  readonly #within = new Map<string, string[]>();
  #tags: Map<string, Map<string, string[]>> | undefined;
  #tableIndex: BoxIndex<Table> | undefined;

  constructor(plan: Plan) {
    this.plan = plan;
    this.tables = itemsOf(plan, "table")
      .filter(({ seats }) => seats)
      .sort(byId);
    this.guests = (plan.guests ?? []).filter(needsSeat).sort(byId);
    this.seatCount = this.tables.reduce((sum, { seats = 0 }) => sum + seats, 0);
    this.mostSeats = mostSeatsIn(plan);
    this.#guest = indexById(plan.guests);
    this.#item = indexById(plan.items);
    this.#chairDepth = limitsOf(plan)["chair-depth"];
  }

  table(id: string): Table {
    return this.#item.get(id) as Table;
  }

  members(group: Group): string[] {
    if (Array.isArray(group)) return [...new Set(group)].sort(compareText);
    return this.sharing(group.by).get(group.value) ?? [];
  }

  /** The guests who have each value of a tag. An empty value is no value. */
  sharing(tag: string): Map<string, string[]> {
    if (!this.#tags) {
      this.#tags = new Map();
      for (const { id, tags = {} } of this.guests) {
        for (const [name, value] of Object.entries(tags)) {
          const values = remembered(this.#tags, name, () => new Map<string, string[]>());
          if (value) remembered(values, value, () => []).push(id);
        }
      }
    }
    return this.#tags.get(tag) ?? new Map();
  }

  /** The tables with less than `distance` of clear floor between their chairs and an item. A table is close to itself. */
  closerThan(id: string, distance?: number): string[] {
    if (distance === undefined) return [id];
    return remembered(this.#within, `${distance} ${id}`, () => {
      this.#tableIndex ??= new BoxIndex(this.tables, (table) => boundsOf(table, this.#chairDepth));
      const isClose = (table: Table): boolean =>
        table.id === id ||
        this.#footprint(id).some((a) => this.#footprint(table.id).some((b) => !meets(gap(a, b).width, distance)));
      const around = this.#tableIndex.near(boundsOf(this.#item.get(id) as Item, this.#chairDepth), distance + 1);
      return around.filter(isClose).map((table) => table.id);
    });
  }

  /** For each seat in turn, whether the next one clockwise is beside it: along a side or round a corner, not across. */
  joins(table: Table): boolean[] {
    const seats = seatsOf(table, this.#chairDepth);
    return seats.map(({ facing }, i) => {
      if (table.shape === "round") return seats.length > 1 && !(table.arc && i + 1 === seats.length);
      const next = seats[(i + 1) % seats.length].facing;
      return cross(facing, next) > 0.5 || (i + 1 < seats.length && dot(facing, next) > 0.5);
    });
  }

  /** For messages. */
  guestNames(ids: string[]): string {
    return listed(ids.map((id) => this.#guest.get(id)?.name || id));
  }

  /** For messages. */
  itemNames(ids: string[]): string[] {
    return [...new Set(ids)].sort(compareText).map((id) => nameOf(this.#item.get(id) as Item));
  }

  /** For messages: a distance across a room, which people think of in metres or feet. */
  length(millimetres: number): string {
    if (this.plan.units !== "imperial" && millimetres >= 1000) return `${Math.round(millimetres) / 1000} m`;
    return formatLength(millimetres, this.plan.units);
  }

  #footprint(id: string): Shape[] {
    return remembered(this.#footprints, id, () => footprintOf(this.#item.get(id) as Item, this.#chairDepth));
  }
}

/** Whether two seat numbers are side by side at a table with these `joins`. */
export const areNeighbours = (joins: boolean[], a: number, b: number): boolean =>
  (joins[a - 1] === true && b === (a % joins.length) + 1) || (joins[b - 1] === true && a === (b % joins.length) + 1);
