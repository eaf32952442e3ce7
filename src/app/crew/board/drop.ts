import { likeness } from "../../../commands/crew.ts";
import type { Command } from "../../../commands/dispatch.ts";
import { dateOf } from "../../../crew/calendar.ts";
import { termKey } from "../../../crew/model.ts";
import { dayName, shiftName } from "../../../crew/words.ts";
import type { Assignment, Shift, Worker } from "../../../plan/crew.ts";
import type { Plan } from "../../../plan/plan.ts";
import type { CrewChoice } from "../place.ts";
import type { Board, Card } from "./board.ts";
import { cardAt, type Spot } from "./spot.ts";

/** What putting a card down would do. Without `commands` it cannot go there, and `outcome` says why. */
export interface Drop {
  outcome: string;
  commands?: Command[];
  /** Where the card is afterwards. */
  lands?: CrewChoice;
}

const peopleOn = ({ assignments = [] }: Plan, { id }: Shift): string[] =>
  assignments.filter(({ shift }) => shift === id).map(({ worker }) => worker);

/** Why a card cannot be moved, if it cannot. */
export function whyFixed({ change, assignment, worker }: Card): string | undefined {
  if (change) return "This is part of the open proposal. Approve it or untick it first";
  return assignment?.pinned ? `${worker?.name} is pinned to this shift. Unpin them first` : undefined;
}

function put(plan: Plan, worker: Worker, shift: Shift, replaced?: Assignment): Drop {
  if (peopleOn(plan, shift).includes(worker.id)) return { outcome: `${worker.name} is on that shift already` };
  const lands = { shift: shift.id, worker: worker.id };
  const commands: Command[] = [{ type: "assign", places: [{ ...lands, ...(replaced && { replaces: replaced.id }) }] }];
  return { outcome: `Put ${worker.name} on ${shiftName(shift)}`, commands, lands };
}

function swap(plan: Plan, ours: Card, theirs: Card): Drop {
  const halves = [
    put(plan, theirs.worker as Worker, ours.shift, ours.assignment),
    put(plan, ours.worker as Worker, theirs.shift, theirs.assignment),
  ];
  const [fixed, refused] = [whyFixed(theirs), halves.find(({ commands }) => !commands)];
  if (fixed || refused) return refused ?? { outcome: fixed as string };
  const commands = halves.flatMap((half) => half.commands ?? []);
  return { outcome: `Swap ${ours.worker?.name} and ${theirs.worker?.name}`, commands, lands: halves[0].lands };
}

function move(plan: Plan, shift: Shift, day: number, at: string | undefined, where: string): Drop | undefined {
  if (shift.date === dateOf(day) && shift.at === at) return undefined;
  if (peopleOn(plan, shift).length > 0) return { outcome: "This shift has people on it. Edit it to move them all" };
  const commands: Command[] = [
    { type: "update-shifts", shifts: [{ id: shift.id, date: dateOf(day), at: at ?? null }] },
  ];
  return { outcome: `Move the shift to ${where}`, commands, lands: { shift: shift.id } };
}

/** Undefined where the card would stay as it is. */
export function dropOf(plan: Plan, board: Board, card: Card, spot: Spot): Drop | undefined {
  const { shift, worker, assignment } = card;
  const [row, day, under] = [board.rows[spot[0]], board.firstDay + spot[1], cardAt(board, spot)];
  if (under?.key === card.key) return undefined;
  if (worker && under?.worker && under.worker.id !== worker.id) return swap(plan, card, under);

  if (row.worker) {
    if (shift.date === dateOf(day))
      return row.worker.id === worker?.id ? undefined : put(plan, row.worker, shift, assignment);
    const wanted = likeness({ ...shift, date: dateOf(day) });
    const like = plan.shifts?.find(
      (other) => likeness(other) === wanted && peopleOn(plan, other).length < other.headcount,
    );
    return like ? put(plan, row.worker, like, assignment) : { outcome: `${dayName(day)} has no open shift like this` };
  }
  if (!worker || !assignment) {
    if (board.by === "person") return move(plan, shift, day, shift.at, dayName(day));
    return move(plan, shift, day, row.at, `${row.title}, ${dayName(day)}`);
  }
  if (board.by === "person") {
    const commands: Command[] = [{ type: "unassign", ids: [assignment.id] }];
    return { outcome: `Take ${worker.name} off ${shiftName(shift)}`, commands, lands: { shift: shift.id } };
  }
  const cards = row.cells[spot[1]];
  if (!under?.open && cards.some(({ key }) => key === card.key)) return undefined;
  const open = cards.filter(({ open, change }) => open > 0 && !change);
  const best =
    open.find((other) => other === under) ??
    open.find((other) => termKey(other.shift.role) === termKey(shift.role)) ??
    open[0];
  return best
    ? put(plan, worker, best.shift, assignment)
    : { outcome: "No place is open here. Drop on someone to swap" };
}
