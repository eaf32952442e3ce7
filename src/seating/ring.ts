// The seats of a table, numbered from 1 to `count`, as a ring of which some are `taken` and at least one is not.

const along = (seat: number, steps: number, count: number): number => ((seat - 1 + steps + count) % count) + 1;

/** The free seat nearest to any of these, clockwise for choice. */
export function seatBeside(seats: number[], taken: Set<number>, count: number): number | undefined {
  for (let steps = 1; steps < count && seats.length > 0; steps++) {
    const near = [steps, -steps].flatMap((way) => seats.map((seat) => along(seat, way, count)));
    const free = near.find((seat) => !taken.has(seat));
    if (free) return free;
  }
  return undefined;
}

/** The first seat of the shortest free run that holds `size` guests, or else of the longest. */
export function startOfRun(size: number, taken: Set<number>, count: number): number {
  let best = { seat: 1, waste: Infinity };
  for (let seat = 1; seat <= count; seat++) {
    if (taken.has(seat) || !taken.has(along(seat, -1, count))) continue;
    let length = 1;
    while (!taken.has(along(seat, length, count))) length++;
    const waste = length >= size ? length - size : count + size - length;
    if (waste < best.waste) best = { seat, waste };
  }
  return best.seat;
}
