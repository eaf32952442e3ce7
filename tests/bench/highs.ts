import type { Guest } from "../../src/plan/people.ts";
import { itemsOf, type Plan } from "../../src/plan/plan.ts";

/**
 * The repair of a gala as an integer program in LP format, whose objective is the number of moves. With its presolve
 * off the peer cannot simplify, so it is given that done: one variable for each party and each table open to it.
 */
export function repairProgram(plan: Plan): string {
  const { guests = [], rules = [] } = plan;
  const partyOf = new Map(guests.map((guest) => [guest.id, [guest]]));
  const partiesIn = (ids: string[]): Guest[][] => ids.map((id) => partyOf.get(id) as Guest[]);
  for (const rule of rules) {
    const joined = rule.type === "together" ? [...new Set(partiesIn(rule.guests))].flat() : [];
    for (const { id } of joined) partyOf.set(id, joined);
  }
  const parties = [...new Set(partyOf.values())];
  const tables = itemsOf(plan, "table");

  const variables = new Map(parties.map((party, p) => [party, new Map(tables.map(({ id }, t) => [id, `x${p}_${t}`]))]));
  const openTo = (party: Guest[]) => variables.get(party) as Map<string, string>;
  const confine = (party: Guest[], allowed: unknown[]): void => {
    for (const { id } of tables) if (!allowed.includes(id)) openTo(party).delete(id);
  };
  for (const { id, pinned, table } of guests) if (pinned) confine(partiesIn([id])[0], [table]);
  for (const rule of rules)
    if (rule.type === "at-table") for (const party of partiesIn(rule.guests)) confine(party, rule.tables);

  const rows = parties.map((party) => `${[...openTo(party).values()].join(" + ")} = 1`);
  const limit = (ids: string[], most: (seats: number) => number): void => {
    const counts = new Map<Guest[], number>();
    for (const party of partiesIn(ids)) counts.set(party, (counts.get(party) ?? 0) + 1);
    for (const { id, seats = 0 } of tables) {
      const open = [...counts].filter(([party]) => openTo(party).has(id));
      if (open.reduce((sum, [, count]) => sum + count, 0) <= most(seats)) continue;
      rows.push(`${open.map(([party, count]) => `${count} ${openTo(party).get(id)}`).join(" + ")} <= ${most(seats)}`);
    }
  };
  limit([...partyOf.keys()], (seats) => seats);
  for (const rule of rules) {
    if (rule.type === "apart") limit(rule.guests, () => 1);
    if (rule.type !== "spread") continue;
    for (const value of new Set(guests.flatMap(({ tags }) => tags?.[rule.by] ?? []))) {
      limit(
        guests.filter(({ tags }) => tags?.[rule.by] === value).map(({ id }) => id),
        () => rule.max,
      );
    }
  }

  const costs = parties.flatMap((party) =>
    [...openTo(party)].map(([id, name]) => `${party.filter(({ table }) => table !== id).length} ${name}`),
  );
  const names = parties.flatMap((party) => [...openTo(party).values()]);
  return ["Minimize", costs.join(" + "), "Subject To", ...rows, "Binary", ...names, "End"].join("\n");
}
