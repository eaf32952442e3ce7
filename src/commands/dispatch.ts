import { z } from "zod";
import { MAX } from "../plan/fields.ts";
import { checked, InputError } from "../plan/input-error.ts";
import { integrityFaults } from "../plan/integrity.ts";
import { applyPatch, changesTo, diff, type Patch } from "../plan/patch.ts";
import type { Plan } from "../plan/plan.ts";
import { add } from "./add.ts";
import { align, distribute } from "./align.ts";
import { assign, pinAssignments, unassign } from "./assign.ts";
import type { CommandKind } from "./command.ts";
import { checkedItem } from "./command.ts";
import { duplicate, paste, repeat } from "./copy.ts";
import {
  addShifts,
  addWorkers,
  removeShifts,
  removeWorkers,
  repeatShifts,
  setRota,
  updateShifts,
  updateWorkers,
} from "./crew.ts";
import { type Actor, guardOf, type Refusal } from "./guard.ts";
import { addGuests, removeGuests, updateGuests } from "./guests.ts";
import { lock } from "./lock.ts";
import { lockShell } from "./lock-shell.ts";
import { move, place } from "./move.ts";
import { remove } from "./remove.ts";
import { renumber } from "./renumber.ts";
import { replace } from "./replace.ts";
import { reshape, setOutline } from "./reshape.ts";
import { resize } from "./resize.ts";
import { addRules, removeRules, updateRules } from "./rules.ts";
import { pin, seat, swap, unseat } from "./seat.ts";
import { settings } from "./settings.ts";
import { update } from "./update.ts";

const COMMANDS = {
  move,
  place,
  add,
  remove,
  update,
  lock,
  unlock: lock,
  "lock-shell": lockShell,
  "unlock-shell": lockShell,
  resize,
  reshape,
  outline: setOutline,
  paste,
  duplicate,
  repeat,
  align,
  distribute,
  renumber,
  settings,
  replace,
  "add-guests": addGuests,
  "update-guests": updateGuests,
  "remove-guests": removeGuests,
  seat,
  unseat,
  swap,
  pin,
  unpin: pin,
  "add-rules": addRules,
  "update-rules": updateRules,
  "remove-rules": removeRules,
  "set-rota": setRota,
  "add-workers": addWorkers,
  "update-workers": updateWorkers,
  "remove-workers": removeWorkers,
  "add-shifts": addShifts,
  "update-shifts": updateShifts,
  "repeat-shifts": repeatShifts,
  "remove-shifts": removeShifts,
  assign,
  unassign,
  "pin-assignments": pinAssignments,
  "unpin-assignments": pinAssignments,
};

type Schema = (typeof COMMANDS)[keyof typeof COMMANDS]["schema"];
const schemas = [...new Set(Object.values(COMMANDS))].map(({ schema }) => schema);
export const commandSchema = z.discriminatedUnion("type", schemas as [Schema, ...Schema[]]);
export type Command = z.infer<typeof commandSchema>;

export type Outcome = { ok: true; plan: Plan; patch: Patch } | Refusal;

/** The one write path, for mouse, keyboard, agent and command line. The commands apply whole, or not at all. */
export function dispatch(plan: Plan, commands: Command[], actor: Actor): Outcome {
  return refusingBadInput(() => {
    let edited = plan;
    for (const command of checked(z.array(commandSchema), commands, "The list of changes")) {
      edited = (COMMANDS[command.type] as CommandKind<z.ZodType>).run(edited, command);
      if (edited.items.length > MAX.items) throw new InputError(`A plan holds at most ${MAX.items} items.`);
    }
    return commit(plan, diff(plan, edited), actor);
  });
}

/** For a plan that is put together from what commands made, such as the ticked part of a proposal. */
export const dispatchPlan = (plan: Plan, edited: Plan, actor: Actor): Outcome =>
  refusingBadInput(() => commit(plan, diff(plan, edited), actor));

function refusingBadInput(edit: () => Outcome): Outcome {
  try {
    return edit();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { ok: false, code: "INVALID_INPUT", message: error.message };
  }
}

/** Whatever is committed must respect the locks, and must load again. */
function commit(before: Plan, patch: Patch, actor: Actor): Outcome {
  for (const { after } of changesTo(patch, "items")) if (after) checkedItem(after);
  const guard = guardOf(before, actor);
  for (const change of patch) {
    const refusal = guard(change);
    if (refusal) return refusal;
  }
  const plan = applyPatch(before, patch);
  for (const fault of integrityFaults(plan)) throw new InputError(fault);
  return { ok: true, plan, patch };
}
