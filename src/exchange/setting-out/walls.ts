import { BoxIndex, boxCentre, boxOf } from "../../geometry/box.ts";
import { INCH, type Units } from "../../geometry/length.ts";
import {
  between,
  cross,
  crossing,
  degreesOf,
  direction,
  distance,
  dot,
  type Point,
  step,
  subtract,
} from "../../geometry/point.ts";
import { type DoorHost, doorHosts } from "../../plan/doorways.ts";
import { boundsOf, type Item } from "../../plan/item.ts";
import { type Plan, ROOM } from "../../plan/plan.ts";
import { columnLetter } from "../sheets/sheet.ts";

/** A straight stretch of wall to hold a tape against. */
export interface Datum extends DoorHost {
  letter: string;
}

/** From a wall's face, square to it. */
export interface Offset {
  wall: Datum;
  length: number;
  /** Where the tape meets the wall's line. */
  foot: Point;
  /** Whether that is on the wall itself, with no other wall in the way. */
  direct: boolean;
}

/** In millimetres. A tape cannot be held square to less. */
const SHORTEST = 400;
/** The sine of the least angle between two walls that fix a point well. */
const SQUARE_ENOUGH = 0.5;
/** Nearer walls are tried first, so that a building of many rooms is not searched whole for each item. */
const REACHES = [5000, 20_000, 80_000, 3e9];

/** The point of an item that is measured: its centre, which for an outline is that of the box round it. */
export const markOf = (item: Item): Point => ("x" in item ? [item.x, item.y] : boxCentre(boundsOf(item, 0)));

const alongOf = ({ wall }: Offset): Point => direction(...wall.run);

function pairAmong(offsets: Offset[], leastSine: number): Offset[] | undefined {
  const [first] = offsets.sort((a, b) => a.length - b.length);
  const second = offsets.find((offset) => Math.abs(cross(alongOf(first), alongOf(offset))) >= leastSine);
  return second && [first, second];
}

/** The walls of a plan, lettered clockwise from the top, and after them its partitions. */
export class Walls {
  private readonly outer: BoxIndex<Datum>;
  private readonly all: BoxIndex<Datum>;

  constructor(plan: Plan) {
    const hosts = doorHosts(plan);
    const sides = hosts.filter(({ id }) => id === ROOM);
    const level = ({ run }: DoorHost): number => between(...run)[1];
    const top = sides.indexOf(sides.reduce((a, b) => (level(b) < level(a) ? b : a)));
    const walls = [...sides.slice(top), ...sides.slice(0, top), ...hosts.slice(sides.length)].map((host, i) => ({
      ...host,
      letter: columnLetter(i),
    }));
    this.outer = new BoxIndex(walls.slice(0, sides.length), ({ run }) => boxOf(run));
    this.all = new BoxIndex(walls, ({ run }) => boxOf(run));
  }

  private offsetFrom(wall: Datum, point: Point): Offset {
    const [start, end] = wall.run;
    const along = dot(subtract(point, start), direction(start, end));
    const foot = step(start, direction(start, end), along);
    const blocks = (other: Datum): boolean =>
      (crossing(point, foot, ...other.run) ?? 1) * distance(point, foot) < distance(point, foot) - 1;
    const beside = distance(start, end) >= SHORTEST && along >= 0 && along <= distance(start, end);
    const isOutside = wall.id === ROOM && cross(direction(start, end), subtract(point, start)) < 0;
    const direct = beside && !isOutside && !this.all.near(boxOf([point, foot])).some(blocks);
    return { wall, foot, direct, length: Math.max(0, distance(point, foot) - wall.thickness / 2) };
  }

  /**
   * The two nearest walls that fix a point and that a tape can reach, in order of their letters. The room's own come
   * before partitions, which may not be up yet. If no two can be reached, it is measured to the lines that they lie on.
   */
  fix(point: Point): Offset[] {
    const ordered = (pair: Offset[]): Offset[] =>
      pair.sort(({ wall: a }, { wall: b }) => a.letter.length - b.letter.length || (a.letter < b.letter ? -1 : 1));
    for (const walls of [this.outer, this.all]) {
      for (const reach of REACHES) {
        const near = walls.near(boxOf([point]), reach).map((wall) => this.offsetFrom(wall, point));
        const pair = pairAmong(
          near.filter(({ direct, length }) => direct && length <= reach),
          SQUARE_ENOUGH,
        );
        if (pair) return ordered(pair);
      }
    }
    const lines = this.outer.all.map((wall) => this.offsetFrom(wall, point));
    return ordered(pairAmong(lines, SQUARE_ENOUGH) ?? pairAmong(lines, Number.MIN_VALUE) ?? lines.slice(0, 2));
  }
}

/** As a tape is marked: in millimetres, or in feet and inches to the nearest eighth. */
export function tapeLength(millimetres: number, units?: Units): string {
  if (units !== "imperial") return `${Math.round(millimetres)} mm`;
  const eighths = Math.round((8 * millimetres) / INCH);
  const fraction = ["", " 1/8", " 1/4", " 3/8", " 1/2", " 5/8", " 3/4", " 7/8"][eighths % 8];
  return `${Math.floor(eighths / 96)} ft ${Math.floor(eighths / 8) % 12}${fraction} in`;
}

const SIDES = ["right of", "below", "left of", "above"];

/** "2400 mm from A". A partition has two sides, and so has the line of a wall, so for those it says which. */
export function describeOffset({ wall, length, foot, direct }: Offset, point: Point, units?: Units): string {
  const side = direct && wall.id === ROOM ? "from" : SIDES[Math.round(degreesOf(subtract(point, foot)) / 90) % 4];
  return `${tapeLength(length, units)} ${side} ${direct ? "" : "the line of "}${wall.letter}`;
}
