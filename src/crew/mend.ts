import type { Plan } from "../plan/plan.ts";
import type { Member, Span } from "./model.ts";
import { OBJECTIVES, scorer } from "./objectives.ts";
import { type Unfilled, unfilledIn } from "./rank.ts";
import { Roster, vacancies } from "./roster.ts";
import { type Breach, breachesOf, findingIdOf } from "./rules/breaches.ts";
import type { Gap } from "./rules/cover.ts";

export interface MendResult {
  plan: Plan;
  /** The shifts that someone had to come off, and that nobody could take over. */
  unfilled: Unfilled[];
}

/** Narrows what is mended. One person's `time-off` is how an absence is covered. */
export interface MendOptions {
  worker?: string;
  rule?: Breach["rule"];
  /** The id of one of the audit's findings. */
  finding?: string;
}

/** The search for one mend gives up past this many changes, or this many tries. */
const MOST_CHANGES = 6;
const MOST_TRIES = 20_000;

/** One place on a shift, and who has it. */
interface Place {
  span: Span;
  holder?: Member;
}

interface Handover extends Place {
  to?: Member;
}

/** Gives the places of which one must change hands for something to be mended; undefined, once it is. */
type Fault = () => Place[] | undefined;

/**
 * Mends hard breaches one after another, each with the fewest changes: a hand-over, a swap or a chain of them.
 * If nobody can take a shift that someone must not work, it is left open. Pinned assignments stay.
 */
export function mendRota(plan: Plan, { worker, rule, finding }: MendOptions = {}): MendResult {
  const roster = new Roster(plan);
  const wasOpen = roster.spans.map(vacancies);
  const concerned: Span[] = [];
  for (const holder of worker ? [roster.member(worker)] : roster.members) {
    for (const asked of breachesOf(holder, roster.figures)) {
      if ((rule && rule !== asked.rule) || (finding && finding !== findingIdOf(holder, asked))) continue;
      const { key, spans } = asked;
      const fault: Fault = () => {
        const breach = breachesOf(holder, roster.figures).find((each) => each.key === key);
        return breach && placesIn(breach, holder);
      };
      concerned.push(...spans);
      if (!new Mend(roster, fault, false).make()) new Mend(roster, fault, true).make();
    }
  }
  for (const { key, slices } of roster.cover.gaps()) {
    const isAsked = finding ? finding === `cover:${key}` : !worker && !rule;
    if (!isAsked && !slices.some((slice) => concerned.some((span) => overlap(span, slice)))) continue;
    const fault: Fault = () => {
      const gap = roster.cover.gaps().find((each) => each.key === key);
      return gap && placesAt(gap, roster);
    };
    new Mend(roster, fault, false).make();
  }
  const opened = roster.spans.filter((span) => vacancies(span) > wasOpen[span.rank]).map(({ shift }) => shift.id);
  return { plan: roster.toPlan(), unfilled: unfilledIn(roster, opened) };
}

const overlap = (a: Span, b: Gap["slices"][number]): boolean => a.start < b.end && b.start < a.end;

const placesIn = ({ spans }: Breach, holder: Member): Place[] => spans.map((span) => ({ span, holder }));

const placesAt = ({ slices }: Gap, { spans }: Roster): Place[] =>
  spans
    .filter((span) => overlap(span, slices[0]))
    .flatMap((span) => (vacancies(span) > 0 ? [{ span }] : span.members.map((holder) => ({ span, holder }))));

/** Iterative deepening: hand on one place of the fault, then one of whatever that breaks, until nothing is broken. */
class Mend {
  readonly #roster: Roster;
  readonly #fault: Fault;
  readonly #mayLeaveOpen: boolean;
  readonly #gapsBefore: Gap[];
  readonly #score: () => number;
  readonly #trail: Handover[] = [];
  #tries = 0;
  #best: { trail: Handover[]; missing: number; open: number; score: number } | undefined;

  constructor(roster: Roster, fault: Fault, mayLeaveOpen: boolean) {
    this.#roster = roster;
    this.#fault = fault;
    this.#mayLeaveOpen = mayLeaveOpen;
    this.#gapsBefore = roster.cover.gaps();
    this.#score = scorer(roster, OBJECTIVES.balance);
  }

  /** Whether it found a way, in which case the roster has taken it. */
  make(): boolean {
    for (let changes = 0; changes <= MOST_CHANGES && !this.#best; changes++) this.#search(changes);
    for (const handover of this.#best?.trail ?? []) this.#apply(handover);
    for (const member of this.#touched(this.#best?.trail ?? [])) this.#roster.settle(member);
    return this.#best !== undefined;
  }

  #search(changes: number): void {
    const roster = this.#roster;
    const places = this.#trouble();
    if (!places) {
      this.#record();
      return;
    }
    for (const { span, holder } of changes > 0 ? places : []) {
      const here = this.#trail.filter((earlier) => earlier.span === span);
      if (holder && (holder.given.get(span)?.pinned || here.some(({ to }) => to === holder))) continue;
      const takers = roster
        .fitFor(span)
        .filter((member) => !span.members.includes(member) && !here.some(({ holder }) => holder === member));
      const isSpare = span.members.length > span.shift.headcount;
      for (const to of holder && (this.#mayLeaveOpen || isSpare) ? [undefined, ...takers] : takers) {
        // Leaving a place open is the last resort, so it is still tried when the tries have run out.
        if (to && ++this.#tries > MOST_TRIES) break;
        const { mark } = roster;
        this.#trail.push({ span, holder, to });
        this.#apply({ span, holder, to });
        this.#search(changes - 1);
        this.#trail.pop();
        roster.rewind(mark);
      }
      if (this.#tries > MOST_TRIES) return;
    }
  }

  #trouble(): Place[] | undefined {
    const roster = this.#roster;
    const strained = this.#touched(this.#trail).find((member) => !roster.isSound(member));
    if (strained) return placesIn(roster.newStrains(strained)[0], strained);
    const places = this.#fault();
    const [widened] = places ? [] : roster.cover.widerThan(this.#gapsBefore);
    return widened ? placesAt(widened, roster) : places;
  }

  #record(): void {
    const { cover, open } = this.#roster;
    const [best, score] = [this.#best, this.#score()];
    if (best && (cover.missing - best.missing || open - best.open || score - best.score) >= 0) return;
    this.#best = { trail: [...this.#trail], missing: cover.missing, open, score };
  }

  #apply({ span, holder, to }: Handover): void {
    for (const member of [holder, to]) if (member) this.#roster.toggle(member, span);
  }

  #touched(trail: Handover[]): Member[] {
    return trail.flatMap(({ holder, to }) => [to, holder]).filter((member) => member !== undefined);
  }
}
