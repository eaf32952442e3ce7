import { counted, listed } from "../audit/words.ts";
import type { Command } from "../commands/dispatch.ts";
import { changesTo, diff } from "../plan/patch.ts";
import { type Guest, guestsNamedBy } from "../plan/people.ts";
import { indexById, type Plan } from "../plan/plan.ts";
import { seatMost } from "../seating/partial.ts";
import { reasonsForMoves } from "../seating/reasons.ts";
import { type SeatingOptions, solveSeating } from "../seating/solve.ts";
import { describeSeated, describeUnseatable } from "../seating/words.ts";
import type { Offer } from "./offer.ts";

const TASKS = {
  everyone: { title: "Seating for everyone", options: {} },
  repair: { title: "Seating repaired", options: { seatedOnly: true } },
  afresh: { title: "A fresh seating round the pins", options: { afresh: true } },
} satisfies Record<string, { title: string; options: SeatingOptions }>;
export type SeatingTask = keyof typeof TASKS;

/** Why not everyone can be seated. */
export interface Impasse {
  /** Heads the causes. */
  summary: string;
  /** `id` is a rule's or a guest's. A lack of seats, or a search that could not decide, has none. */
  causes: { id?: string; message: string }[];
  /** How many the best partial seating leaves out, and the changes that make it, unless it is the present one. */
  partial?: { summary: string; offer?: Offer };
}

/** With neither, the seating needs no change. */
export interface SeatingAnswer {
  offer?: Offer;
  impasse?: Impasse;
}

/** Runs the solver, and turns what it finds into commands with a reason for each move. */
export function offerSeating(plan: Plan, task: SeatingTask, onProgress?: (share: number) => void): SeatingAnswer {
  const { title, options } = TASKS[task];
  // The second half of the progress is for the partial seating.
  const from = (start: number): SeatingOptions => ({
    ...options,
    onProgress: (share) => onProgress?.(start + share / 2),
  });
  const result = solveSeating(plan, from(0));
  if (result.status === "optimal" || result.status === "feasible") {
    return { offer: offerOf(plan, result.plan, task, { title, summary: describeSeated(result, options) }) };
  }
  const causes = result.reasons.map((message, i) => ({ id: result.conflict[i], message }));
  return { impasse: { summary: describeUnseatable(result), causes, partial: partialOf(plan, task, from(0.5)) } };
}

function partialOf(plan: Plan, task: SeatingTask, options: SeatingOptions): Impasse["partial"] {
  const partial = seatMost(plan, options);
  if (!partial) return undefined;
  const guests = indexById(plan.guests);
  const names = listed(partial.unseated.map((id) => guests.get(id)?.name || id));
  const seated = partial.plan.guests?.filter(({ table }) => table).length ?? 0;
  const summary = `It seats ${counted(seated, "guest")} within the hard rules${names && `, and leaves out ${names}`}.`;
  return { summary, offer: offerOf(plan, partial.plan, task, { title: "A partial seating", summary }) };
}

function offerOf(
  plan: Plan,
  seated: Plan,
  task: SeatingTask,
  heading: Pick<Offer, "title" | "summary">,
): Offer | undefined {
  const after = task === "repair" ? withoutNeedlessSeats(plan, seated) : seated;
  const changed = changesTo(diff(plan, after), "guests").map((change) => change.after as Guest);
  if (changed.length === 0) return undefined;
  const ids = changed.filter(({ table }) => !table).map(({ id }) => id);
  const places = changed.flatMap(({ id, table, seat }) => (table ? { guest: id, table, seat } : []));
  const commands: Command[] = [];
  if (ids.length > 0) commands.push({ type: "unseat", ids });
  if (places.length > 0) commands.push({ type: "seat", places });
  const reasons = { guests: reasonsForMoves(plan, after, task === "afresh") };
  return { ...heading, commands, reasons, solved: { by: "seating", options: task } };
}

/** Someone who stays at their table needs no seat number from a repair, unless it matters which seat they have. */
function withoutNeedlessSeats(plan: Plan, seated: Plan): Plan {
  const before = indexById(plan.guests);
  const paired = new Set(plan.rules?.filter(({ type }) => type === "next-to").flatMap(guestsNamedBy));
  const guests = seated.guests?.map((guest) => {
    const was = before.get(guest.id) as Guest;
    return was.table === guest.table && !was.seat && !guest.wheelchair && !paired.has(guest.id) ? was : guest;
  });
  return { ...seated, guests };
}
