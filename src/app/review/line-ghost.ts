import { outlineFigure } from "../../drawing/figures.ts";
import { sceneOf } from "../../drawing/scene.ts";
import { arrow } from "../../drawing/symbols.ts";
import { tag } from "../../drawing/text.ts";
import { add } from "../../geometry/point.ts";
import type { Assignment } from "../../plan/crew.ts";
import { applyPatch, changesTo, type Patch, type RecordChange } from "../../plan/patch.ts";
import type { Plan } from "../../plan/plan.ts";
import { keyOf } from "../../workspace/changes.ts";
import { guestName } from "../../workspace/guest-words.ts";
import type { Line } from "../../workspace/lines.ts";
import { referencesOf } from "../../workspace/references.ts";
import { paintGhosts } from "../canvas/paint/ghosts.ts";
import type { Pen } from "../canvas/paint/pen.ts";
import { chooseCrew, showRoom } from "../crew/place.ts";
import { seatOf } from "../guests/plan/seat-of.ts";
import { workspace } from "../store.ts";
import { revealItems } from "./actions.ts";
import { usePreview } from "./preview.ts";

/** Where one line acts. */
interface Ghost {
  plan: Plan;
  /** The plan with the line in it, ticked or not. */
  proposed: Plan;
  patch: Patch;
  /** The items that it changes or names, and the tables of the guests that it names. */
  ids: string[];
}

const wholePlans = new WeakMap<Patch, Plan>();

function wholePlan(plan: Plan, offered: Patch): Plan {
  if (!wholePlans.has(offered)) wholePlans.set(offered, applyPatch(plan, offered));
  return wholePlans.get(offered) as Plan;
}

function ghostOf({ id, covers }: Line): Ghost | undefined {
  const { plan, proposal } = workspace.state;
  if (!proposal) return undefined;
  const { offered, unticked, stale } = proposal;
  const proposed = stale || !unticked.includes(id) ? proposal.plan : wholePlan(plan, offered);
  const patch = offered.filter((change) => covers.includes(keyOf(change)));
  const keys = new Set(
    patch.flatMap((change) => [keyOf(change), ...referencesOf(change, "before"), ...referencesOf(change, "after")]),
  );
  const guests = (proposed.guests ?? []).filter(({ id }) => keys.has(keyOf({ of: "guests", id })));
  const items = [...plan.items, ...proposed.items].filter(({ id }) => keys.has(keyOf({ of: "items", id })));
  const ids = new Set([...guests.flatMap(({ table }) => table ?? []), ...items.map(({ id }) => id)]);
  return { plan, proposed, patch, ids: [...ids] };
}

function paintGuest(pen: Pen, { plan, proposed }: Ghost, move: RecordChange<"guests">): void {
  const [from, to] = [plan, proposed].map((each) => seatOf(sceneOf(each), move.id)?.at);
  const colour = pen.colours.proposed;
  if (from && to && move.before?.table !== move.after?.table) arrow(pen, [from, to], { stroke: colour, width: 3 });
  for (const at of [from, to]) if (at) pen.dot(at, 5, { fill: colour });
  const at = to ?? from;
  if (at) tag(pen, guestName(move).slice(0, 40), add(pen.pixel(at), [0, 22]), colour);
}

function paint(pen: Pen, ghost: Ghost): void {
  const { plan, proposed, patch, ids } = ghost;
  const colour = pen.colours.proposed;
  for (const id of ids) {
    const figure = sceneOf(proposed).figures.get(id) ?? sceneOf(plan).figures.get(id);
    if (figure) outlineFigure(pen, figure, { fill: colour, opacity: 0.2, stroke: colour, width: 3 });
  }
  paintGhosts(pen, { patch, plan: proposed, stale: false });
  const [move, ...others] = changesTo(patch, "guests");
  if (move && others.length === 0) paintGuest(pen, ghost, move);
}

/** Picks out one line's ghost on the plan, or none. */
export function light(line?: Line): void {
  const ghost = line && !workspace.state.proposal?.stale ? ghostOf(line) : undefined;
  usePreview.setState({ lit: line?.covers, paintLit: ghost && ((pen) => paint(pen, ghost)) });
}

export function revealLine(line: Line): void {
  const ghost = ghostOf(line);
  if (!ghost) return;
  const change = ghost.patch.find((each) => keyOf(each) === line.id);
  if (change?.of === "workers") chooseCrew({ worker: change.id });
  else if (change?.of === "shifts") chooseCrew({ shift: change.id });
  else if (change?.of === "assignments") {
    const { shift, worker } = (change.after ?? change.before) as Assignment;
    chooseCrew({ shift, worker });
  } else {
    showRoom();
    revealItems(ghost.ids, ghost.plan, ghost.proposed);
  }
}
