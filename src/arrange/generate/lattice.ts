import { boxCentre } from "../../geometry/box.ts";

import type { Ground, Room, Span } from "./ground.ts";
import type { Cell, Pattern, Spacing } from "./pattern.ts";

/** A pattern set down on the floor. */
export interface Laying {
  pattern: Pattern;
  room: Room;
  hasLanes: boolean;
  count: number;
  /** Whether it must stay just where it is, and not be slid to look better. */
  exact?: boolean;
  /** Whether it is symmetrical about the frame's axis. */
  centred: boolean;
  /** In reading order. */
  cells(): Cell[];
}

/** Levels tried for the first row: even steps, and those at which a row just clears something. */
const LEVELS = { even: 8, clearing: 8 };

/** Layings kept of each pattern beside the centred one. The fullest may block a route that the next leaves open. */
const RUNNERS = 2;

const periodOf = ({ pitch, every = 1, aisle = 0 }: Spacing): number => every * pitch + aisle;
const wrapped = (value: number, period: number): number => value - period * Math.floor(value / period);

/** The number of the last place at or before `to`, where place 0 is at `origin`. */
function lastPlace(spacing: Spacing, origin: number, to: number): number {
  const { pitch, every = 1 } = spacing;
  const period = periodOf(spacing);
  const block = Math.floor((to - origin + 1e-6) / period);
  return block * every + Math.min(every - 1, Math.floor((to - origin + 1e-6 - block * period) / pitch));
}

function placesIn(spacing: Spacing, origin: number, from: number, to: number): { index: number; at: number }[] {
  const { pitch, every = 1, aisle = 0 } = spacing;
  const first = lastPlace(spacing, origin, from - 1e-3) + 1;
  return Array.from({ length: lastPlace(spacing, origin, to) - first + 1 }, (_, i) => {
    const block = Math.floor((first + i) / every);
    return { index: first + i + (aisle ? block : 0), at: origin + (first + i) * pitch + block * aisle };
  });
}

/** A free stretch of one row. `shift` is the row's stagger. */
interface Stretch extends Span {
  row: number;
  y: number;
  shift: number;
}

function stretchesAt({ across, down, staggered }: Pattern, room: Room, level: number): Stretch[] {
  return placesIn(down, level, room.box.minY, room.box.maxY).flatMap(({ index: row, at: y }) =>
    room.row(y).map(({ from, to }) => ({ row, y, from, to, shift: staggered && row % 2 ? across.pitch / 2 : 0 })),
  );
}

function countAt(across: Spacing, stretches: Stretch[], origin: number): number {
  let count = 0;
  for (const { from, to, shift } of stretches) {
    count += lastPlace(across, origin + shift, to) - lastPlace(across, origin + shift, from - 1e-3);
  }
  return count;
}

/** The count changes only where a place meets the end of a stretch, so halfway between such origins is every case. */
function originsAcross(across: Spacing, stretches: Stretch[]): number[] {
  const period = periodOf(across);
  const run = ((across.every ?? 1) - 1) * across.pitch;
  const ends = stretches.flatMap(({ from, to, shift }) => [from - shift, to - shift - run]);
  const changes = [...new Set(ends.map((end) => wrapped(end, period)))].sort((a, b) => a - b);
  return changes.map((change, i) => (change + (changes[i + 1] ?? changes[0] + period)) / 2);
}

/** The best centred laying of a pattern, and any that hold more by standing off centre. */
export function layingsOf(pattern: Pattern, ground: Ground, room: Room, hasLanes: boolean): Laying[] {
  const { across, down } = pattern;
  const run = ((across.every ?? 1) - 1) * across.pitch;
  const centring = [ground.frame.axis - run / 2 + periodOf(across) / 2, ground.frame.axis - run / 2];
  const even = Array.from(
    { length: LEVELS.even },
    (_, i) => 100 * Math.round((boxCentre(room.box)[1] + (i / LEVELS.even) * periodOf(down)) / 100),
  );
  const all = [...room.levels.slice(0, LEVELS.clearing), ...even].flatMap((level) => {
    const stretches = stretchesAt(pattern, room, level);
    // An audience is never set off centre to gain a few seats.
    const others = pattern.setback === undefined || !across.every ? originsAcross(across, stretches) : [];
    return [...centring, ...others].map((origin, i) => ({
      stretches,
      origin,
      centred: i < centring.length,
      count: countAt(across, stretches, origin),
    }));
  });
  all.sort((a, b) => b.count - a.count);
  const centred = all.filter((one) => one.centred).slice(0, 1);
  const fuller = all.filter(({ count }) => count > centred[0].count).slice(0, RUNNERS);
  return [...centred, ...fuller].map((placing) => layingOf({ pattern, room, hasLanes }, ground, placing));
}

/** A laying's pattern at `steps` even offsets each way, the fullest first. */
export function layingsEverywhere({ pattern, room, hasLanes }: Laying, ground: Ground, steps: number): Laying[] {
  const { across, down } = pattern;
  const shares = Array.from({ length: steps }, (_, i) => i / steps);
  return shares
    .flatMap((downward) => {
      const stretches = stretchesAt(pattern, room, room.box.minY + downward * periodOf(down));
      return shares.map((share) => {
        const origin = room.box.minX + share * periodOf(across);
        const placing = { stretches, origin, centred: false, count: countAt(across, stretches, origin) };
        return { ...layingOf({ pattern, room, hasLanes }, ground, placing), exact: true };
      });
    })
    .sort((a, b) => b.count - a.count);
}

function layingOf(
  on: Pick<Laying, "pattern" | "room" | "hasLanes">,
  ground: Ground,
  { stretches, origin, centred, count }: { stretches: Stretch[]; origin: number; centred: boolean; count: number },
): Laying {
  const { across, setback } = on.pattern;
  const cells = (): Cell[] =>
    stretches
      .flatMap(({ row, y, from, to, shift }) =>
        placesIn(across, origin + shift, from, to).map(({ index, at }) => ({ x: at, y, row, column: index })),
      )
      .filter(({ x, y }) => setback === undefined || ground.seesFocus([x, y]));
  return { ...on, count, centred, cells };
}
