import { Survey } from "../../audit/survey.ts";

import { type Item, moved } from "../../plan/item.ts";
import { blame } from "./blame.ts";
import { compose } from "./compose.ts";

import type { Ground } from "./ground.ts";
import type { Judge } from "./judge.ts";
import type { Laying } from "./lattice.ts";
import { untidiness } from "./looks.ts";
import type { Cell, Pattern, Piece } from "./pattern.ts";
import { placesAmong, withItems } from "./region.ts";
import type { Progress } from "./request.ts";
import { wheelchairPlacesAmong, withWheelchairPlaces } from "./wheelchair-places.ts";

/** A layout that passes. */
export interface Found {
  laying: Laying;
  /** The cells that it was composed from. */
  cells: Cell[];
  items: Item[];
  people: number;
  /** Wheelchair places that are wanted, though not needed for a pass, and could not be reached. */
  lacks: number;
  /** Tables that stand outside the pattern. */
  extra?: number;
}

export interface Task {
  judge: Judge;
  ground: Ground;
  /** The most people that the exits and the chairs allow. */
  cap: number;
  /** Whether people stand, so that no seat shows them. */
  standing: boolean;
  wheelchairs: { least: number; among(seats: number): number };
  /** A source of ids, the same each time. */
  ids(): (stem: string) => string;
  progress?: Progress;
}

/** Times that one laying is judged, thinner each time. */
const MOST_TRIES = 12;

/** In `Judge.work`, for each of the two searches. */
const MOST_WORK = 120_000;

/** What standing off centre is worth in a pattern's `ease`. */
const OFF_CENTRE = 250;

const easeOf = ({ pattern, centred }: Laying): number => pattern.ease - (centred ? 0 : OFF_CENTRE);
const byEase = (layings: Laying[]): Laying[] => layings.toSorted((a, b) => easeOf(b) - easeOf(a));
const holding = ({ pattern, count }: Laying): number => pattern.holds(count);

/** The most generous layout for so many people; failing that, the one that holds the most. */
export function search(task: Task, layings: Laying[], people: number): Found | undefined {
  const enough = people <= task.cap ? roomiest(task, layings, people) : undefined;
  if (enough) return enough;
  const most = fullest(task, layings);
  return (most && most.people > people && settle(task, most.laying, most.cells, people, people)) || most;
}

/** Tries this many more once it has a layout that only lacks wheelchair places. */
const PATIENCE = 12;

/** The most generous layings are also judged by eye, as many as have this many cells between them. */
const MOST_LOOKED_AT = 20_000;

function byLooks({ ground }: Task, layings: Laying[], people: number): Laying[] {
  let looked = 0;
  const scored = layings.map((laying) => {
    looked += laying.count;
    const cells = looked - laying.count < MOST_LOOKED_AT ? laying.cells() : [];
    if (laying.pattern.holds(cells.length) < people) return { laying, score: easeOf(laying) - 1e6 };
    const chosen = compose(laying, cells, cellsFor(laying.pattern, people, cells.length), ground.frame);
    return { laying, score: easeOf(laying) - untidiness(chosen, laying.pattern, ground) };
  });
  return scored.sort((a, b) => b.score - a.score).map(({ laying }) => laying);
}

function roomiest(task: Task, layings: Laying[], people: number): Found | undefined {
  const stop = task.judge.work + MOST_WORK;
  const large = byLooks(task, byEase(layings.filter((laying) => holding(laying) >= people)), people);
  let best: Found | undefined;
  let patience = PATIENCE;
  for (const [i, laying] of large.entries()) {
    if (task.judge.work > stop || best?.lacks === 0 || (best && patience-- === 0)) break;
    task.progress?.((0.3 * i) / large.length);
    const found = settle(task, laying, laying.cells(), people, people);
    if (found && found.lacks < (best?.lacks ?? Infinity)) best = found;
  }
  return best;
}

