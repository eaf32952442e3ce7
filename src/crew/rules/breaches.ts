import type { Figures, Member, Span } from "../model.ts";
import { FITNESS } from "./fitness.ts";
import { STRAINS } from "./strain.ts";

/** A hard rule that one person's shifts break. */
export interface Breach {
  rule: keyof typeof FITNESS | keyof typeof STRAINS;
  /** The same for the same fault of one person's, from one plan to the next. */
  key: string;
  spans: Span[];
  /** In words that follow their name, as it is and as it would be. */
  is: string;
  wouldBe: string;
  /** How far past its limit it is. */
  excess: number;
}

/** The id of a breach's finding. */
export const findingIdOf = ({ worker }: Member, { rule, key }: Breach): string =>
  `${rule}:${worker.id}${key.slice(rule.length)}`;

const entries = <T extends object>(table: T): [keyof T & string, T[keyof T]][] =>
  Object.entries(table) as [keyof T & string, T[keyof T]][];

export const unfitness = (member: Member, span: Span, figures: Figures): Breach[] =>
  entries(FITNESS).flatMap(([rule, fault]) => {
    const is = fault(member, span, figures);
    return is ? { rule, key: `${rule}:${span.shift.id}`, spans: [span], is, wouldBe: is, excess: 1 } : [];
  });

export function strainsOf(member: Member): Breach[] {
  const breaches: Breach[] = [];
  for (const [rule, { check, say, about }] of entries(STRAINS)) {
    check(member, (first, last, measured, required) => {
      const isPair = rule === "rest" || rule === "double-booking";
      const spans = isPair ? [member.spans[first], member.spans[last]] : member.spans.slice(first, last + 1);
      const words = say(spans, measured, required);
      const excess = Math.abs(measured - required);
      breaches.push({
        rule,
        key: `${rule}:${about(spans)}`,
        spans,
        is: `has ${words}`,
        wouldBe: `would have ${words}`,
        excess,
      });
    });
  }
  return breaches;
}

export const breachesOf = (member: Member, figures: Figures): Breach[] => [
  ...member.spans.flatMap((span) => unfitness(member, span, figures)),
  ...strainsOf(member),
];

/** Those of `now` that were not there `before`, or were not as bad. */
export const worsened = (now: Breach[], before: Breach[]): Breach[] =>
  now.filter(({ key, excess }) => !before.some((old) => old.key === key && old.excess >= excess));

const CHECKS = Object.values(STRAINS).map(({ check }) => check);
let strained = false;
const note = (): void => {
  strained = true;
};

/** Whether `strainsOf` would find anything, without the cost of wording it. */
export function isStrained(member: Member): boolean {
  strained = false;
  for (let i = 0; i < CHECKS.length && !strained; i++) CHECKS[i](member, note);
  return strained;
}
