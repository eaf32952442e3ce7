import { Dice } from "../seating/dice.ts";
import type { Effort } from "../seating/effort.ts";
import type { Member, Span } from "./model.ts";
import { type Roster, vacancies } from "./roster.ts";

/** In the units of a score. An open place, or an hour without cover, outweighs any saving that one move can make. */
const OPEN_PLACE = 10;
/** Low enough that a place is now and then given up, which is the only way out of some dead ends. */
const OPEN_PLACE_WHILE_FILLING = 0.7;
const UNCOVERED_MINUTE = 1;
const HOT = 0.3;
const COLD = 0.002;

/** How many people in turn may hand on a shift to make room for another. */
const CHAIN = 3;
/** How many more moves an open shift gets than a full one, while filling. */
const TRIES_AT_OPEN = 4;

/**
 * Simulated annealing over the places of some shifts. What the plan already assigns stays, and no state that it passes
 * through breaks a hard rule of anyone's anew. A move gives someone a shift, and hands on whichever is then in their way.
 */
export class Annealer {
  readonly #roster: Roster;
  readonly #spans: Span[];
  readonly #dice = new Dice();

  /** Each of `spans` has an open place, and someone fit for it. */
  constructor(roster: Roster, spans: Span[]) {
    this.#roster = roster;
    this.#spans = spans;
  }

  /** Spends all of `effort`, one for each move tried, and calls `visit` in each state that it moves to. */
  improve(score: () => number, effort: Effort, visit: () => void): void {
    this.#run(() => OPEN_PLACE * this.#roster.open + score(), effort, visit);
  }

  /** Blind to every score, so that no saving keeps it from a rota that fills more. It stops once all is filled. */
  fill(effort: Effort, visit: () => void): void {
    this.#run(() => OPEN_PLACE_WHILE_FILLING * this.#roster.open, effort, visit, true);
  }

  #run(score: () => number, effort: Effort, visit: () => void, untilFull = false): void {
    const roster = this.#roster;
    const energy = (): number => UNCOVERED_MINUTE * roster.cover.missing + score();
    const moves = effort.left;
    let present = energy();
    while (effort.left > 0) {
      const heat = COLD + (HOT - COLD) * (effort.left / moves) ** 2;
      const open = this.#spans.filter(vacancies);
      if (untilFull && open.length === 0) return;
      for (const span of this.#spans.concat(...Array<Span[]>(untilFull ? TRIES_AT_OPEN : 1).fill(open))) {
        const mark = roster.mark;
        const next = this.#move(span) ? energy() : Infinity;
        // Linear and not exponential, so that every engine takes the same moves to the last bit.
        if (next - present <= 3 * heat * this.#dice.share() * this.#dice.share()) {
          present = next;
          visit();
        } else {
          roster.rewind(mark);
        }
        effort.spend(1);
      }
    }
  }

  #move(first: Span): boolean {
    const roster = this.#roster;
    const dice = this.#dice;
    const freed = vacancies(first) > 0 ? undefined : dice.pick(first.members);
    if (freed?.given.has(first)) return false;
    let member = dice.pick(roster.fitFor(first));
    if (first.members.includes(member)) return false;
    if (freed) roster.toggle(freed, first);
    for (let span = first, link = 1; ; link++) {
      roster.toggle(member, span);
      const swaps = link === 1 && freed !== undefined && dice.share() < 0.5;
      if (!swaps && roster.isSound(member)) break;
      const handed = this.#inTheWay(member, span);
      if (!handed) return false;
      roster.toggle(member, handed);
      if (!roster.isSound(member)) return false;
      const fit = roster.fitFor(handed);
      member = freed && dice.share() < 0.7 && fit.includes(freed) ? freed : dice.pick(fit);
      if (link === CHAIN || handed.members.includes(member) || (!freed && dice.share() < 0.5)) break;
      span = handed;
    }
    return !freed || roster.isSound(freed);
  }

  /** One of a member's other shifts that may move: one too close to `span` if there is such, else any. */
  #inTheWay({ spans, rest, given }: Member, span: Span): Span | undefined {
    const offset = this.#dice.below(spans.length);
    let any: Span | undefined;
    for (let i = 0; i < spans.length; i++) {
      const other = spans[(i + offset) % spans.length];
      if (other === span || given.has(other)) continue;
      if (other.start < span.end + rest && span.start < other.end + rest) return other;
      if (other.week === span.week) any ??= other;
    }
    return any;
  }
}
