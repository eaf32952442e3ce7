import type { Board } from "./board.ts";

/** A board's tables, emptiest first, so that a search for room can stop long before the last of thousands. */
export class Vacancies {
  readonly tables: number[];
  readonly #compare: (a: number, b: number) => number;

  constructor({ tables, room, seats }: Board) {
    this.#compare = (a, b): number => room[b] * seats[a] - room[a] * seats[b] || a - b;
    this.tables = tables.toSorted(this.#compare);
  }

  /** Puts back in order the tables that have gained or lost guests. */
  update(...changed: number[]): void {
    const { tables } = this;
    for (const table of changed) tables.splice(tables.indexOf(table), 1);
    for (const table of changed) {
      let [low, high] = [0, tables.length];
      while (low < high) {
        const middle = (low + high) >> 1;
        if (this.#compare(tables[middle], table) < 0) low = middle + 1;
        else high = middle;
      }
      tables.splice(low, 0, table);
    }
  }
}
