import { fold, holding, wholly } from "../sheets/cells.ts";
import { type GuestField, isGuestField, TAG_PREFIX } from "./fields.ts";
import { DIET, WHEELCHAIR } from "./words.ts";

/** What a heading may mean. Those that are not fields are settled by the cells under them. */
export type Meaning = GuestField | "group" | "guests" | "status" | "unneeded";

/** A heading's words: "firstName" and "FIRST_NAME*" both give "first name", and "+1" gives "plus one". */
export const wordsOf = (heading: string): string =>
  fold(
    heading
      .replace(/['’]/g, "")
      .replace(/(?<=\p{Ll}{2})(?=\p{Lu}\p{Ll}|ID\b|\d)/gu, " ")
      .replace(/(\+|\bplus) ?(1|one)s?\b/gi, " plus one ")
      .replace(/\(s\)/gi, "s")
      .replaceAll("#", " number "),
  );

const WHO =
  "(?:(?:primary|main|lead) )?(?:guests?|attendees?|invitees?|participants?|delegates?|registrants?|persons?|students?|pupils?|employees?|members?|contacts?|ticket holders?|your)";
const own = (alternatives: string): RegExp =>
  wholly(`(?:${WHO} )?(?:${alternatives})(?: of (?:the )?${WHO})?(?: required| optional)?`);
const NUMBER = "(?:id|number|no|nr|code|ref|reference)";
const HOW_MANY = "(?:number|no|num|total|count|how many)(?: of| in)?";

/** The first that fits is taken. */
const MEANINGS: [Meaning, RegExp][] = [
  ["id", wholly("floorproof id")],
  ["first", own("first|(first|given|fore|christian|f) ?names?|vorname|prenoms?|voornaam|fornamn|imie|имя|名")],
  ["middle", own("middle( names?| initial)?|tussenvoegsel")],
  [
    "last",
    own(
      "last|(last|family|sur|second|l) ?names?|nachname|familienname|nom de famille|apellidos?|cognome|sobrenome|achternaam|efternamn|nazwisko|фамилия|姓",
    ),
  ],
  ["suffix", own("suffix")],
  [
    "name",
    own(
      "(full|display|complete)? ?names?|first (name )?(and )?last name|name (and )?surname|name (first last|last first)|who|what is your (full )?name|vor und nachname|gast|gaste|nom|nom complet|nom (et )?prenom|nombre|nombre completo|nombre y apellidos?|invitad[oa]s?|nome|nome completo|naam|namn|navn|imie i nazwisko|фио|姓名|名前|氏名|이름",
    ),
  ],
  [
    "count",
    wholly(
      `(party|group|household|family) (size|count|of)|(guest|head|seat|ticket|attendee) ?count|(ticket )?(quantity|qty)|pax|covers|seats|tickets|places|size|count|${HOW_MANY} (your |the )?(party|people|persons|seats|tickets|attendees|attending|coming|confirmed|invited|definitely invited)( .*)?|total guests|anzahl( personen)?|personen|personas|nombre de personnes`,
    ),
  ],
  ["adults", wholly(`(${HOW_MANY} )?adults|erwachsene|adultes|adultos`)],
  ["guests", wholly(`${WHO}|people|invites?|${HOW_MANY} guests( .*)?`)],
  ["booking", wholly(`(order|booking|reservation|transaction) ${NUMBER}`)],
  [
    "party",
    wholly(
      `(party|household|family|invitation|invite) ${NUMBER}|(party|household|invitation) name|household|couple|invitation|name on (invitation|envelope)|haushalt|foyer|hogar|huishouden`,
    ),
  ],
  ["group", wholly(`party|family|groups?( name| ${NUMBER})?|familie|famille|familia|famiglia|gruppe|groupe|grupo`)],
  ["table", wholly(`(assigned )?table( name| assignment| ${NUMBER})?|tisch|mesa|tavolo|tafel`)],
  ["seat", wholly(`seat( ${NUMBER})?`)],
  [
    "key",
    wholly(
      `(${WHO}|ticket|registration|confirmation|badge|unique|record|api) ${NUMBER}|id|uuid|barcode( number)?|reference`,
    ),
  ],
  ["tag", holding("(wedding|bridal) party")],
  ["wheelchair", WHEELCHAIR],
  [
    "diet",
    holding(
      "diet\\w*|allerg\\w+|intoleranc\\w+|(food|meal) (restrictions?|requirements?)|^restrictions|ernahrung|unvertraglichkeit\\w*|regime|alergias?|dieet\\w*",
    ),
  ],
  [
    "unneeded",
    holding(
      "date|time|timestamp|at$|sent|received|access (code|level|type)|deadline|link|url|gifts?|thank you|phone|mobile|tel|street|city|zip|postal|postcode|(?<!mail )address|price|fees?|paid|payment|currency|tax|opt in|consent|^title$|salutation|prefix",
    ),
  ],
  ["email", holding("e ?mail|^mail$|courriel|correo")],
  [
    "needs",
    holding(
      "access\\w*|mobility|disabilit\\w+|special (needs|requirements|assistance)|^(other )?needs$|assistance|high ?chair|barrierefrei\\w*",
    ),
  ],
  [
    "notes",
    holding(
      "notes?|comments?|remarks?|^message$|special requests?|notiz\\w*|bemerkung\\w*|anmerkung\\w*|remarques?|notas|opmerking\\w*",
    ),
  ],
  [
    "meal",
    holding(
      "meals?|entrees?|menu|main course|^mains?$|(dinner|food|dish) (choice|selection|option|preference)|^food$|essen|repas|plat|comida",
    ),
  ],
  ["diet", DIET],
  ["declined", wholly("declined?|regrets?|cancell?ed|refunded|not (attending|coming)|abgesagt")],
  [
    "rsvp",
    holding(
      "rsvps?|r s v p|attend|attending|attendance|^coming$|you coming|^going$|^reply$|^response$|^accepted$|^confirmed$|(attendee|guest|approval|registration|response|invitation) status|zusage|antwort|ruckmeldung|teilnahme|kommt|reponse|presence|asistencia|asiste|confirmacion|respuesta|aanwezig",
    ),
  ],
  ["status", wholly("status|answer|(our )?(wedding )?(reception|wedding|day|dinner)|statut|estado")],
  [
    "tag",
    wholly(
      "company( name)?|organi[sz]ation( name)?|employer|department|dept|team|division|side|bride (or )?groom|relation(ship)?( to .*)?|category|tags?|labels?|role|job title|(ticket|guest|attendee|registration) (type|name|class)|vip|class|grade|house|gender|age group|language|firma|abteilung|societe|entreprise|empresa",
    ),
  ],
];

const COMPANION =
  /(?:^| )(partners?|spouses?|significant other|plus ones?|companions?|(?:additional|extra|other|accompanying) (?:guests?|people|persons?|adults?)|(?:bringing|bring) (?:a )?guests?|(?:guest|adult|attendee|person)(?= [2-9])|second guest|childs?|children|childrens|kids?|begleitung|kinder|conjoint|enfants?|acompanantes?|pareja|ninos)(?: (\d+))?(?: |$)/;

/** Which of the other people on a row a column is about. `number` is 0 if the heading gives none. */
export interface Slot {
  kind: "Guest" | "Child";
  number: number;
}

export function slotOf(heading: string): Slot {
  const words = wordsOf(heading);
  const [, who = "", number = words.match(/ (\d+)$/)?.[1] ?? 0] = words.match(COMPANION) ?? [];
  return { kind: /^(child|kid|kinder|enfant|nino)/.test(who) ? "Child" : "Guest", number: Number(number) };
}

const lookUp = (words: string): Meaning | undefined => MEANINGS.find(([, pattern]) => pattern.test(words))?.[0];

const ONLY_A_COUNT = wholly(
  `|${HOW_MANY}|allowed|invited|y n|yes no|(are|will) you( be)?( bringing| bring)?( a)?|bringing( a)?|has`,
);

function companionMeaning(rest: string): Meaning | undefined {
  const meaning = ONLY_A_COUNT.test(rest) ? "name" : lookUp(rest.replace(/ of( your)?$| \d+$/, ""));
  const field = `companion-${meaning === "count" ? "name" : meaning === "status" ? "rsvp" : meaning}`;
  if (isGuestField(field)) return field;
  return meaning === "unneeded" ? meaning : undefined;
}

export function meaningOf(heading: string): Meaning | undefined {
  if (heading.startsWith(TAG_PREFIX)) return "tag";
  const words = wordsOf(heading).replace(/^(guest|adult|attendee|person) 1( |$)/, "guest$2");
  if (/^((guest|plus one|partner) of|(comes|coming|sits?) with)$/.test(words)) return "host";
  if (COMPANION.test(words)) return companionMeaning(words.replace(COMPANION, " ").trim());
  const [, numbered, number] = words.match(/^(.*name) (\d)$/) ?? [];
  if (numbered) return number === "1" ? lookUp(numbered) : companionMeaning(numbered);
  // A hint in brackets, as in "Name (as on badge)", is no part of the meaning.
  const plain = wordsOf(heading.replace(/[(（].*/s, ""));
  return (
    lookUp(words) ??
    lookUp(plain) ??
    (/^(buyer|purchaser|billing) /.test(words) ? lookUp(words.replace(/^\w+ /, "")) : undefined)
  );
}
