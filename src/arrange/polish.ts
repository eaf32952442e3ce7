import { Survey } from "../audit/survey.ts";
import { lengthOf, type Move, type Moves, STILL } from "./moves.ts";
import { Leeway, relocate } from "./relocate.ts";
import { Scene } from "./scene.ts";
import type { Trial } from "./trial.ts";

/** A saving smaller than this is not worth an audit. */
const WORTHWHILE = 25;

/** Takes back or shortens the moves that later ones made needless, then rounds the positions. */
export function polish(found: Trial): Trial {
  let trial = found;
  for (const id of found.moves.size > 1 || found.failures.length > 0 ? found.moves.keys() : []) {
    if (!trial.quest.isSpent) trial = shortened(trial, id);
  }
  return rounded(trial);
}

/** A change stands if it brings no harm back. */
function ifNoWorse(trial: Trial, changed: Moves): Trial | undefined {
  const tried = trial.with(changed);
  return tried.worseThan(trial).length === 0 ? tried : undefined;
}

function shortened(trial: Trial, id: string): Trial {
  const { origin, scene, separations } = trial;
  const move = trial.moves.get(id) ?? STILL;
  const care = scene.usualCares.at(-1) ?? "bare";
  const isHomeFree = new Leeway(origin, scene, id, 0, { care: "bare", separations: [] }, 1).admits(STILL.by);
  const nearer = relocate(origin, scene, id, move.turn, { care, separations });
  const isCheaper = nearer && origin.priceOf(id, nearer) < origin.priceOf(id, move) - WORTHWHILE;
  const attempt = (instead: Move): Trial | undefined => ifNoWorse(trial, new Map([[id, instead]]));
  return (isHomeFree && attempt(STILL)) || (isCheaper && attempt(nearer)) || trial;
}

/** Items that were shoved together touch each other, so the furthest moved is rounded first to make room. */
function rounded(trial: Trial): Trial {
  const { origin, separations } = trial;
  const changed: Moves = new Map();
  let { scene } = trial;
  for (const [id, { by, turn }] of [...trial.moves].sort(([, a], [, b]) => lengthOf(b.by) - lengthOf(a.by))) {
    const terms = { care: "bare" as const, separations };
    const round = new Leeway(origin, scene, id, turn, terms, lengthOf(by) + 50).rounded(by);
    if (lengthOf([round[0] - by[0], round[1] - by[1]]) < 0.05) continue;
    changed.set(id, { by: round, turn });
    scene = new Scene(new Survey(origin.after(new Map([...trial.moves, ...changed]))));
  }
  return (changed.size > 0 && ifNoWorse(trial, changed)) || trial;
}
