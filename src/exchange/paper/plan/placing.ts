import type { Scene } from "../../../drawing/scene.ts";
import { tag } from "../../../drawing/text.ts";
import { boxCentre } from "../../../geometry/box.ts";
import { between, direction, distance, leftOf, type Point, step, wrapDegrees } from "../../../geometry/point.ts";
import type { Item } from "../../../plan/item.ts";
import { ROOM } from "../../../plan/plan.ts";
import { type Datum, describeOffset, markOf, Walls } from "../../setting-out/walls.ts";
import type { Press } from "../edition.ts";
import { INKS, type Page } from "../page.ts";
import { type Board, drawingBoxOf, fittedPage, mounted } from "./board.ts";
import { type Entry, legendOf } from "./legend.ts";
import { paintPlan } from "./paint.ts";
import { PaperPen } from "./pen.ts";
import { extentOf } from "./scales.ts";

export const HOW_TO_MEASURE =
  "Measure from the face of each lettered wall, square to it, to the centre of the item. Left, right, above and below are as on the drawing.";

/** How an item stands, if that can be told from another way of standing. */
function turnOf(item: Item): string {
  if (!("x" in item)) return "As drawn";
  const turn = Math.round(wrapDegrees(item.rotation ?? 0) * 10) / 10;
  if (item.type === "chairs")
    return `Facing ${["up", "right", "down", "left"][turn / 90] ?? `${turn}° clockwise of up`}`;
  const isEven = "shape" in item && item.shape === "round" && !("arc" in item && item.arc);
  if (isEven) return turn === 0 ? "" : `Turned ${turn}°`;
  if (!("depth" in item) || turn % 90 !== 0) return turn === 0 ? "As drawn" : `Turned ${turn}° clockwise`;
  if (item.width === item.depth) return "Square on";
  return item.width > item.depth === (turn % 180 === 0) ? "Left to right" : "Top to bottom";
}

const WALL_LETTER: Entry = ["Wall to measure from", (pen) => tag(pen, "A", pen.pixel([0, 0]), INKS.ink)];

/** Says where items stand, and then draws the plan with the walls that it has measured from. */
export class Placing {
  private readonly scene: Scene;
  private readonly walls: Walls;
  private readonly used = new Set<Datum>();

  constructor(scene: Scene) {
    this.scene = scene;
    this.walls = new Walls(scene.plan);
  }

  /** Its distances from two walls, and which way it lies. */
  cellsFor(item: Item): string[] {
    const offsets = this.walls.fix(markOf(item));
    for (const { wall } of offsets) this.used.add(wall);
    return [...offsets.map((offset) => describeOffset(offset, markOf(item), this.scene.units)), turnOf(item)];
  }

  /** As near the middle of a wall as its doors allow, and outside it if it is the room's. */
  private letterSpot(pen: PaperPen, { id, run }: Datum): Point {
    const doors = this.scene.index.all.flatMap(({ doorway }) => doorway ?? []);
    const spots = [0.5, 0.35, 0.65, 0.2, 0.8, 0.08].map((share) => between(...run, share));
    const isFree = (spot: Point): boolean =>
      doors.every(
        ({ centre, door }) => distance(spot, centre) > Math.max(door.width / 2 + 14 / pen.zoom, 62 / pen.zoom),
      );
    return step(spots.find(isFree) ?? spots[0], leftOf(direction(...run)), id === ROOM ? 200 + 15 / pen.zoom : 0);
  }

  /** `more` is painted over the plan, and explained by the board's own legend. */
  drawing(press: Press, board: Omit<Board, "ratio">, more?: (pen: PaperPen) => void): Page {
    const { scene } = this;
    const { page, ratio } = fittedPage(press, scene);
    const pen = new PaperPen(press.type, drawingBoxOf(page), boxCentre(extentOf(scene)), ratio);
    paintPlan(pen, scene);
    more?.(pen);
    for (const wall of this.used) tag(pen, wall.letter, pen.pixel(this.letterSpot(pen, wall)), INKS.ink);
    const legend = [WALL_LETTER, ...(board.legend.length > 0 ? board.legend : legendOf(scene))];
    return mounted(press, page, pen, scene, { ...board, ratio, legend });
  }
}
