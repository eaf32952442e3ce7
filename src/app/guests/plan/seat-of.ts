import { isTable } from "../../../drawing/looks/table.ts";
import { centreOf, type Figure, figuresWith, type Scene } from "../../../drawing/scene.ts";
import type { Point } from "../../../geometry/point.ts";
import type { Table } from "../../../plan/items/table.ts";
import { chairOf, chartOf } from "../chart.ts";

export const tableIn = (scene: Scene, id?: string): Figure<Table> | undefined =>
  figuresWith(scene, id ? [id] : []).find(isTable);

/** Where a guest is shown: in a seat, or in the middle of a table that has no chair left for them. */
export function seatOf(scene: Scene, id: string): { figure: Figure<Table>; seat?: number; at: Point } | undefined {
  const chart = chartOf(scene.plan);
  const guest = chart.guests.get(id);
  const figure = tableIn(scene, guest?.table);
  if (!guest || !figure) return undefined;
  const seat = chairOf(chart, guest);
  return { figure, seat, at: seat ? figure.seats()[seat - 1].at : centreOf(figure) };
}
