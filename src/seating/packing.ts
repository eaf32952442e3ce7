/** Past this many parties the exact figure costs more than it saves. */
const MOST_PARTIES = 14;

/**
 * The fewest guests who must give up their seats so that parties of some sizes can each sit at one table, if anyone
 * could go anywhere. It knows sizes alone, so the same few questions recur throughout a search, and are remembered.
 */
export class Packing {
  /** Steps taken, for the caller to account for and reset. */
  work = 0;
  readonly #known = new Map<string, number>();

  /** `gaps[n]` is how many tables have `n` empty seats. */
  leastDisplaced(sizes: number[], gaps: number[]): number {
    // Lone guests can take whatever seats are left, and leaving out small parties can only lower the figure.
    const parties = sizes
      .filter((size) => size > 1)
      .sort((a, b) => b - a)
      .slice(0, MOST_PARTIES);
    const widest = [];
    for (let gap = gaps.length - 1; gap > 0; gap--) {
      for (let i = 0; i < gaps[gap] && widest.length < parties.length; i++) widest.push(gap);
    }
    return this.#solve(parties, widest);
  }

  /** Both lists are largest first. */
  #solve(parties: number[], gaps: number[]): number {
    this.work += 20;
    let [floor, shortfall, oneEach] = [0, 0, 0];
    for (let i = 0; i < parties.length; i++) {
      const short = parties[i] - (gaps[i] ?? 0);
      shortfall += short;
      floor = Math.max(floor, shortfall);
      oneEach += Math.max(0, short);
    }
    if (oneEach === floor) return floor;

    const key = String.fromCharCode(...parties, 0, ...gaps);
    let least = this.#known.get(key);
    if (least !== undefined) return least;
    least = oneEach;
    const [party, ...rest] = parties;
    for (let i = 0; i < gaps.length && least > floor; i++) {
      if (gaps[i] === gaps[i - 1] || party - gaps[i] >= least) continue;
      const left = gaps.with(i, gaps[i] - party).filter((gap) => gap > 0);
      const displaced = Math.max(0, party - gaps[i]);
      least = Math.min(least, displaced + this.#solve(rest, left.sort((a, b) => b - a).slice(0, rest.length)));
      this.work += 100;
    }
    this.#known.set(key, least);
    return least;
  }
}
