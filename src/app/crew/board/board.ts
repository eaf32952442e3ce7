import { dayOf } from "../../../crew/calendar.ts";
import type { Assignment, Shift, Worker } from "../../../plan/crew.ts";
import { groupsOf } from "../../../plan/groups.ts";
import { type Item, nameOf } from "../../../plan/item.ts";
import { same } from "../../../plan/patch.ts";
import { compareText, indexById, type Plan } from "../../../plan/plan.ts";
import { matches } from "../../editor/words.ts";
import { sortedBy, sortKey } from "../../guests/search.ts";

export type Grouping = "person" | "station";

/** One person's place on a shift, or all of its open places. */
export interface Card {
  key: string;
  shift: Shift;
  /** The name of its station or zone. */
  station?: string;
  worker?: Worker;
  assignment?: Assignment;
  open: number;
  /** What the open proposal does to it. */
  change?: "proposed" | "leaving";
}

export interface Row {
  key: string;
  title: string;
  /** By person, the first row has none: it holds the open places. */
  worker?: Worker;
  /** By station, the last row has none: it holds the shifts that are at no station. */
  at?: string;
  change?: Card["change"];
  /** For each day of the week. */
  cells: Card[][];
}

export interface Board {
  by: Grouping;
  firstDay: number;
  rows: Row[];
}

export const shiftsOfWeek = ({ shifts = [] }: Plan, firstDay: number): Shift[] =>
  shifts.filter(({ date }) => dayOf(date) >= firstDay && dayOf(date) < firstDay + 7);

/** Where a shift can be, by name. */
export const stationsOf = ({ items }: Plan): Item[] =>
  sortedBy(
    items.filter(({ type }) => type === "station" || type === "zone"),
    (item) => sortKey(nameOf(item)),
  );

export const byName = (workers: Worker[] = []): Worker[] => sortedBy(workers, ({ name }) => sortKey(name));

function cardsIn(plan: Plan, shifts: Shift[]): Card[] {
  const [workers, items] = [indexById(plan.workers), indexById(plan.items)];
  const given = groupsOf(plan.assignments ?? [], ({ shift }) => shift);
  return shifts.flatMap((shift) => {
    const [assignments, item] = [given.get(shift.id) ?? [], items.get(shift.at ?? "")];
    const card = (worker?: string): Omit<Card, "open"> => ({
      key: JSON.stringify([shift.id, worker, shift.date, shift.start, shift.end, shift.role, shift.at]),
      shift,
      station: item && nameOf(item),
    });
    const open = shift.headcount - assignments.length;
    return [
      ...assignments.map((assignment) => ({
        ...card(assignment.worker),
        assignment,
        worker: workers.get(assignment.worker),
        open: 0,
      })),
      ...(open > 0 ? [{ ...card(), open }] : []),
    ];
  });
}

/** The cards of some shifts as they are proposed, and those that the proposal takes away. */
export function cardsOf(plan: Plan, proposed: Plan, shiftsIn: (plan: Plan) => Shift[]): Card[] {
  const cards = cardsIn(proposed, shiftsIn(proposed));
  if (proposed === plan) return cards;
  const were = new Map(cardsIn(plan, shiftsIn(plan)).map((card) => [card.key, card]));
  const [shifts, kept] = [indexById(proposed.shifts), new Set(cards.map(({ key }) => key))];
  const isNew = ({ key, shift, assignment, open }: Card): boolean => {
    const was = were.get(key);
    return !was || !same(was.shift, shift) || was.assignment?.pinned !== assignment?.pinned || open > was.open;
  };
  // An open place that is filled is seen in the card of whoever fills it.
  const isGone = ({ key, worker, shift }: Card): boolean => !kept.has(key) && Boolean(worker || !shifts.has(shift.id));
  return [
    ...[...were.values()].filter(isGone).map((card): Card => ({ ...card, change: "leaving" })),
    ...cards.map((card): Card => (isNew(card) ? { ...card, change: "proposed" } : card)),
  ];
}

type Heading = Omit<Row, "cells">;

function people(plan: Plan, proposed: Plan): Heading[] {
  const [were, are] = [indexById(plan.workers), indexById(proposed.workers)];
  const changeOf = ({ id }: Worker): Row["change"] =>
    are.has(id) ? (same(were.get(id), are.get(id)) ? undefined : "proposed") : "leaving";
  return [
    { key: "", title: "Open shifts" },
    ...byName([...new Map([...were, ...are]).values()]).map((worker) => ({
      key: worker.id,
      title: worker.name || worker.id,
      worker,
      change: changeOf(worker),
    })),
  ];
}

/** A zone has a row only once it has a shift. */
function stations(plan: Plan, proposed: Plan): Heading[] {
  const staffed = new Set([plan, proposed].flatMap(({ shifts = [] }) => shifts.map(({ at }) => at)));
  const items = [...indexById([...plan.items, ...proposed.items]).values()];
  return [
    ...stationsOf({ ...plan, items })
      .filter(({ id, type }) => type === "station" || staffed.has(id))
      .map((item) => ({ key: item.id, title: nameOf(item), at: item.id })),
    { key: "", title: "No station" },
  ];
}

/** One week of the rota. `search` keeps the rows that have its words in their title or roles, and the open places. */
export function boardOf(plan: Plan, proposed: Plan, { by, firstDay }: Omit<Board, "rows">, search = ""): Board {
  const isWanted = ({ key, title, worker }: Heading): boolean =>
    !search || !key || matches([title, ...(worker?.roles ?? [])].join(" "), search);
  const rows = (by === "person" ? people : stations)(plan, proposed)
    .filter(isWanted)
    .map((heading): Row => ({ ...heading, cells: Array.from({ length: 7 }, () => []) }));
  const byKey = new Map(rows.map((row) => [row.key, row]));
  const cards = cardsOf(plan, proposed, (each) => shiftsOfWeek(each, firstDay));
  for (const card of cards.sort((a, b) => compareText(a.shift.start, b.shift.start))) {
    const row = byKey.get((by === "person" ? card.worker?.id : card.shift.at) ?? "");
    row?.cells[dayOf(card.shift.date) - firstDay].push(card);
  }
  return { by, firstDay, rows };
}
