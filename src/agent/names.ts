import { listed } from "../audit/words.ts";
import { clipped } from "../plan/clipped.ts";
import { folded } from "../plan/folded.ts";
import { numberOf } from "../plan/fresh.ts";
import { groupsOf } from "../plan/groups.ts";
import { InputError, quoted } from "../plan/input-error.ts";
import { type Item, nameOf } from "../plan/item.ts";
import type { ListName } from "../plan/patch.ts";
import { indexById, itemsOf, type Plan, ROOM } from "../plan/plan.ts";
import { remembered } from "../plan/remembered.ts";

/** What a name can stand for. */
export type Kind = ListName | "tables";

export interface Candidate {
  id: string;
  name: string;
  /** What tells it from others of the name. */
  where?: string;
}

export class AmbiguousName extends InputError {
  readonly candidates: Candidate[];

  constructor(name: string, candidates: Candidate[]) {
    const names = candidates.map(({ name, where }) => `${clipped(name, 40)}${where ? ` (${clipped(where, 40)})` : ""}`);
    super(`${quoted(name)} could be any of ${candidates.length}: ${listed(names)}.`);
    this.candidates = candidates;
  }
}

interface Known extends Candidate {
  /** A table's. */
  number?: number;
}

const NOUNS: Partial<Record<Kind, string>> = { guests: "guest", tables: "table", items: "item", workers: "worker" };

const wordsOf = (text: string): string[] => folded(text).match(/[\p{L}\p{N}]+/gu) ?? [];
const keyOf = (text: string): string => wordsOf(text).join(" ").replace(/^the /, "");

const knownItem = (item: Item): Known => ({
  id: item.id,
  name: nameOf(item),
  where: "x" in item ? `${item.type} at ${Math.round(item.x)}, ${Math.round(item.y)}` : item.type,
  number: item.type === "table" ? numberOf(item) : undefined,
});

function knownIn(plan: Plan, kind: Kind): Known[] {
  if (kind === "tables") return itemsOf(plan, "table").map(knownItem);
  if (kind === "items") return [{ id: ROOM, name: "The room" }, ...plan.items.map(knownItem)];
  if (kind !== "guests") return (plan[kind] ?? []).map((one) => ({ id: one.id, name: "name" in one ? one.name : "" }));
  const items = indexById(plan.items);
  return (plan.guests ?? []).map(({ id, name, table = "" }) => {
    const item = items.get(table);
    return { id, name, where: item ? nameOf(item) : "no table" };
  });
}

/** One list, indexed by name only if something other than an id is asked for. */
class Index {
  readonly ids: Map<string, Known>;
  #whole?: Map<string, Known[]>;
  #byWord?: Map<string, Known[]>;

  constructor(known: Known[]) {
    this.ids = indexById(known);
  }

  /** Those with this very name; or else this table number or id; or else every word of it in their name. */
  find(text: string): Known[] {
    const [key, all] = [keyOf(text), (): Known[] => [...this.ids.values()]];
    this.#whole ??= groupsOf(all(), ({ name }) => keyOf(name));
    const exact = this.#whole.get(key);
    if (exact) return exact;
    const number = Number(key.match(/^(?:table ?)?(\d+)$/)?.[1]);
    if (number) return all().filter((known) => known.number === number);
    const words = key.split(" ");
    const having = (this.byWord.get(words[0]) ?? []).filter(({ name }) =>
      words.every((word) => wordsOf(name).includes(word)),
    );
    return having.length > 0 ? having : all().filter(({ id }) => id.toLowerCase() === text.toLowerCase());
  }

  /** Names with a word that begins as one of these does. They are only ever suggested. */
  resembling(text: string): Known[] {
    const stems = wordsOf(text).flatMap((word) => (word.length < 3 || word === "table" ? [] : word.slice(0, 3)));
    const near = [...this.byWord].filter(([word]) => stems.some((stem) => word.startsWith(stem)));
    const hits = groupsOf(
      near.flatMap(([, known]) => known),
      ({ id }) => id,
    );
    return [...hits.values()].sort((a, b) => b.length - a.length).map(([known]) => known);
  }

  get byWord(): Map<string, Known[]> {
    if (!this.#byWord) {
      const pairs = [...this.ids.values()].flatMap((known) =>
        [...new Set(wordsOf(known.name))].map((word) => ({ word, known })),
      );
      const groups = [...groupsOf(pairs, ({ word }) => word)];
      this.#byWord = new Map(groups.map(([word, group]) => [word, group.map(({ known }) => known)]));
    }
    return this.#byWord;
  }
}

/** Finds the records of a plan by what people call them. It never guesses between two. */
export class Directory {
  #plan: Plan;
  readonly #indexes = new Map<Kind, Index>();

  constructor(plan: Plan) {
    this.#plan = plan;
  }

  /** Records that the call itself adds, which its later changes may name. */
  add(list: ListName, records: object[]): void {
    this.#plan = { ...this.#plan, [list]: [...(this.#plan[list] ?? []), ...records] };
    this.#indexes.clear();
  }

  find(kind: Kind, text: string): Candidate {
    // A command has its own words for an item that is not a table.
    const byId = this.#index(kind === "tables" ? "items" : kind).ids.get(text);
    if (byId) return byId;
    const index = this.#index(kind);
    const found = index.find(text);
    if (found.length === 1) return found[0];
    if (found.length > 1) {
      throw new AmbiguousName(
        text,
        found.map(({ id, name, where }) => ({ id, name: clipped(name), where: where && clipped(where) })),
      );
    }
    const near = index.resembling(text).slice(0, 3);
    const hint = near.length > 0 ? ` The nearest: ${listed(near.map(({ name }) => clipped(name, 40)))}.` : "";
    const noun = NOUNS[kind];
    throw new InputError(
      noun
        ? `No ${noun} has the name or id ${quoted(text)}.${hint}`
        : `None of the ${kind} has the id ${quoted(text)}.`,
    );
  }

  #index(kind: Kind): Index {
    return remembered(this.#indexes, kind, () => new Index(knownIn(this.#plan, kind)));
  }
}