/** Works up from the layings that are surest to pass, so that each of the rest is dropped as soon as it falls behind. */
function fullest(task: Task, layings: Laying[]): Found | undefined {
  const stop = task.judge.work + MOST_WORK;
  const fullestOfEach = byEase(layings).sort((a, b) => band(b) - band(a) || holding(b) - holding(a));
  let best: Found | undefined;
  for (const [i, laying] of fullestOfEach.entries()) {
    const least = (best?.people ?? 0) + 1;
    if (least > task.cap || task.judge.work > stop) break;
    if (holding(laying) < least) continue;
    task.progress?.(0.3 + (0.4 * i) / layings.length);
    best = settle(task, laying, laying.cells(), task.cap, least) ?? best;
  }
  return best;
}

const band = ({ pattern }: Laying): number => Math.floor(Math.min(pattern.gap, 1200) / 300);

/** The fewest cells that hold `people`, or hold as many as all of them do. */
function cellsFor({ holds }: Pattern, people: number, available: number): number {
  const goal = Math.min(people, holds(available));
  let count = 0;
  while (holds(count) < goal) count++;
  return count;
}

/** Furnishes a laying for `people`, and thins it wherever the rules find fault, for as long as it holds `least`. */
export function settle(
  task: Task,
  laying: Laying,
  offered: Cell[],
  people: number,
  least: number,
  tries = MOST_TRIES,
): Found | undefined {
  const { judge, wheelchairs } = task;
  const { frame } = task.ground;
  const { pattern } = laying;
  let cells = offered;
  for (let trims = 0; trims < tries && pattern.holds(cells.length) >= least; trims++) {
    const count = cellsFor(pattern, people, cells.length);
    const furnish = (some: number): Piece[] => pattern.furnish(compose(laying, cells, some, frame));
    const drafts = furnish(count);
    // A front row that is too short for all its wheelchair spaces keeps the chairs that they would have taken.
    const spare = task.standing
      ? 0
      : placesAmong(drafts.map(({ item }) => item)) - Math.max(people, pattern.holds(count));
    const pieces = setDown(task, spare > 0 ? furnish(count - spare) : drafts);
    const items = pieces.map(({ item }) => item);
    const held = task.standing ? Math.min(task.cap, pattern.holds(count)) : placesAmong(items);
    if (held < least) return undefined;
    const survey = new Survey(withItems(judge.survey.plan, items));
    const faults = judge.faults(survey, "wheelchair-places");
    if (faults.length === 0) {
      const wanted = task.standing ? 0 : wheelchairs.among(held);
      const plan = withWheelchairPlaces(survey, new Set(items.map(({ id }) => id)), wanted, judge);
      const added = plan?.items.slice(-items.length) ?? [];
      const places = wheelchairPlacesAmong(added);
      if (!plan || places < Math.min(wanted, wheelchairs.least)) return undefined;
      return { laying, cells, items: added, people: held, lacks: Math.max(0, wanted - places) };
    }
    if (trims + 1 === tries) break;
    const blamed = new Set(blame(survey, faults, pieces, frame.turn).map(keyOf));
    if (blamed.size === 0) return undefined;
    cells = cells.filter((cell) => !blamed.has(keyOf(cell)));
  }
  return undefined;
}

const keyOf = ({ row, column }: Cell): string => `${row} ${column}`;

/** Turns pieces into place and gives them ids. The last tables lose any seats that are over the cap. */
function setDown({ ground: { frame }, cap, ids }: Task, pieces: Piece[]): Piece[] {
  const freshId = ids();
  let left = cap;
  return pieces.map(({ item, cells }) => {
    const seats = item.type === "table" && item.seats && item.seats > left ? { seats: Math.max(0, left) } : {};
    left -= placesAmong([item]);
    return { item: moved({ ...item, ...seats, id: freshId(item.id) }, { turn: frame.turn }), cells };
  });
}
