/** How many of some guests are at each table. It lists only tables in use, as most rules concern two or three. */
export class Tally {
  readonly tables: number[] = [];
  readonly counts: number[] = [];

  at(table: number): number {
    const slot = this.#slotOf(table);
    return slot < 0 ? 0 : this.counts[slot];
  }

  /** Returns the count as it was. */
  add(table: number, change: number): number {
    const { tables, counts } = this;
    const slot = this.#slotOf(table);
    if (slot < 0) {
      tables.push(table);
      counts.push(change);
      return 0;
    }
    const before = counts[slot];
    counts[slot] += change;
    if (counts[slot] === 0) {
      tables[slot] = tables[tables.length - 1];
      counts[slot] = counts[counts.length - 1];
      tables.pop();
      counts.pop();
    }
    return before;
  }

  /** On lists this short, a loop is quicker than a call to `indexOf`. */
  #slotOf(table: number): number {
    let slot = this.tables.length - 1;
    while (slot >= 0 && this.tables[slot] !== table) slot--;
    return slot;
  }
}
