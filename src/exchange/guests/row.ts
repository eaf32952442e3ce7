import { counted } from "../../audit/words.ts";
import { MAX } from "../../plan/fields.ts";
import { InputError, quoted } from "../../plan/input-error.ts";
import { countIn, oneLine, saysNothing, yesOrNo } from "../sheets/cells.ts";
import { answerIn, type Cell, cellOfAside, type Details, detailsIn, filled, textOf, textsOf } from "./details.ts";
import type { Slot } from "./headings.ts";
import { type Naming, readFullName, readNameParts } from "./names.ts";
import type { Reply } from "./words.ts";

export interface Person {
  /** Absent until they are given their host's. */
  name?: string;
  kind: Slot["kind"];
  details: Details;
  answer?: { reply: Reply; words: string };
}

/** The cells of one row: the main guest's, and each companion's. */
export interface RowCells {
  main: Cell[];
  companions: { slot: Slot; cells: Cell[] }[];
}

/** The people that one row gives, and how many it says that there are. */
export interface Household {
  people: Person[];
  total?: number;
}

type Remarker = (message: string) => void;

function namingIn(cells: Cell[], surnameFirst?: boolean): Naming {
  const part = (field: Cell["field"]): string => textOf(cells, field).replace(/^([-–—.]+|#?n\/a|#\w+[!?])$/i, "");
  const [first, last, full] = [part("first"), part("last"), part("name")];
  if (!(first && last) && full) return readFullName(full, surnameFirst);
  return readNameParts(first, oneLine(`${part("middle")} ${last} ${part("suffix")}`));
}

function checkPartySize(size: number): void {
  if (size > MAX.seats) throw new InputError(`A party of ${size} is more than the ${MAX.seats} that a table can seat.`);
}

export function unnamedPeople(count: number, like: Omit<Person, "name">): Person[] {
  checkPartySize(count);
  return Array.from({ length: Math.max(0, count) }, () => ({ ...like }));
}

/** A companion's column may hold names, a number, or yes and no. `named` are those whom numbered columns gave. */
function companionsIn(
  { slot: { kind }, cells }: RowCells["companions"][number],
  named: number,
  remark: Remarker,
): Person[] {
  const texts = textsOf(cells, "name").filter((text) => !saysNothing(text));
  const numberIn = (text: string): number | undefined =>
    countIn(text) ??
    (yesOrNo(text) === undefined
      ? /^(allowed|invited|maybe)$/i.test(text)
        ? 1
        : /^not /i.test(text)
          ? 0
          : undefined
      : Number(yesOrNo(text)));
  const nameCells = cells.filter(
    ({ field, text }) => field !== "name" || (texts.includes(text) && numberIn(text) === undefined),
  );
  const typed = textsOf(nameCells, "name").map((text) => text.replace(/^yes\b[\s,:(–-]*([^)]*)\)?/i, "$1"));
  // "Mila, Otto" under Children are two people, not a surname and a first name.
  const text = typed.join(" & ").replace(kind === "Child" ? /[,\n]/g : /\n/g, " & ");
  const naming = namingIn([{ field: "name", heading: "", text }, ...nameCells]);
  const all = [...cells, ...naming.asides.map(cellOfAside)];
  const like = { kind, details: detailsIn(all, remark), answer: answerIn(all, remark) };
  const wanted = Math.max(0, ...texts.map((each) => numberIn(each) ?? 0)) - naming.names.length - named;
  return [...naming.names.map((name) => ({ ...like, name })), ...unnamedPeople(Math.max(naming.unnamed, wanted), like)];
}

function totalIn(cells: Cell[], children: number, remark: Remarker): number | undefined {
  const [count, adults] = [textOf(cells, "count"), textOf(cells, "adults")];
  const unread = [count, adults].find((text) => !saysNothing(text) && countIn(text) === undefined);
  if (unread) remark(`${quoted(unread)} is not a number of people, so only those named were counted.`);
  const [grown, replied] = [countIn(adults), countIn(textOf(cells, "rsvp")) ?? 0];
  return replied > 1 ? replied : (countIn(count) ?? (grown === undefined ? undefined : grown + children));
}

/** A row's reply holds for all on it who give none of their own. An unnamed guest never comes without the host. */
export function householdIn({ main, companions }: RowCells, surnameFirst: boolean, remark: Remarker): Household {
  const naming = namingIn(main, surnameFirst);
  const cells = [...main, ...naming.asides.map(cellOfAside)];
  const details = detailsIn(cells, remark);
  const answer = answerIn(cells, remark);
  const shared = filled({ tags: details.tags });
  // Nothing says whose allergy it is when one cell names two people, so both are given it.
  const sharing = { ...shared, ...filled({ diet: details.diet, meal: details.meal }) };
  const people: Person[] = [
    ...naming.names.map((name) => ({ name, kind: "Guest" as const, details: sharing, answer })),
    ...unnamedPeople(naming.unnamed, { kind: "Guest", details: shared, answer }),
  ];
  if (people[0]) people[0].details = details;

  const brought: Person[] = [];
  for (const companion of companions.toSorted((a, b) => b.slot.number - a.slot.number)) {
    const { kind, number } = companion.slot;
    const already = number > 0 ? 0 : [...people.slice(1), ...brought].filter((person) => person.kind === kind).length;
    brought.unshift(...companionsIn(companion, already, remark));
  }
  for (const person of brought.toSorted((a, b) => Number(a.kind === "Child") - Number(b.kind === "Child"))) {
    const follows = !person.answer || (!person.name && answer?.reply === "declined");
    people.push({ ...person, details: { ...shared, ...person.details }, answer: follows ? answer : person.answer });
  }

  const hasOwnColumns = companions.some(({ cells }) => cells.some(({ field }) => field === "diet"));
  if (people.length > 1 && (details.wheelchair || (details.diet && !hasOwnColumns))) {
    remark(
      `It is for ${counted(people.length, "person", "people")}. Check whose ${details.wheelchair ? "wheelchair" : "diet"} it gives.`,
    );
  }
  const children = people.filter(({ kind }) => kind === "Child").length;
  const total = totalIn(cells, children, remark) ?? naming.total;
  checkPartySize(total ?? people.length);
  return { people, total };
}
