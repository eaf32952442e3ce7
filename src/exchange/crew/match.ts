import type { Worker } from "../../plan/crew.ts";
import { groupsOf } from "../../plan/groups.ts";
import { fold } from "../sheets/cells.ts";
import type { CrewEntry } from "./read.ts";

type Named = Pick<Worker, "name" | "email">;

export const nameKey = ({ name }: Named): string => fold(name).split(" ").sort().join(" ");
const emailKey = ({ email }: Named): string | undefined => email?.toLowerCase();

/** Surest first. The last finds someone whose middle name is on one side only. */
const KEYS: ((person: Named) => string | undefined)[] = [
  (person) => person.email && `${nameKey(person)} ${emailKey(person)}`,
  nameKey,
  emailKey,
  ({ name }) => fold(name).replace(/ .* /, " "),
];

/** The worker whom each entry is about. A name or an email matches only if one on each side is left with it. */
export function matchCrew(workers: Worker[], entries: CrewEntry[]): Map<CrewEntry, Worker> {
  const matches = new Map<CrewEntry, Worker>();
  const free = new Set(workers);
  for (const keyOf of KEYS) {
    const known = groupsOf(free, keyOf);
    for (const [key, [entry, rival]] of groupsOf(entries, (each) =>
      matches.has(each) ? undefined : keyOf(each.said),
    )) {
      const [worker, namesake] = known.get(key) ?? [];
      if (!worker || namesake || rival) continue;
      matches.set(entry, worker);
      free.delete(worker);
    }
  }
  return matches;
}
