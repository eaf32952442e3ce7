import type { Command } from "../../../commands/dispatch.ts";
import type { Plan } from "../../../plan/plan.ts";
import { editRota } from "../actions.ts";
import { type CrewChoice, chooseCrew, startingRota } from "../place.ts";
import { closeCrewDialog } from "../state.ts";

/** A plan may come with workers and no settings, and shifts need a time zone. */
export const withRota = ({ rota }: Plan, commands: Command[]): Command[] =>
  rota ? commands : [startingRota(), ...commands];

/** A form that is refused stays open, with all that was typed. */
export function save(commands: Command[], label: string, chosen?: CrewChoice): boolean {
  if (!editRota(commands, label)) return false;
  closeCrewDialog();
  if (chosen) chooseCrew(chosen);
  return true;
}
