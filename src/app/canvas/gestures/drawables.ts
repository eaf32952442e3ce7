import type { Command } from "../../../commands/dispatch.ts";
import { boxCentre, boxOf } from "../../../geometry/box.ts";
import { INCH } from "../../../geometry/length.ts";
import { type Point, subtract, tenth, tenthPoint } from "../../../geometry/point.ts";
import { freshIds, freshLabels } from "../../../plan/fresh.ts";
import { type Item, nounOf } from "../../../plan/item.ts";
import type { Plan } from "../../../plan/plan.ts";
import type { Drawable } from "../tool.ts";
import { faultIn } from "./corners.ts";
import type { Draft } from "./gesture.ts";

/** What each drawable is called. */
export const DRAWABLES: Record<Drawable, string> = {
  outline: "room outline",
  wall: "wall",
  "keep-clear": "keep-clear zone",
  area: "named area",
  platform: "raised area",
  shape: "custom shape",
};

function itemOf(what: Exclude<Drawable, "outline">, id: string, points: Point[], plan: Plan): Item {
  const roundSize = (millimetres: number, inches: number): number =>
    plan.units === "imperial" ? tenth(inches * INCH) : millimetres;
  if (what === "wall") return { id, type: "wall", points, thickness: roundSize(100, 4) };
  if (what === "platform") return { id, type: "platform", outline: points, height: roundSize(400, 16) };
  if (what !== "shape") return { id, type: "zone", use: what, outline: points };
  const [x, y] = tenthPoint(boxCentre(boxOf(points)));
  const corners = points.map((point) => tenthPoint(subtract(point, [x, y])));
  return { id, type: "fixture", shape: "polygon", x, y, corners };
}

/** The edit that puts a finished drawing in the plan. */
export function drawn(plan: Plan, what: Drawable, points: Point[]): Draft {
  const label = `Draw the ${DRAWABLES[what]}`;
  const refusal = faultIn(points, what === "wall");
  if (refusal) return { refusal };
  if (what === "outline") return { label, commands: [{ type: "outline", outline: points }], selects: [] };
  const id = freshIds(plan)(what);
  const item = itemOf(what, id, points, plan);
  const command: Command = { type: "add", items: [{ ...item, label: freshLabels(plan)(nounOf(item)) }] };
  return { label, commands: [command], selects: [id] };
}
