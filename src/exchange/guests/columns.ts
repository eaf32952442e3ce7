import { countIn, fold, holding, isEmail, mostly, yesOrNo } from "../sheets/cells.ts";
import type { Column, Row, Vocabulary } from "../sheets/table.ts";
import { type GuestField, isGuestField } from "./fields.ts";
import { type Meaning, meaningOf, slotOf, wordsOf } from "./headings.ts";
import { CAMP, DIET, mentionsWheelchair, replyIn } from "./words.ts";

type GuestColumn = Column<GuestField>;

/** More people than this seldom fit at one table. */
export const LARGEST_HOUSEHOLD = 12;

const isCount = (cell: string): boolean => countIn(cell) !== undefined;
const isYesOrNo = (cell: string): boolean => yesOrNo(cell) !== undefined;
const isWordedReply = (cell: string): boolean => !isCount(cell) && fold(cell) !== "" && replyIn(cell) !== undefined;
const couldBeName = (cell: string): boolean =>
  /\p{L}/u.test(cell) && !isEmail(cell) && yesOrNo(cell) === undefined && !/\d{3}/.test(cell);

/** A column called "Party" or "Group" may hold households, their sizes, or camps such as "Bride's friends". */
function groupField({ values, heading }: GuestColumn): GuestField {
  if (values.length > 0 && values.every(isCount)) {
    const numbers = values.map((value) => countIn(value) ?? 0);
    const rising = numbers.every((number, index) => index === 0 || number >= numbers[index - 1]);
    if (
      (!rising || /^party of/i.test(values[0])) &&
      wordsOf(heading) === "party" &&
      Math.max(...numbers) <= LARGEST_HOUSEHOLD
    )
      return "count";
  } else if (mostly(values, isYesOrNo)) return "tag";
  if (wordsOf(heading) === "party") return mostly(values, (value) => CAMP.test(fold(value))) ? "tag" : "party";
  const sizes = new Map<string, number>();
  for (const value of values.map(fold)) sizes.set(value, (sizes.get(value) ?? 0) + 1);
  return [...sizes].some(([value, size]) => size > LARGEST_HOUSEHOLD || CAMP.test(value)) ? "tag" : "party";
}

/** With no heading to go by. */
function fieldByCells({ values }: GuestColumn): GuestField | undefined {
  if (mostly(values, isEmail)) return "email";
  if (mostly(values, mentionsWheelchair)) return "needs";
  if (mostly(values, (value) => DIET.test(fold(value)))) return "diet";
  return mostly(values, isWordedReply) ? "rsvp" : undefined;
}

function fieldOf(column: GuestColumn, meaning: Meaning | undefined): GuestField | undefined {
  const { heading, values } = column;
  if (!heading) return fieldByCells(column);
  if (meaning === "group") return groupField(column);
  if (meaning === "guests") return mostly(values, isCount) ? "count" : "name";
  if (meaning === "status" && mostly(values, isWordedReply)) return "rsvp";
  // Some exports head each event's replies with its name alone.
  if (!meaning && mostly(values, (value) => isWordedReply(value) && !isYesOrNo(value))) return "rsvp";
  if (meaning === "status") return wordsOf(heading) === "dinner" ? "meal" : undefined;
  // A tick under "Child" says what the guest is, and brings nobody.
  if (
    meaning === "companion-name" &&
    slotOf(heading).kind === "Child" &&
    mostly(values, (value) => isYesOrNo(value) && !isCount(value))
  )
    return "tag";
  // Numbers that only count the rows change whenever a row is added.
  if (meaning === "key" && values.length > 0 && values.every((value, index) => value === `${index + 1}`))
    return undefined;
  if (meaning === "count" && values.length > 0 && !values.some(isCount)) return undefined;
  if (meaning === "email" && values.length > 0 && !values.some((value) => value.includes("@"))) return undefined;
  if (meaning === "meal" && mostly(values, isYesOrNo)) return "tag";
  return meaning && isGuestField(meaning) ? meaning : undefined;
}

const SINGLE = new Set<GuestField | undefined>([
  "name",
  "first",
  "last",
  "party",
  "email",
  "rsvp",
  "count",
  "table",
  "seat",
  "key",
  "id",
  "booking",
]);

const SIDE_EVENT = holding("rehearsal|brunch|welcome|shower|after ?party|shuttle|bus|hotel|(?<!wedding )breakfast");

/** Of two columns for one field, the better. A seating plan is for the main meal, and for who comes, not who paid. */
const PREFERENCES: [RegExp, number][] = [
  [holding("buyer|purchaser|billing|order|payment"), -8],
  [holding("reception|wedding breakfast"), 4],
  [holding("wedding|dinner|gala|banquet"), 2],
  [holding("rsvp|attending|attendee|confirmed|id"), 1],
];

function meritOf({ heading, values, field }: GuestColumn): number {
  const words = wordsOf(heading);
  const merit = PREFERENCES.reduce((sum, [pattern, worth]) => sum + (pattern.test(words) ? worth : 0), 0);
  if (field === "rsvp" && mostly(values, (value) => !replyIn(value))) return merit - 10;
  return merit - (values.length === 0 ? 5 : 0) - (meaningOf(heading) ? 0 : 3);
}

function withoutRivals(columns: GuestColumn[]): GuestColumn[] {
  const best = new Map<GuestField | undefined, GuestColumn>();
  for (const column of columns.filter(({ field }) => SINGLE.has(field))) {
    const rival = best.get(column.field);
    if (!rival || meritOf(column) > meritOf(rival)) best.set(column.field, column);
  }
  return columns.map((column) => {
    const winner = best.get(column.field) ?? column;
    if (winner === column) return column;
    return { ...column, field: undefined, reason: `Column ${winner.letter} is read in its place.` };
  });
}

