/** A xorshift generator that always starts alike, so that a search repeats exactly. */
export class Dice {
  #state = 0x2545f491;

  /** At least 0 and under 1. */
  share(): number {
    this.#state ^= this.#state << 13;
    this.#state ^= this.#state >>> 17;
    this.#state ^= this.#state << 5;
    return (this.#state >>> 0) / 2 ** 32;
  }

  below(count: number): number {
    return Math.floor(this.share() * count);
  }

  pick<T>(list: T[]): T {
    return list[this.below(list.length)];
  }
}
