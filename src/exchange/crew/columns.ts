import type { Plan } from "../../plan/plan.ts";
import { meaningOf, wordsOf } from "../guests/headings.ts";
import { fold, holding, isEmail, mostly, wholly, yesOrNo } from "../sheets/cells.ts";
import type { Column, Vocabulary } from "../sheets/table.ts";
import { certificateNamedBy } from "./certificates.ts";
import type { CrewField } from "./fields.ts";
import { WEEKDAY } from "./weekly.ts";

type CrewColumn = Column<CrewField>;
type Meaning = CrewField | "unneeded";

const STAFF = /^(?:staff|crew|worker|team|volunteer|employee)s?(?: member)?(?: |$)/;

/** The first that fits is taken. */
const MEANINGS: [Meaning, RegExp][] = [
  ["status", wholly("((employment|work|job|current) )?status|(is |still |currently )?(active|employed)|current")],
  [
    "left",
    wholly(
      "(has |date )?left( on)?|leaver|inactive|(leaving|leavers?|termination) date|date of leaving|last (working )?day",
    ),
  ],
  [
    "unneeded",
    holding(
      "phone|mobile|tel|(?<!mail )address|postcode|emergency|next of kin|manager|^(payroll |ni )?(id|number|no)$|(start|hire|end) date|issued?|obtained|completed|salary|^annual pay|yearly|monthly|per (year|annum|month|day|shift)|daily|(day|overtime|holiday|weekend) (rate|pay)|allowance|entitlement|balance|remaining|worked|total",
    ),
  ],
  ["email", holding("e ?mail")],
  ["day", wholly(`(availab\\w+ )?${WEEKDAY}( availab\\w+| hours)?`)],
  ["under18", holding("under ?18s?|u ?18|minors?|young (worker|person)")],
  ["adult", holding("over ?18|18 (or|and) (over|older)|adult")],
  ["age", wholly("age|dob|d o b|date of birth|birth ?(date|day)|born")],
  ["payRate", holding("pay|rate|wages?|hourly|per hour|stundenlohn")],
  ["maxHours", holding("max|maximum|most hours|hours? (limit|cap)")],
  ["avoids", holding("avoids?|dislikes?|rather not|prefers? not")],
  ["unneeded", holding("preferred (name|pronouns?)")],
  ["prefers", holding("prefers?|preferred|preferences?")],
  ["unavailable", holding("unavailab\\w+|not available|(cannot|cant) work|days? off")],
  ["timeOff", holding("time ?off|leave|holidays?|vacations?|pto|absences?|away|dates off|booked off|urlaub")],
  ["available", holding("availab\\w+|can work|working days|^days$")],
  ["contractedHours", holding("hours|hrs|^contracted$|wochenstunden")],
  ["expiry", wholly("(cert\\w* |qualification |licen[cs]e )?(exp|expir\\w+|valid (until|to)|renewal)( date| on)?")],
  [
    "certificates",
    wholly("(cert\\w*|qualifications?|quals|licen[cs]es?|training|tickets)( held| (and |with )?expir\\w+)?"),
  ],
  [
    "roles",
    wholly("((job|main|primary|second|secondary|other) )?(roles?|positions?)( \\d)?|jobs?|job title|skills|works as"),
  ],
  [
    "certificate",
    holding("exp|expir\\w+|valid until|cert\\w*|licen[cs]e|key ?holder|first aid\\w*|dbs|cpr|hygiene|sia"),
  ],
  ["notes", holding("notes?|comments?|remarks?")],
];

function meaningIn(heading: string): Meaning | undefined {
  if (heading.length > 200 || isEmail(heading)) return undefined;
  // A hint in brackets, as in "Availability (days and hours)", is no part of the meaning, unless it is a period of pay.
  const hintless = heading.replace(/\((?!s\)|max|per |monthly|yearly)[^()]*\)/gi, "");
  const words = wordsOf(hintless.replace(/< ?18/, "under 18").replace(/18 ?\+/, "over 18"));
  const own = words.replace(STAFF, "");
  const naming = words && meaningOf(own || "name");
  if (naming === "name" || naming === "first" || naming === "last") return naming;
  if (/^(employee|person|people)s?$/.test(words)) return "name";
  return MEANINGS.find(([, pattern]) => pattern.test(own))?.[0];
}

/** The roles and certificates that a plan speaks of, by their folded names, as it spells them. */
export function termsOf({
  shifts = [],
  workers = [],
  rota,
}: Partial<Plan>): Record<"roles" | "certificates", Map<string, string>> {
  const spellings = (names: string[]): Map<string, string> => new Map(names.map((name) => [fold(name), name]));
  return {
    roles: spellings([...workers.flatMap(({ roles }) => roles), ...shifts.map(({ role }) => role)]),
    certificates: spellings([
      ...workers.flatMap(({ certificates = [] }) => certificates.map(({ name }) => name)),
      ...(rota?.cover ?? []).map(({ holding }) => holding),
      ...shifts.flatMap(({ certificates = [] }) => certificates),
    ]),
  };
}

/** Several columns may hold each of the others. */
const SINGLE = new Set<CrewField>(["name", "first", "last", "email", "contractedHours", "maxHours", "payRate", "age"]);

function reasonToSkip({ heading, values }: CrewColumn): string {
  if (values.length === 0) return "It is empty.";
  if (!heading) return "It has no heading.";
  return meaningIn(heading) ? "A rota does not need it." : "Its heading is not one that Floorproof knows.";
}

/** "Name" beside "Surname" is a first name. With no heading to go by, the first column of words holds the names. */
function settleNames(columns: CrewColumn[]): void {
  const [name, first, last] = ["name", "first", "last"].map((wanted) => columns.find(({ field }) => field === wanted));
  if (name && last && !first && !mostly(name.values, (value) => value.includes(" "))) name.field = "first";
  if (name || first || last) return;
  const names = columns.find(
    ({ field, heading, values }) => !field && !meaningIn(heading) && mostly(values, (value) => /^\D+$/.test(value)),
  );
  if (names) names.field = "name";
}

/** A column headed with one of the plan's own roles or certificates says who has it. */
export function crewVocabulary(plan: Partial<Plan>): Vocabulary<CrewField> {
  const { roles, certificates } = termsOf(plan);
  const fieldOf = ({ heading, values }: CrewColumn): CrewField | undefined => {
    if (!heading) return mostly(values, isEmail) ? "email" : undefined;
    if (roles.has(fold(heading)) && mostly(values, (value) => yesOrNo(value) !== undefined)) return "role";
    if (certificates.has(fold(certificateNamedBy(heading)))) return "certificate";
    const meaning = meaningIn(heading);
    return meaning === "unneeded" ? undefined : meaning;
  };
  return {
    weigh(cell): number {
      const meaning = meaningIn(cell);
      if (meaning === "name" || meaning === "first" || meaning === "last") return 3;
      // These words are as likely in someone's own row.
      return !meaning || meaning === "unneeded" || meaning === "certificate" || meaning === "day" ? 0 : 1;
    },
    guess(blank): CrewColumn[] {
      const columns = blank.map((column) => ({ ...column, field: fieldOf(column) }));
      settleNames(columns);
      return columns.map((column) => {
        const { field } = column;
        if (!field) return { ...column, reason: reasonToSkip(column) };
        const rival = SINGLE.has(field) && columns.find((other) => other.field === field && other.values.length > 0);
        if (!rival || rival === column) return column;
        return { ...column, field: undefined, reason: `Column ${rival.letter} is read in its place.` };
      });
    },
  };
}
