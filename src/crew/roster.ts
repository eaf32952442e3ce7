import type { Assignment } from "../plan/crew.ts";
import { freshIds } from "../plan/fresh.ts";
import { unknownId } from "../plan/input-error.ts";
import type { Plan } from "../plan/plan.ts";
import { type Figures, figuresOf, type Member, membersOf, type Span, spansOf, type Week } from "./model.ts";
import { type Breach, isStrained, strainsOf, worsened } from "./rules/breaches.ts";
import { Cover } from "./rules/cover.ts";
import { isFit } from "./rules/fitness.ts";
import { Ledger } from "./rules/ledger.ts";

/** A plan's rota, to try changes on. The audit, the ranking and the solvers all judge it through the same rules. */
export class Roster {
  readonly plan: Plan;
  readonly figures: Figures;
  readonly spans: Span[];
  readonly weeks: Week[];
  readonly members: Member[];
  readonly cover: Cover;
  readonly ledger: Ledger;
  /** Places that nobody has. */
  open = 0;
  readonly #spanOf: Map<string, Span>;
  readonly #memberOf: Map<string, Member>;
  readonly #fit: (Member[] | undefined)[];
  /** For each member, the shifts that the plan gives them and that they cannot work. They are no cover there. */
  readonly #unfit: Span[][];
  /** For each member, what the plan already breaks. */
  readonly #strains: Breach[][];
  /** Each change since the plan, as a member and a span that they went on to or came off. */
  readonly #journal: (Member | Span)[] = [];

  constructor(plan: Plan) {
    this.plan = plan;
    this.figures = figuresOf(plan);
    ({ spans: this.spans, weeks: this.weeks } = spansOf(plan));
    this.members = membersOf(plan, this.figures);
    this.cover = new Cover(this.spans, plan.rota?.cover);
    this.ledger = new Ledger(this.members, this.weeks, this.figures, plan.rota?.budget);
    this.#spanOf = new Map(this.spans.map((span) => [span.shift.id, span]));
    this.#memberOf = new Map(this.members.map((member) => [member.worker.id, member]));
    this.#fit = this.spans.map(() => undefined);
    this.#unfit = this.members.map(() => []);
    for (const { shift } of this.spans) this.open += shift.headcount;
    const given = (plan.assignments ?? []).map((assignment) => ({
      assignment,
      member: this.member(assignment.worker),
      span: this.span(assignment.shift),
    }));
    given.sort((a, b) => a.span.rank - b.span.rank || a.member.rank - b.member.rank);
    for (const { assignment, member, span } of given) {
      member.given.set(span, assignment);
      if (!isFit(member, span, this.figures)) this.#unfit[member.rank].push(span);
      this.#flip(member, span);
    }
    this.#strains = this.members.map(strainsOf);
  }

  span(id: string): Span {
    return this.#spanOf.get(id) ?? unknownId("shift", id);
  }

  member(id: string): Member {
    return this.#memberOf.get(id) ?? unknownId("worker", id);
  }

  /** Who could work a shift if they had no other. */
  fitFor(span: Span): Member[] {
    this.#fit[span.rank] ??= this.members.filter((member) => isFit(member, span, this.figures));
    return this.#fit[span.rank] as Member[];
  }

  /** What someone's shifts now break that they did not in the plan, or break worse. */
  newStrains(member: Member): Breach[] {
    return worsened(strainsOf(member), this.#strains[member.rank]);
  }

  /** Whether there are no `newStrains`, found quickly. */
  isSound(member: Member): boolean {
    return !isStrained(member) || (this.#strains[member.rank].length > 0 && this.newStrains(member).length === 0);
  }

  /** From now on, `newStrains` are judged against someone's shifts as they now are. */
  settle(member: Member): void {
    this.#strains[member.rank] = strainsOf(member);
  }

  /** Puts someone on a shift, or takes them off it if they are on it. */
  toggle(member: Member, span: Span): void {
    this.#journal.push(member, span);
    this.#flip(member, span);
  }

  /** A point to `rewind` to. */
  get mark(): number {
    return this.#journal.length;
  }

  rewind(mark: number): void {
    while (this.#journal.length > mark) {
      const span = this.#journal.pop() as Span;
      this.#flip(this.#journal.pop() as Member, span);
    }
  }

  /** The plan as the roster stands. Where one person takes over from another, the assignment keeps its id. */
  toPlan(): Plan {
    const { assignments = [] } = this.plan;
    const newcomers = this.spans.map((span) =>
      span.members.filter(({ given }) => !given.has(span)).sort((a, b) => a.rank - b.rank),
    );
    const next = new Map<Assignment, Assignment[]>();
    for (const member of this.members) {
      for (const [span, assignment] of member.given) {
        const holder = span.members.includes(member) ? member : newcomers[span.rank].shift();
        next.set(
          assignment,
          holder ? [holder === member ? assignment : { ...assignment, worker: holder.worker.id }] : [],
        );
      }
    }
    const freshId = freshIds(this.plan);
    const added = this.spans.flatMap(({ shift, rank }) =>
      newcomers[rank].map(({ worker }) => ({ id: freshId("assignment"), shift: shift.id, worker: worker.id })),
    );
    const all = [...assignments.flatMap((assignment) => next.get(assignment) ?? []), ...added];
    return this.mark === 0 ? this.plan : { ...this.plan, assignments: all };
  }

  #flip(member: Member, span: Span): void {
    const change = span.members.includes(member) ? -1 : 1;
    this.open -= vacancies(span);
    if (change > 0) {
      insert(span.members, member);
      insert(member.spans, span);
    } else {
      withdraw(span.members, member);
      withdraw(member.spans, span);
    }
    this.open += vacancies(span);
    this.ledger.count(member, span, change);
    if (!this.#unfit[member.rank].includes(span)) this.cover.count(member, span, change);
  }
}

export const vacancies = ({ shift, members }: Span): number => Math.max(0, shift.headcount - members.length);

/** In order of rank. These two are `splice` without its cost, which would be most of a search's. */
function insert<T extends { rank: number }>(list: T[], entry: T): void {
  let i = list.push(entry) - 1;
  for (; i > 0 && list[i - 1].rank > entry.rank; i--) list[i] = list[i - 1];
  list[i] = entry;
}

function withdraw<T>(list: T[], entry: T): void {
  for (let i = list.indexOf(entry) + 1; i < list.length; i++) list[i - 1] = list[i];
  list.pop();
}
