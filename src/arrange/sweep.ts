import { type Box, boxAround, boxesMeet, boxOf } from "../geometry/box.ts";
import { boundsOf } from "../plan/item.ts";
import { type Fault, ownersOf } from "./fault.ts";
import { isStill, type Move } from "./moves.ts";
import { relocate } from "./relocate.ts";
import type { Care, Separation } from "./scene.ts";
import { causedBy, type Trial } from "./trial.ts";

/** Smaller plans are audited quickly enough to take their faults one at a time, which finds cheaper moves. */
const LARGE_PLAN = 80;

/** Moves that stay this far apart are taken not to affect each other. */
const APART = 1500;

/** How many times the guesses that did harm are weeded out before a round is given up. */
const WEEDINGS = 3;

/** The likeliest move for one fault, not yet audited. */
interface Guess {
  fault: Fault;
  id: string;
  move: Move;
  opened: Separation[];
  /** Round the item, before and after. */
  box: Box;
}

/** On a large plan, guesses at many faults that lie far apart, and spends one audit on them all. */
export function sweep(start: Trial): Trial {
  let trial = start;
  if (start.plan.items.length < LARGE_PLAN) return trial;
  for (const care of [start.scene.usualCares.at(-1), "keep-gaps"] as Care[]) {
    while (!trial.quest.isSpent) {
      const next = audited(trial, guesses(trial, care));
      if (!next) break;
      trial = next;
      trial.quest.reached(trial.failures.length);
    }
  }
  return trial;
}

function guesses(trial: Trial, care: Care): Guess[] {
  const blame = new Map<string, number>();
  for (const id of trial.failures.flatMap(({ named }) => named)) blame.set(id, (blame.get(id) ?? 0) + 1);
  const worth = ({ id, move }: Guess): number => trial.origin.priceOf(id, move) / (blame.get(id) ?? 1);
  const chosen: Guess[] = [];
  const isCrowded = (box: Box): boolean => chosen.some((guess) => boxesMeet(guess.box, box, APART));
  for (const fault of trial.failures) {
    if (!fault.finding.at || isCrowded(boxOf([fault.finding.at]))) continue;
    const [best] = guessesAt(trial, fault, care).sort((a, b) => worth(a) - worth(b));
    if (best && !isCrowded(best.box)) chosen.push(best);
  }
  return chosen;
}

function guessesAt({ origin, scene, separations, moves }: Trial, fault: Fault, care: Care): Guess[] {
  const opened = fault.ways(origin)[0]?.slice(0, 1) ?? [];
  const ids = opened.length > 0 ? ownersOf(opened[0]) : fault.named;
  return ids
    .filter((id) => origin.canMove(id))
    .flatMap((id) => {
      const turn = moves.get(id)?.turn ?? 0;
      const move = relocate(origin, scene, id, turn, { care, separations: [...separations, ...opened] });
      if (!move || isStill(move)) return [];
      const boxes = origin.body(id, move).map((item) => boundsOf(item, scene.survey.site.chairDepth));
      return [{ fault, id, move, opened, box: boxAround([...boxes, scene.body(id)[0].shape.box]) }];
    });
}

/** The trial of those guesses that do good and no harm, if there are several. */
function audited(from: Trial, all: Guess[]): Trial | undefined {
  let kept = all;
  for (let round = 0; round <= WEEDINGS && kept.length > 1; round++) {
    const trial = from.with(
      new Map(kept.map(({ id, move }) => [id, move])),
      kept.flatMap(({ opened }) => opened),
      new Map(kept.map(({ id, fault }) => [id, causedBy(fault)])),
    );
    const harmful = trial.worseThan(from);
    const isSound = ({ id, box, fault }: Guess): boolean =>
      trial.remnantOf(fault)?.finding.id !== fault.finding.id &&
      !harmful.some(({ named, finding: { at } }) => named.includes(id) || (at && boxesMeet(box, boxOf([at]), APART)));
    const sound = kept.filter(isSound);
    if (sound.length === kept.length) return trial.improvesOn(from) ? trial : undefined;
    kept = sound;
  }
  return undefined;
}
