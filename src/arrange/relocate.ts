import { INCH } from "../geometry/length.ts";
import { add, distance, dot, heading, type Point, scale, subtract } from "../geometry/point.ts";
import { contains } from "../geometry/polygon.ts";
import { itemsOf } from "../plan/plan.ts";
import { FreeShifts } from "../routes/free-shifts.ts";
import { type Move, type Origin, type Posed, priceOf } from "./moves.ts";
import type { Scene, Separation } from "./scene.ts";

const lengthOf = (shift: Point): number => distance(shift, [0, 0]);

/** The cheapest move that takes one item from where the plan had it to a spot clear of everything else. */
export function relocate(origin: Origin, scene: Scene, id: string, separations: Separation[]): Move | undefined {
  const item = origin.item(id);
  const { site } = scene.survey;
  const { box } = site.floor("foot");
  const home: Point = [item.x, item.y];
  const platforms = itemsOf(site, "platform");
  const allows = (shift: Point): boolean => {
    const at = add(home, shift);
    return (
      contains(site.outline, at) && platforms.every(({ outline }) => contains(outline, at) === contains(outline, home))
    );
  };
  const isRound = origin.body(id, { by: [0, 0], turn: 0 }).length === 1 && "shape" in item && item.shape === "round";
  // Rows of chairs face something, so they are never turned.
  const turns = isRound || item.type === "chairs" ? [0] : [0, 90, 270];
  const furthest = distance(home, [box.minX, box.minY]) + distance([box.minX, box.minY], [box.maxX, box.maxY]);
  let best: Move | undefined;
  for (let range = 1000; !best && range < 2 * furthest; range *= 2) {
    for (const turn of turns) {
      if (best && priceOf(best) <= priceOf({ by: [0, 0], turn })) continue;
      const body = origin.body(id, { by: [0, 0], turn }).flatMap((part) => scene.piecesOf(part));
      const free = new FreeShifts(scene.contacts(body, 1.5 * range, separations), 1.5 * range, allows);
      const nearest = free.nearest();
      if (!nearest || lengthOf(nearest) > range) continue;
      const move = {
        by: lengthOf(nearest) === 0 ? nearest : rounded(scene, item, free, inLine(scene, item, free, nearest)),
        turn,
      };
      if (!best || priceOf(move) < priceOf(best)) best = move;
    }
  }
  return best;
}

/** A shift that leaves an item in a row or column of its like, if one costs little more than the least. */
function inLine({ survey }: Scene, item: Posed, free: FreeShifts, least: Point): Point {
  const size = (other: object): string =>
    ["type", "shape", "width", "depth"].map((key) => Reflect.get(other, key)).join();
  const home: Point = [item.x, item.y];
  const peers = survey.site.items.flatMap((other): Point[] =>
    "x" in other &&
    other.id !== item.id &&
    other.type === item.type &&
    distance([other.x, other.y], home) < 15_000 &&
    size(other) === size(item)
      ? [subtract([other.x, other.y], home)]
      : [],
  );
  const limit = 1.2 * lengthOf(least) + 30;
  const shifts = [0, 90].flatMap((degrees) => {
    const [along, across] = [heading(degrees), heading(degrees + 90)];
    const offsets = peers.map((peer) => Math.round(dot(peer, across) * 10) / 10);
    // Its own row needs one other item to be a row; any other row, two.
    const rows = offsets.filter(
      (offset, i) => Math.abs(offset) <= limit && (offset === 0 || offsets.indexOf(offset) < i),
    );
    return [...new Set(rows)].flatMap((offset) =>
      [free.nearestAlong(scale(across, offset), along) ?? []].filter((shift): shift is Point => shift.length === 2),
    );
  });
  return shifts.filter((shift) => lengthOf(shift) <= limit).sort((a, b) => lengthOf(a) - lengthOf(b))[0] ?? least;
}

/** The same spot in whole centimetres or half inches, where that is free too. A coordinate that stays is left alone. */
function rounded({ survey }: Scene, item: Posed, free: FreeShifts, shift: Point): Point {
  const unit = survey.plan.units === "imperial" ? INCH / 2 : 10;
  const [xs, ys] = [item.x, item.y].map((from, axis) => {
    const cells = (from + shift[axis]) / unit;
    const isKept =
      Math.abs(shift[axis]) < 0.05 ||
      survey.site.items.some((other) => "x" in other && Math.abs([other.x, other.y][axis] - from - shift[axis]) < 0.05);
    return isKept ? [shift[axis]] : [Math.floor(cells), Math.ceil(cells)].map((cell) => cell * unit - from);
  });
  const corners = xs.flatMap((x) => ys.map((y): Point => [x, y]));
  return corners.sort((a, b) => lengthOf(a) - lengthOf(b)).find((corner) => free.has(corner)) ?? shift;
}
