import type { Guest, SeatingRule } from "../plan/people.ts";
import { byId, compareText, indexById } from "../plan/plan.ts";

export type Seated = Guest & { table: string };

export function groupBy<T>(list: T[], keyOf: (entry: T) => string | undefined): [key: string, entries: T[]][] {
  const groups = new Map<string, T[]>();
  for (const entry of list) {
    const key = keyOf(entry);
    if (!key) continue;
    const group = groups.get(key) ?? [];
    group.push(entry);
    groups.set(key, group);
  }
  return [...groups].sort(([a], [b]) => compareText(a, b));
}

/** Who sits where. A guest with no table breaks no rule yet. */
export class Seating {
  /** In order of id. */
  readonly seated: Seated[];
  readonly #byId: Map<string, Seated>;
  #sharing: Map<string, Seated[][]> | undefined;

  constructor(guests: Guest[]) {
    this.seated = guests.filter((guest): guest is Seated => guest.table !== undefined).sort(byId);
    this.#byId = indexById(this.seated);
  }

  /** The groups of guests who break a rule. */
  breaches(rule: SeatingRule): Seated[][] {
    if (rule.type === "spread") {
      const groups = this.#sharingTag(rule.by);
      const within = groups.findIndex(({ length }) => length <= rule.max);
      return within < 0 ? groups : groups.slice(0, within);
    }
    const named = [...new Set(rule.guests)].flatMap((id) => this.#byId.get(id) ?? []).sort(byId);
    const tables = groupBy(named, ({ table }) => table);
    if (rule.type === "together") return tables.length > 1 ? [named] : [];
    const allowed = new Set(rule.type === "at-table" ? rule.tables : []);
    return tables
      .filter(([table, guests]) => (rule.type === "apart" ? guests.length > 1 : !allowed.has(table)))
      .map(([, guests]) => guests);
  }

  /** For each tag, the guests at one table who share one value of it, largest group first. */
  #sharingTag(tag: string): Seated[][] {
    this.#sharing ??= new Map(
      groupBy(
        this.seated.flatMap((guest) =>
          Object.entries(guest.tags ?? {}).map(([name, value]) => ({ guest, name, value })),
        ),
        ({ name }) => name,
      ).map(([name, tagged]) => [
        name,
        groupBy(tagged, ({ guest, value }) => value && JSON.stringify([guest.table, value]))
          .map(([, sharers]) => sharers.map(({ guest }) => guest))
          .sort((a, b) => b.length - a.length),
      ]),
    );
    return this.#sharing.get(tag) ?? [];
  }
}
