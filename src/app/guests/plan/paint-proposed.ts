import { outlineFigure } from "../../../drawing/figures.ts";
import { showsChairs } from "../../../drawing/looks/seats.ts";
import { centreOf, type Figure, sceneOf } from "../../../drawing/scene.ts";
import { arrow } from "../../../drawing/symbols.ts";
import { hasRoomFor, tag } from "../../../drawing/text.ts";
import { boxesMeet } from "../../../geometry/box.ts";
import { add, distance, type Point } from "../../../geometry/point.ts";
import type { Table } from "../../../plan/items/table.ts";
import { changesTo } from "../../../plan/patch.ts";
import type { Guest } from "../../../plan/people.ts";
import type { Plan } from "../../../plan/plan.ts";
import type { Proposal } from "../../../workspace/proposal.ts";
import type { Pen } from "../../canvas/paint/pen.ts";
import { chartOf } from "../chart.ts";
import { paintNewcomer, ringSeat } from "./paint-guests.ts";
import { seatOf } from "./seat-of.ts";

/** More arrows than this are a tangle, and the rings alone say more. */
const MOST_ARROWS = 30;
/** More rings than this in view are a blur, and slow to paint. Their tables are outlined instead. */
const MOST_RINGS = 400;

/** Dashes round each seat that a proposal would give someone, with an arrow from the seat that they have. */
export function paintProposedSeats(pen: Pen, plan: Plan, proposal: Proposal): void {
  const [now, then] = [sceneOf(plan), sceneOf(proposal.plan)];
  const stroke = pen.colours.proposed;
  const arrows: [Point, Point][] = [];
  const rings: { figure: Figure<Table>; seat: number; guest: Guest }[] = [];
  for (const { before, after } of changesTo(proposal.patch, "guests")) {
    if (!after || (before?.table === after.table && before?.seat === after.seat)) continue;
    const [from, to] = [before && seatOf(now, before.id), seatOf(then, after.id)];
    if (!to?.seat) continue;
    if (boxesMeet(to.figure.box, pen.visible)) rings.push({ figure: to.figure, seat: to.seat, guest: after });
    if (from && distance(from.at, to.at) > 0) arrows.push([from.at, to.at]);
  }
  const style = { stroke, width: 1.75, dash: [4, 3] };
  if (rings.length <= MOST_RINGS && rings.every(({ figure }) => showsChairs(pen, figure.chairDepth))) {
    const { tables } = chartOf(plan);
    for (const { figure, seat, guest } of rings) {
      if (!tables.get(figure.item.id)?.chairs[seat - 1]) paintNewcomer(pen, figure, seat, guest);
      ringSeat(pen, figure, seat, style);
    }
  } else {
    for (const table of new Set(rings.map(({ figure }) => figure))) outlineFigure(pen, table, style);
  }
  if (arrows.length <= MOST_ARROWS) for (const span of arrows) arrow(pen, span, { stroke, width: 1.5 });
  paintComingsAndGoings(pen, proposal);
}

/** In pixels. A narrower table would be hidden by its count. */
const NARROWEST_COUNTED = 40;

/** Over each table, how many guests would come and go: "+2 −1". */
function paintComingsAndGoings(pen: Pen, { patch, plan }: Proposal): void {
  const [come, go] = [new Map<string | undefined, number>(), new Map<string | undefined, number>()];
  for (const { before, after } of changesTo(patch, "guests")) {
    if (before?.table === after?.table) continue;
    go.set(before?.table, (go.get(before?.table) ?? 0) + 1);
    come.set(after?.table, (come.get(after?.table) ?? 0) + 1);
  }
  for (const table of sceneOf(plan).index.near(pen.visible, 0)) {
    const { item, box } = table;
    const text = [come.has(item.id) && `+${come.get(item.id)}`, go.has(item.id) && `−${go.get(item.id)}`]
      .filter(Boolean)
      .join(" ");
    if (!text || (box.maxX - box.minX) * pen.zoom < NARROWEST_COUNTED) continue;
    const pixel = add(pen.pixel([centreOf(table)[0], box.minY]), [0, -12]);
    if (hasRoomFor(pen, text, pixel)) tag(pen, text, pixel, pen.colours.proposed);
  }
}
