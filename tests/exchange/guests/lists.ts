import { dispatch, findGuestTable, readGuestList, readSheets, updateFromList } from "../../../src/index.ts";
import { smallHall } from "../../support/small-hall.ts";

export const emptyHall = () => smallHall({ guests: [], rules: [] });

export const read = async (source, choices?) => readGuestList(findGuestTable(await readSheets(source), choices));

/** Imports a list with an agent's rights, as a proposal does. */
export async function imported(source, plan = emptyHall(), options?) {
  const list = await read(source);
  const update = updateFromList(plan, list, options);
  const outcome = dispatch(plan, update.commands, "agent");
  if (!outcome.ok) throw new Error(outcome.message);
  const guests = outcome.plan.guests ?? [];
  return { list, update, ...outcome, guests, guest: (name) => guests.find((guest) => guest.name === name) };
}

/** Everyone, as "A + B; C", where A and B share a rule. */
export function parties({ guests = [], rules = [] }) {
  const groupOf = (id) => rules.find((rule) => rule.type === "together" && rule.guests.includes(id))?.guests ?? [id];
  const nameOf = (id) => guests.find((guest) => guest.id === id).name;
  return [...new Set(guests.map(({ id }) => groupOf(id)))].map((ids) => ids.map(nameOf).join(" + ")).join("; ");
}