/** Someone who misses the brunch still needs a seat at dinner. */
function skipSideEvents(columns: GuestColumn[]): void {
  for (const column of columns) {
    if ((column.field === "rsvp" || column.field === "meal") && SIDE_EVENT.test(wordsOf(column.heading))) {
      Object.assign(column, { field: undefined, reason: "It seems to be for another event than the main meal." });
    }
  }
}

/** "Guest first name" beside "First name" is a companion's, and so is "Guest meal" beside "Meal". */
function settleCompanions(columns: GuestColumn[]): void {
  const plain = new Set(
    columns.filter(({ heading }) => !/guest|buyer|purchaser|billing/i.test(heading)).map(({ field }) => field),
  );
  const twins = columns.filter(
    ({ field, heading }) => field !== "name" && /^guests? /.test(wordsOf(heading)) && plain.has(field),
  );
  if (!twins.some(({ field }) => field === "first") && !columns.some(({ field }) => field === "companion-name")) return;
  for (const column of twins) {
    const field = `companion-${column.field}`;
    if (isGuestField(field)) column.field = field;
  }
}

/** "Name" beside "Surname" is a first name, and beside "Vorname" a last one. "Guest" beside a name is a companion. */
function settleNames(columns: GuestColumn[]): void {
  const having = (field: GuestField): GuestColumn[] => columns.filter((column) => column.field === field);
  const named = [...having("name"), ...having("first")];
  for (const column of having("name")) {
    const isGuest = /^guests?( names?)?$/.test(wordsOf(column.heading));
    const other = named.find((each) => each !== column && each.field !== "companion-name");
    if (isGuest && other && column.values.join() !== other.values.join() && !spellsOut(column, other)) {
      column.field = "companion-name";
    }
  }
  const [[name], [first], [last]] = [having("name"), having("first"), having("last")];
  if (name && !first !== !last && !spellsOut(name, first ?? last)) name.field = first ? "last" : "first";
  if (name || first || last) return;

  const unknown = columns.filter(
    ({ field, reason, heading, values }) => !field && !reason && !meaningOf(heading) && mostly(values, couldBeName),
  );
  const [one, two] = unknown;
  const single = ({ values }: GuestColumn): boolean => mostly(values, (value) => !value.includes(" "));
  if (two && single(one) && single(two) && !one.heading) [one.field, two.field] = ["first", "last"];
  else {
    const names = unknown.find((column) => !single(column)) ?? one ?? having("party")[0];
    if (names) names.field = "name";
  }
}

/** Whether full names hold the parts that another column gives. */
function spellsOut(full: GuestColumn, part: GuestColumn): boolean {
  const words = new Set(full.values.flatMap((value) => fold(value).split(" ")));
  return (
    mostly(full.values, (value) => /[ ,]/.test(value)) &&
    mostly(part.values, (value) => words.has(fold(value).split(" ")[0]))
  );
}

/** "Guests" counts the whole party, unless someone who is coming has 0: then it counts those they bring. */
function settleCount(columns: GuestColumn[], rows: Row[]): void {
  const count = columns.findIndex(({ field, heading }) => field === "count" && meaningOf(heading) === "guests");
  if (count < 0 || /attending|coming/.test(wordsOf(columns[count].heading))) return;
  const reply = columns.findIndex(({ field }) => field === "rsvp");
  const comesAlone = ({ cells }: Row): boolean =>
    countIn(cells[count] ?? "") === 0 && (reply < 0 || replyIn(cells[reply] ?? "") === "attending");
  if (rows.some(comesAlone)) columns[count].field = "companion-name";
}

function reasonToSkip({ heading, values }: GuestColumn): string {
  if (values.length === 0) return "It is empty.";
  if (!heading) return "It has no heading.";
  return meaningOf(heading) ? "A seating plan does not need it." : "Its heading is not one that Floorproof knows.";
}

const NAMING = new Set<Meaning | undefined>(["name", "first", "last"]);

function weigh(cell: string): number {
  const meaning = cell.length < 200 && !isEmail(cell) ? meaningOf(cell) : undefined;
  if (NAMING.has(meaning)) return 3;
  // These words are as likely in a guest's own row, or in a title.
  if (!meaning || meaning === "status" || meaning === "unneeded" || meaning.startsWith("companion")) return 0;
  if (meaning === "guests") return 2;
  return DIET.test(fold(cell)) || isWordedReply(cell) || mentionsWheelchair(cell) || /\d/.test(cell) ? 0 : 1;
}

function guess(blank: GuestColumn[], rows: Row[]): GuestColumn[] {
  const meanings = blank.map(({ heading }) => meaningOf(heading));
  const isOwnList = meanings.includes("id");
  const columns = blank.map((column, index) => {
    const meaning = meanings[index];
    return { ...column, field: isOwnList && meaning && isGuestField(meaning) ? meaning : fieldOf(column, meaning) };
  });
  if (columns.length === 1 && !columns[0].heading) columns[0].field = undefined;
  skipSideEvents(columns);
  settleNames(columns);
  settleCompanions(columns);
  const settled = withoutRivals(columns);
  settleCount(settled, rows);
  return settled.map((column) =>
    column.field || column.reason ? column : { ...column, reason: reasonToSkip(column) },
  );
}

export const guestVocabulary: Vocabulary<GuestField> = { weigh, guess };
