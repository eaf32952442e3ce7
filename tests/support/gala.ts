import type { Guest, SeatingRule } from "../../src/plan/people.ts";
import type { Plan } from "../../src/plan/plan.ts";
import { seededRandom } from "./ballroom.ts";

const PITCH = 4200;
const PARTY_SIZES = [1, 1, 1, 2, 2, 2, 3, 4];

/** Rounds with these numbers of seats, named t1, t2 and so on, in rows with room for a wheelchair everywhere. */
export function roundsOf(seats: number[], guests: Guest[], rules: SeatingRule[] = []): Plan {
  const perRow = Math.ceil(Math.sqrt(seats.length));
  const side = (perRow + 1) * PITCH;
  const tables = seats.map((count, i) => ({
    id: `t${i + 1}`,
    type: "table" as const,
    shape: "round" as const,
    x: PITCH * (1 + (i % perRow)),
    y: PITCH * (1 + Math.floor(i / perRow)),
    width: 1800,
    seats: count,
    number: i + 1,
  }));
  return {
    format: "floorproof",
    version: 1,
    name: "Gala",
    pack: "essentials",
    room: {
      outline: [
        [0, 0],
        [side, 0],
        [side, side],
        [0, side],
      ],
    },
    items: [
      { id: "door", type: "door", x: 0, y: PITCH, width: 1800, entrance: true, exit: true, stepFree: true },
      ...tables,
    ],
    guests,
    rules,
  };
}

/**
 * A gala seated within its rules: parties together, at most two of a firm at a table, some pairs apart, a few guests
 * pinned or kept to three tables, and about one seat in 25 empty. Then `changes` new rules, each of which it breaks.
 */
export function gala(seed: number, count: number, changes = 0): Plan {
  const random = seededRandom(seed);
  const pick = <T>(list: T[]): T => list[Math.floor(random() * list.length)];
  const firms = Array.from({ length: Math.max(8, Math.round(count / 14)) }, (_, i) => `Firm ${i + 1}`);
  const seats: number[] = [];
  const parties: Guest[][] = [];
  const guests: Guest[] = [];
  while (guests.length < count) {
    const table = `t${seats.push(pick([8, 8, 10]))}`;
    const full = Math.min(count, guests.length + seats[seats.length - 1] - pick([0, 0, 0, 0, 1, 1]));
    const present: string[] = [];
    while (guests.length < full) {
      const party = Array.from({ length: Math.min(pick(PARTY_SIZES), full - guests.length) }, (_, i): Guest => {
        const number = guests.length + i + 1;
        const firm = pick(firms);
        const works = present.filter((other) => other === firm).length < 2 && random() < 0.85 && present.push(firm);
        return {
          id: `g${number}`,
          name: `Guest ${number}`,
          table,
          ...(works && { tags: { firm } }),
          ...(random() < 0.04 && { pinned: true }),
        };
      });
      parties.push(party);
      guests.push(...party);
    }
  }

  const rules: SeatingRule[] = [{ id: "firms", type: "spread", by: "firm", max: 2 }];
  const about = (named: Guest[]) => ({ id: `r${rules.length}`, guests: named.map(({ id }) => id) });
  for (const party of parties) if (party.length > 1) rules.push({ type: "together", ...about(party) });
  for (const guest of guests) {
    const other = pick(guests);
    const tables = [guest, other, pick(guests)].map(({ table }) => table as string);
    if (random() < 0.4 && other.table !== guest.table) rules.push({ type: "apart", ...about([guest, other]) });
    if (random() < 0.04) rules.push({ type: "at-table", ...about([guest]), tables });
  }

  let free = parties.filter((party) => !party.some(({ pinned }) => pinned));
  for (let change = 0; change < changes; change++) {
    const [guest] = pick(free);
    const others = free.map(([first]) => first).filter((other) => other !== guest);
    const neighbour = others.find(({ table }) => table === guest.table);
    const [stranger] = pick(free.filter((party) => party.length === 1 && party[0].table !== guest.table));
    const roll = random();
    if (roll < 0.5 && neighbour) rules.push({ type: "apart", ...about([guest, neighbour]) });
    else if (roll < 0.75) rules.push({ type: "together", ...about([guest, stranger]) });
    else rules.push({ type: "at-table", ...about([guest]), tables: [stranger.table as string] });
    free = free.filter(([first]) => first !== guest && first !== stranger);
  }
  // A guest's id must not give their table away, or seating them in order would solve it.
  const names = new Map(guests.map(({ id }) => [id, `${Math.floor(random() * 1e6)}-${id}`]));
  const renamed = (id: string): string => names.get(id) as string;
  return roundsOf(
    seats,
    guests.map((guest) => ({ ...guest, id: renamed(guest.id) })),
    rules.map((rule) => ("guests" in rule ? { ...rule, guests: rule.guests.map(renamed) } : rule)),
  );
}

/** The plan with only its pinned guests seated. */
export const emptied = (plan: Plan): Plan => ({
  ...plan,
  guests: plan.guests?.map(({ table, ...guest }) => (guest.pinned ? { ...guest, table } : guest)),
});
