import FlatQueue from "flatqueue";
import { add } from "../geometry/point.ts";
import { type Fault, ownersOf } from "./fault.ts";
import { bystanders, homes, probes } from "./hunches.ts";
import { lengthOf, type Move, type Moves, STILL } from "./moves.ts";
import { relocate } from "./relocate.ts";
import type { Care, Separation } from "./scene.ts";
import { shove } from "./shove.ts";
import { type Cause, causedBy, type Trial } from "./trial.ts";

/** For each audit that a fault is allowed, this many ideas may be worked out. */
const IDEAS_PER_AUDIT = 12;
const LONGEST_CHAIN = 8;

/** Once something works, dearer moves are tried only this far, in case one sees to another fault as well. */
const PATIENCE = 1500;

/** How much longer than its price alone an idea waits for its audit, for being less likely to work. */
const DOUBT = { setback: 150, keepGaps: 300, bystander: 1500, roomy: 1500, probe: 3000 };
const LIKELY_WAIT = 500;

/** Some items that are to move together, and the gaps that they are to leave open. */
interface Attempt {
  movers: string[];
  opened: Separation[];
  doubt: number;
}

export interface Mended {
  /** The best step that makes nothing worse. */
  step: Trial | undefined;
  /** Steps that clear the fault and cause another, most promising first. */
  gambles: Trial[];
}

const GAMBLES = 3;

/** Looks for the next step from `from` towards clearing one fault, with at most so many audits. */
export const mend = (from: Trial, target: Fault, audits: number): Mended => new Mending(from, target).run(audits);

/**
 * Moves are worked out from the geometry and audited cheapest first. One that closes some other way is tried again,
 * undertaking to keep that way open.
 */
class Mending {
  readonly #from: Trial;
  readonly #target: Fault;
  readonly #parties: string[];
  /** Work to do, by the least that its result could add to the price. */
  readonly #agenda = new FlatQueue<() => void>();
  readonly #seen = new Set<string>();
  #best: Trial | undefined;
  #gambles: Trial[] = [];
  #settleFor = Infinity;
  #audits = 0;

  constructor(from: Trial, target: Fault) {
    this.#from = from;
    this.#target = target;
    this.#parties = target.parties(from.origin);
  }

  run(audits: number): Mended {
    this.#followGeometry();
    this.#followHunches();
    for (let ideas = 0; this.#audits < audits && ideas < IDEAS_PER_AUDIT * Math.max(audits, 30); ideas++) {
      if (this.#from.quest.isSpent || (this.#agenda.peekValue() ?? Infinity) >= this.#settleFor) break;
      this.#agenda.pop()?.();
    }
    return { step: this.#best, gambles: this.#gambles };
  }

  #followGeometry(): void {
    const { origin } = this.#from;
    const attemptEach = (ids: string[], opened: Separation[]): void => {
      const movers = ids.filter((id) => origin.canMove(id));
      for (const id of movers) this.#attempt({ movers: [id], opened, doubt: 0 });
      if (movers.length === 2) this.#attempt({ movers, opened, doubt: 0 });
    };
    for (const [first] of this.#target.ways(origin)) attemptEach(ownersOf(first), [first]);
    attemptEach(this.#target.named, []);
  }

  #followHunches(): void {
    const from = this.#from;
    const others = bystanders(from, this.#target);
    for (const id of [...this.#parties, ...others]) {
      const doubt = others.includes(id) && this.#parties.length > 0 ? DOUBT.bystander : 0;
      const offerEach = (extra: number, find: () => (Move | undefined)[], isLikely = false): void => {
        const attempt = { movers: [id], opened: [], doubt: doubt + extra };
        this.#later(attempt, 0, () => {
          for (const move of find()) if (move) this.#offer(new Map([[id, move]]), attempt, isLikely);
        });
      };
      const roomy = { care: "roomy" as const, separations: from.separations };
      offerEach(0, () => homes(from, id), true);
      offerEach(DOUBT.roomy, () => [relocate(from.origin, from.scene, id, 0, roomy)]);
      offerEach(DOUBT.probe, () => probes(from, id));
    }
  }

  #attempt(attempt: Attempt): void {
    const { movers, opened } = attempt;
    const gaps = opened.map(({ sides, width }) => [width, sides.map(({ owner, shape }) => [owner, shape?.core[0]])]);
    if (!this.#isNew([movers.toSorted(), gaps.sort()])) return;
    const { origin, scene } = this.#from;
    const careful = { ...attempt, doubt: attempt.doubt + DOUBT.keepGaps };
    const variants = [...scene.usualCares.map((care) => ({ care, attempt })), { care: "keep-gaps", attempt: careful }];
    for (const { care, attempt } of variants as { care: Care; attempt: Attempt }[]) {
      const isAlone = movers.length === 1;
      for (const [turn, price] of isAlone ? this.#turnsOf(movers[0]) : []) {
        if (care !== "keep-gaps" || price <= 0) this.#later(attempt, price, () => this.#relocate(attempt, turn, care));
      }
      this.#later(attempt, isAlone ? origin.taste.touch : 0, () => this.#shove(attempt, care));
    }
  }

  /** Turning a round item frees no floor. It only brings its wheelchair seat or its station to another side. */
  #turnsOf(id: string): [turn: number, price: number][] {
    const { origin, moves } = this.#from;
    const item = origin.item(id);
    const isRound = "shape" in item && item.shape === "round";
    const { rule, affects } = this.#target.finding;
    const isApproach = (rule === "route-width" || rule === "turning-space") && affects.length === 1;
    return [...origin.turns(id)].filter(([turn]) => !isRound || isApproach || turn === (moves.get(id)?.turn ?? 0));
  }

  #relocate(attempt: Attempt, turn: number, care: Care): void {
    const { origin, scene, separations } = this.#from;
    const [id] = attempt.movers;
    const move = relocate(origin, scene, id, turn, { care, separations: [...separations, ...attempt.opened] });
    if (move) this.#offer(new Map([[id, move]]), attempt);
  }

