import { add, direction, distance, type Point, step } from "../../../geometry/point.ts";
import { changesTo, type Patch, type RecordChange } from "../../../plan/patch.ts";
import type { Guest } from "../../../plan/people.ts";
import type { Plan } from "../../../plan/plan.ts";
import { guestName } from "../../../workspace/guest-words.ts";
import { centreOf, sceneOf } from "../scene.ts";
import { outlineFigure } from "./figures.ts";
import { DASHED, type Pen } from "./pen.ts";
import { arrow } from "./symbols.ts";
import { hasRoomFor, tag } from "./text.ts";

/** More arrows than this would hide the plan. The counts on the tables remain, and a line still lights its own. */
const MOST_ARROWS = 40;

/** A guest's seat, or failing that the middle of their table. */
function placeOf(plan: Plan, guest: Guest | undefined): Point | undefined {
  const table = sceneOf(plan).figures.get(guest?.table ?? "");
  return table && ((guest?.seat && table.seats()[guest.seat - 1]?.at) || centreOf(table));
}

function paintWalk(pen: Pen, from: Point | undefined, to: Point | undefined, width: number): void {
  if (!from || !to || distance(from, to) * pen.zoom < 12) return;
  const { proposed } = pen.colours;
  pen.dot(from, 1.5 + width, { fill: proposed });
  arrow(pen, [from, step(to, direction(to, from), 6 / pen.zoom)], { stroke: proposed, width });
}

/** An arrow for each guest who moves, and on each table how many come and go. */
export function paintGuestMoves(pen: Pen, plan: Plan, proposal: { patch: Patch; plan: Plan }): void {
  const changes = changesTo(proposal.patch, "guests");
  const walks = changes.filter(({ before, after }) => before?.table && after?.table);
  for (const { before, after } of walks.length > MOST_ARROWS ? [] : walks) {
    paintWalk(pen, placeOf(plan, before), placeOf(proposal.plan, after), 1.25);
  }
  const counts = new Map<string | undefined, { come: number; go: number }>();
  const countAt = (table?: string): { come: number; go: number } =>
    counts.get(table) ?? (counts.set(table, { come: 0, go: 0 }).get(table) as { come: number; go: number });
  for (const { before, after } of changes) {
    if (before?.table === after?.table) continue;
    countAt(before?.table).go++;
    countAt(after?.table).come++;
  }
  const { proposed } = pen.colours;
  for (const [id, { come, go }] of counts) {
    const table = sceneOf(proposal.plan).figures.get(id ?? "");
    if (!table) continue;
    outlineFigure(pen, table, { stroke: proposed, dash: DASHED });
    const text = [come && `+${come}`, go && `−${go}`].filter(Boolean).join(" ");
    const pixel = pen.pixel([centreOf(table)[0], table.box.minY]);
    const isLegible = (table.box.maxX - table.box.minX) * pen.zoom > 40;
    if (isLegible && hasRoomFor(pen, text, pixel)) tag(pen, text, pixel, proposed);
  }
}

/** One guest's move, under their name. */
export function lightGuestMove(pen: Pen, plan: Plan, whole: Plan, move: RecordChange<"guests">): void {
  const [from, to] = [placeOf(plan, move.before), placeOf(whole, move.after)];
  const { proposed } = pen.colours;
  const table = sceneOf(whole).figures.get(move.after?.table ?? move.before?.table ?? "");
  if (table) outlineFigure(pen, table, { fill: proposed, opacity: 0.2, stroke: proposed, width: 3 });
  paintWalk(pen, from, to, 3);
  const at = to ?? from;
  if (!at) return;
  pen.dot(at, 6, { fill: proposed });
  tag(pen, guestName(move).slice(0, 40), add(pen.pixel(at), [0, -22]), proposed);
}
