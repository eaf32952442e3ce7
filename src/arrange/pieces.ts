import { pullSpace } from "../audit/rules/door-clearance.ts";
import { keptClear } from "../audit/rules/keep-clear.ts";
import { landings } from "../audit/rules/ramp.ts";
import type { Survey } from "../audit/survey.ts";
import { gap } from "../geometry/gap.ts";
import { degreesOf } from "../geometry/point.ts";
import { disc, placed, rectangle, type Shape, shape } from "../geometry/shape.ts";
import { type Item, presenceOf } from "../plan/item.ts";
import { blockSize } from "../plan/items/chairs.ts";
import type { Station } from "../plan/items/station.ts";
import { SIDES, seatedSides } from "../plan/items/table.ts";
import { itemsOf } from "../plan/plan.ts";

/** A `solid` clashes with everything. The rest is floor that must stay free, each for its own reason. */
export interface Piece {
  /** The item that carries it. */
  owner: string;
  kind: "solid" | "structure" | "flooring" | "kept-clear" | "turning" | "legroom";
  shape: Shape;
}

export const CLASHES: Record<Piece["kind"], Piece["kind"][]> = {
  solid: ["solid", "structure", "flooring", "kept-clear", "turning", "legroom"],
  structure: ["solid", "flooring", "turning", "legroom"],
  flooring: ["solid", "structure", "flooring"],
  "kept-clear": ["solid"],
  turning: ["solid", "structure"],
  legroom: ["solid", "structure"],
};

export const isTangible = ({ kind }: Piece): boolean => kind === "solid" || kind === "structure";

/** What an item takes with it wherever it goes. `carrier` is the desk of a station that has one. */
export function piecesOf(survey: Survey, item: Item, carrier?: Item): Piece[] {
  if (item.type === "station") {
    return [{ owner: item.attachedTo ?? item.id, kind: "turning", shape: turningSpace(survey, item, carrier) }];
  }
  const presence = presenceOf(item);
  if (presence === "marking" || item.type === "wall") return [];
  const kind = presence === "furniture" ? "solid" : presence;
  return [
    ...survey.site.footprint(item).map((shape): Piece => ({ owner: item.id, kind, shape })),
    ...legroom(survey, item).map((shape): Piece => ({ owner: item.id, kind: "legroom", shape })),
  ];
}

/** The floor that the pack keeps free of furniture: zones, door aprons, room to pull a door, and ramps' landings. */
export function reservedFloor(survey: Survey): Piece[] {
  const { site } = survey;
  return [
    ...survey.take(keptClear),
    ...[...site.doorways].flatMap(([owner, doorway]) => pullSpace(survey, doorway).map((shape) => ({ owner, shape }))),
    ...itemsOf(site, "ramp").flatMap((ramp) => landings(survey, ramp).map((shape) => ({ owner: ramp.id, shape }))),
  ].map((claim) => ({ ...claim, kind: "kept-clear" }));
}

/** A square may lie at any angle. The likeliest is that of the station's desk, or else of the nearest wall. */
export function turningSpace({ limits, pack, site }: Survey, { x, y }: Station, carrier?: Item): Shape {
  const size = limits["turning-space"];
  if (pack.turning === "circle") return disc([x, y], Math.max(size, limits["route-width"]));
  if (carrier && "x" in carrier) return rectangle({ x, y, rotation: carrier.rotation }, size, size);
  const { obstacle } = site.floor("wheels").nearest([x, y], ({ fixed }) => fixed);
  const [normal = gap(shape([[x, y]]), obstacle).apart] = obstacle.normals;
  return rectangle({ x, y, rotation: degreesOf(normal) }, size, size);
}

/** The floor behind an item's seats, or before its front row, by which people leave them. */
function legroom({ limits, site }: Survey, item: Item): Shape[] {
  const strip = (pose: Parameters<typeof placed>[0], width: number, from: number, depth = 0): Shape[] => {
    const [x, y] = placed(pose, [0, -from - depth / 2]);
    return depth > 0 ? [rectangle({ x, y, rotation: pose.rotation }, Math.max(1, width - 2), depth)] : [];
  };
  if (item.type === "chairs") {
    const [width, depth] = blockSize(item);
    return strip(item, width, depth / 2, limits["row-gap"]);
  }
  if (item.type !== "table" || !item.seats || !limits.accessway) return [];
  if (item.shape === "round") return [disc([item.x, item.y], item.width + 2 * (site.chairDepth + limits.accessway))];
  return seatedSides(item).flatMap((side) => {
    const quarters = SIDES.indexOf(side);
    const [length, across] = quarters % 2 === 0 ? [item.width, item.depth] : [item.depth, item.width];
    const pose = { x: item.x, y: item.y, rotation: (item.rotation ?? 0) + 90 * quarters };
    return strip(pose, length, across / 2 + site.chairDepth, limits.accessway);
  });
}
