import { fold, isEmail, oneLine, wholly } from "../sheets/cells.ts";
import { DIET, mentionsWheelchair, replyIn } from "./words.ts";

/** Who a cell names, as people type it: "Tom & Ann Reyes", "Reyes, Tom", "Noor Haddad +1 (vegan)". */
export interface Naming {
  names: string[];
  /** How many more it brings without a name. */
  unnamed: number;
  /** The size of the party, if given, as in "The Okoros (4)". */
  total?: number;
  /** Whatever else was typed beside the names. */
  asides: string[];
}

const UNNAMED = wholly(
  "(and |a |his |her |their |unnamed |unknown |additional )?(guest|plus (one|1)|partner|spouse|wife|husband|companion|date|friend|child|kid|baby|begleitung|gast|invitee?|acompanante)( \\d+| name| tb[acd])?|tb[acd]( tb[acd])?|unknown|info requested( info requested)?|guest guest",
);

/** Whether a name only holds a place, as "Guest", "+1" and "TBC" do. */
const isUnnamed = (name: string): boolean => UNNAMED.test(fold(name)) || /^(\+ ?1|\?+)$/.test(name);

/** The name of the `number`th unnamed person whom a host brings, from 1. */
export const standInName = (kind: string, number: number, host: string): string =>
  `${kind}${number > 1 ? ` ${number}` : ""} of ${host}`;

export const isStandIn = (name: string): boolean => /^(Guest|Child)( \d+)? of ./.test(name);

const TITLE = wholly("mr|mrs|ms|miss|mx|dr|prof|rev|sir|lady|lord|herr|frau|m|mme|sr|sra");
const SUFFIX = wholly("jr|sr|jnr|snr|ii|iii|iv|ph ?d|m ?d|esq|[moc]be|kc|qc|cpa|rn|dds|mba");
const PARTICLE = wholly("van|von|de|der|den|del|della|di|da|dos|du|la|le|al|el|bin|st|ter|ten");
const COMPANY = /\b(ltd|llc|llp|inc|plc|gmbh|co|sons|associates|partners)\.?$/i;
const AND = / (?:and|und|et|\+|\/) | ?(?:&(?!\w+;)|(?<!&\w{1,8});) ?/i;
const HOUSEHOLD = /^(the .+s|.*\b(family|household|familie|famille|familia)\b.*)$/i;
const NUMBER_WORDS = ["one", "two", "three", "four", "five", "six"];
const BRINGS =
  /(?:\+|\bplus |(?:\band |, ?)(?=\w+ (?:guests?|kids?|child(?:ren)?)\b)|& (?=\d)) ?(\d{1,3}|one|two|three|four|five|six)\b(?: (?:guests?|kids?|child(?:ren)?|others?|more))?/gi;

export const isHousehold = (name: string): boolean => HOUSEHOLD.test(name);

const wordsIn = (name: string): string[] => name.split(" ").filter((word) => word && !TITLE.test(fold(word)));

/** Without titles, initials or particles. */
const fullWordsIn = (name: string): number =>
  wordsIn(name).filter((word) => fold(word).length > 1 && !PARTICLE.test(fold(word))).length;

function surnameOf(name: string): string {
  const words = wordsIn(name).filter((word) => !SUFFIX.test(fold(word)));
  const particle = words.findIndex((word, index) => index > 0 && PARTICLE.test(fold(word)));
  return words.length > 1 || TITLE.test(fold(name.split(" ")[0])) ? words.slice(particle).join(" ") : "";
}