  /** Where the movers cannot make room by themselves, whatever holds them back joins them. */
  #shove(attempt: Attempt, care: Care): void {
    const { origin, scene, separations, moves } = this.#from;
    const { movers, opened } = attempt;
    const result = shove(scene, movers, { care, separations: [...separations, ...opened] });
    if ("blockers" in result) {
      const next = movers.length < LONGEST_CHAIN ? result.blockers.filter((id) => origin.canMove(id)) : [];
      for (const id of next.slice(0, 3)) this.#attempt({ ...attempt, movers: [...movers, id] });
    } else if (movers.length > 1) {
      const shifted = [...result.shifts].map(([id, shift]): [string, Move] => {
        const { by, turn } = moves.get(id) ?? STILL;
        return [id, { by: add(by, shift), turn }];
      });
      this.#offer(new Map(shifted), attempt);
    }
  }

  /** Puts off working out an idea until nothing that could be cheaper is waiting. */
  #later({ movers, doubt }: Attempt, extra: number, work: () => void): void {
    const { origin, moves } = this.#from;
    const least = movers.reduce((sum, id) => sum + (moves.has(id) ? 0 : origin.taste.touch), 0);
    this.#agenda.push(work, least + extra + doubt - 2 * origin.taste.outOfLine);
  }

  /** A likely move does not wait for every cheaper one, of which there may be more than there are audits. */
  #offer(proposed: Moves, attempt: Attempt, isLikely = false): void {
    const { origin, moves } = this.#from;
    const differs = ([id, { by, turn }]: [string, Move]): boolean => {
      const now = moves.get(id) ?? STILL;
      return turn !== now.turn || lengthOf([by[0] - now.by[0], by[1] - now.by[1]]) >= 0.05;
    };
    const changed = new Map([...proposed].filter(differs));
    const key = [...changed].map(([id, { by, turn }]) => [id, by.map(Math.round), turn]).sort();
    if (changed.size === 0 || !this.#isNew(key)) return;
    const added = [...changed].reduce(
      (sum, [id, move]) => sum + origin.priceOf(id, move) - origin.priceOf(id, moves.get(id) ?? STILL),
      0,
    );
    const wait = isLikely ? Math.min(added, origin.taste.touch + LIKELY_WAIT + added / 10) : added;
    this.#agenda.push(() => added < this.#settleFor && this.#judge(changed, attempt), wait + attempt.doubt);
  }

  #judge(changed: Moves, attempt: Attempt): void {
    const from = this.#from;
    const trial = from.with(changed, attempt.opened, this.#causesOf(attempt));
    const [harmful] = trial.worseThan(from);
    const remnant = trial.remnantOf(this.#target);
    this.#audits++;
    if (trial.improvesOn(from)) this.#keep(trial, remnant);
    else if (harmful && remnant?.finding.id !== this.#target.finding.id) {
      this.#gambles = [...this.#gambles, trial].sort((a, b) => promiseOf(a) - promiseOf(b)).slice(0, GAMBLES);
    }
    const setback = harmful ?? remnant;
    if (setback && (!remnant || attempt.movers.some(this.#isParty))) this.#learnFrom(setback, attempt);
  }

  #keep(trial: Trial, remnant: Fault | undefined): void {
    const { origin, price } = this.#from;
    if (!this.#best || promiseOf(trial) < promiseOf(this.#best)) this.#best = trial;
    const touchesParties = (fault: Fault): boolean => fault.needs(origin).some((ids) => ids.some(this.#isParty));
    const mayDoBetter = remnant !== undefined || trial.failures.some(touchesParties);
    const patience = mayDoBetter ? PATIENCE + origin.taste.touch / 4 : 0;
    this.#settleFor = Math.min(this.#settleFor, trial.price - price + patience);
  }

  /** Tries the same movers again, with one more gap to keep open. */
  #learnFrom(setback: Fault, { movers, opened, doubt }: Attempt): void {
    for (const way of setback.ways(this.#from.origin)) {
      const own = way.find((gap) => ownersOf(gap).some((id) => movers.includes(id)));
      if (own) this.#attempt({ movers, opened: [...opened, own], doubt: doubt + DOUBT.setback });
    }
  }

  #causesOf({ movers, opened }: Attempt): Map<string, Cause> {
    const fault = this.#target;
    const leaders = new Set([movers[0], ...(opened.length > 0 ? ownersOf(opened[0]) : fault.named)]);
    return new Map(movers.map((id) => [id, causedBy(fault, leaders.has(id) ? undefined : movers[0])]));
  }

  readonly #isParty = (id: string): boolean => this.#parties.includes(id);

  #isNew(idea: unknown): boolean {
    return this.#seen.size < this.#seen.add(JSON.stringify(idea)).size;
  }
}

/** What a trial is expected to have cost once everything is cleared. */
const promiseOf = (trial: Trial): number => trial.price + trial.outlook.price;