/** A name as an index files it, with no title. Someone's unnamed guest comes straight after them. */
export function filingName(name: string, surnameFirst: boolean): string {
  const host = oneLine(isStandIn(name) ? name.replace(/^.*? of /, "") : name);
  const bare = host.replace(/\(.*?\)|["“”]/g, "").trim();
  const words = wordsIn(bare).join(" ") || host;
  const [first, ...rest] = bare.split(", ");
  const isFiled = rest.length > 0 && !SUFFIX.test(fold(rest[0]));
  return `${surnameFirst && !isFiled ? surnameOf(first) : ""} ${words} ${isStandIn(name) ? name : ""}`.trim();
}

/** A short remark, as opposed to a name that happens to hold a word such as "Going". */
const isAside = (part: string): boolean =>
  isEmail(part) ||
  mentionsWheelchair(part) ||
  DIET.test(fold(part)) ||
  (replyIn(part) !== undefined && fold(part).length > 1 && !/^\p{Lu}\p{Ll}+ \p{Lu}/u.test(part));

/** Takes everything that is not a name out of the text. */
function peel(text: string, dashEndsName = true): Omit<Naming, "names"> & { rest: string } {
  const found: Omit<Naming, "names"> = { unnamed: 0, asides: [] };
  const take = (keep: (value: string) => unknown) => (_match: string, value: string) => {
    keep(value.trim());
    return " ";
  };
  const aside = take((value) => value && found.asides.push(value));
  const line = oneLine(text)
    .replace(/^(?:\d{1,5}[.)]|[-–*•·]|\[[ x]?\]) ?(?=\p{L})/u, "")
    .replace(/<([^<> ]+@[^<> ]+)>/g, aside)
    .replace(/ [-–—] (?=\+|plus )/i, " ")
    .replace(/ [-–—] (.*)$/, (match, value) => (dashEndsName || isAside(value) ? aside(match, value) : match))
    .replace(
      BRINGS,
      take((value) => (found.unnamed += Number(value) || NUMBER_WORDS.indexOf(value.toLowerCase()) + 1)),
    )
    .replace(
      /(?: x ?|\((?:party of |x)?|,? party of )(\d{1,3})(?: people| guests)?\)? *$/i,
      take((value) => (found.total = Number(value))),
    )
    .replace(/\(((?:and|&|\+|with) [^()]+)\)/gi, (_match, value) => value.replace(/^\S+/, " &"))
    .replace(/[([]([^()[\]]*)[)\]](?= *(?:$|[(&,]|and ))/g, aside);
  return { ...found, rest: oneLine(line).replace(/^"(.*)"$/, "$1") };
}

/** The people between commas. "Reyes, Tom" is one person, and so is "Tom Reyes, Jr". */
function splitAtCommas(text: string, surnameFirst: boolean, asides: string[]): string[] {
  const parts: string[] = [];
  for (const part of text
    .split(/[,，、]/)
    .map(oneLine)
    .filter(Boolean)) {
    if (parts.length > 0 && (SUFFIX.test(fold(part)) || COMPANY.test(part.replace(/ .*/, ""))))
      parts.push(`${parts.pop()}, ${part}`);
    else if (parts.length > 0 && isAside(part)) asides.push(part);
    else parts.push(part);
  }
  if (parts.length > 1 && parts.some((part) => /\d/.test(part))) return [parts.join(", ")];
  if (parts.length !== 2 || isUnnamed(parts[1])) return parts.flatMap(splitAtAnd);
  const [surname, given] = [parts[0], splitAtAnd(parts[1])];
  const isList =
    given.length > 1 ? fullWordsIn(given[given.length - 1]) > 1 : fullWordsIn(surname) > 1 && fullWordsIn(given[0]) > 1;
  if (isList && !surnameFirst) return parts.flatMap(splitAtAnd);
  // "Ann Lee, Treasurer" and "García López, María" look alike, so either is left as typed.
  if (!surnameFirst && given.length === 1 && fullWordsIn(surname) > 1) return [parts.join(", ")];
  return given.map((name) => (isUnnamed(name) ? name : `${name} ${surname}`));
}

const splitAtAnd = (text: string): string[] =>
  COMPANY.test(text)
    ? [text]
    : text
        .replace(/^(and|&) /i, "")
        .split(AND)
        .map(oneLine)
        .filter(Boolean);

/** "Tom & Ann Reyes" share a surname, and "Mr & Mrs Tom Reyes" are Mr Tom Reyes and Mrs Reyes. */
function shareSurname(names: string[]): string[] {
  const last = names.at(-1) ?? "";
  const surname = surnameOf(last);
  if (names.length < 2 || !surname) return names;
  if (names.length === 2 && wordsIn(names[0]).length === 0 && wordsIn(last).length > 1) {
    return [`${names[0]} ${wordsIn(last).join(" ")}`, `${last.split(" ")[0]} ${surname}`];
  }
  return names.map((name) => (name !== last && wordsIn(name).length < 2 ? `${name} ${surname}` : name));
}

function namingOf(parts: string[], found: Omit<Naming, "names">, complete: (names: string[]) => string[]): Naming {
  const isKin = (part: string): boolean => parts.length > 1 && /^(family|kids|children)$/i.test(part);
  const names = parts.filter((part) => !isUnnamed(part) && !isKin(part));
  const { unnamed, total, asides } = found;
  return {
    names: complete(names).filter((name) => /[\p{L}\p{N}]/u.test(name)),
    unnamed: unnamed + parts.filter(isUnnamed).length,
    total,
    asides: [...asides, ...parts.filter(isKin).map((part) => `and ${part}`)],
  };
}

/** `surnameFirst` says that the column is written "Reyes, Tom" throughout. */
export function readFullName(cell: string, surnameFirst = false): Naming {
  const lines = cell.split("\n");
  const found = peel(
    lines.length > 1 && lines.every((line) => /\p{Lu}\S* \p{Lu}/u.test(line)) ? lines.join("; ") : cell,
  );
  return namingOf(splitAtCommas(found.rest, surnameFirst, found.asides), found, shareSurname);
}

const HAN = /^[\p{sc=Han}\p{sc=Hangul}]+$/u;

/** From separate columns. `last` holds any middle name and suffix too. */
export function readNameParts(first: string, last: string): Naming {
  if (!first || !last) return readFullName(first || last);
  if (isUnnamed(`${first} ${last}`)) return { names: [], unnamed: 1, asides: [] };
  const [given, family] = [peel(first, false), peel(last, false)];
  const found = { ...given, unnamed: given.unnamed + family.unnamed, asides: [...given.asides, ...family.asides] };
  const parts = splitAtAnd(given.rest).length > 1 ? splitAtAnd(given.rest.replaceAll(",", "&")) : [given.rest];
  const [surname = "", ...more] = splitAtAnd(family.rest);
  found.unnamed += more.filter(isUnnamed).length;
  const others = more.filter((part) => !isUnnamed(part));
  const surnames = others.length === parts.length - 1 ? [surname, ...others] : [[surname, ...others].join(" & ")];
  return namingOf(parts, found, (names) =>
    names.map((name, index) => {
      const own = surnames[index] ?? surnames[0];
      return HAN.test(name + own) ? own + name : oneLine(`${name} ${own}`);
    }),
  );
}
