import { countIn, fold, holding, wholly, yesOrNo } from "../sheets/cells.ts";

/** `withdrawn` is anyone else who is not coming: refunded, not invited or on a waiting list. */
export type Reply = "attending" | "maybe" | "declined" | "withdrawn" | "unanswered";

/** In order, because "no response", "not sure" and "not attending" each hold a word of a later one. */
const REPLIES: [Reply, RegExp][] = [
  [
    "unanswered",
    holding(
      "no (response|reply|answer|rsvp|word)|(not|hasnt|havent|didnt|did not) (yet )?(respond|repl|answer|confirm|heard|rsvp|sent|open)\\w*|not yet|pending|awaiting|unanswered|unconfirmed|unknown|tb[acd]|needs ?action|offen|ausstehend|keine antwort|en attente|sans reponse|pendiente|sin respuesta",
    ),
  ],
  [
    "withdrawn",
    holding(
      "(not |un|dis)invited|wait(ing)? ?list(ed)?|cancell?ed|(?<!partially )refunded|transferred|deleted|void(ed)?|rejected|abandoned|withdrawn|storniert|annulee?|cancelad[oa]",
    ),
  ],
  [
    "maybe",
    holding(
      "maybe|tentative(ly)?|not sure|unsure|undecided|probably|possibly|likely|vielleicht|peut etre|quizas?|tal vez|misschien",
    ),
  ],
  [
    "declined",
    holding(
      "declin\\w+|regret\\w*|apologies|unable|unavailable|absente?|no show|(not|cannot|cant|wont|isnt|arent) (be )?(able|attend\\w*|com(e|ing)|going|make|join\\w*|there|available)|abgesagt|absage|kommt nicht|refusee?|ne vien\\w+ pas|no asist\\w+|rechazad[oa]|afgemeld|不参加|欠席",
    ),
  ],
  [
    "attending",
    holding(
      "attend(s|ing|ed)?|accept\\w*|confirm\\w*|coming|going|be there|checked in|registered|approved|completed?|paid|presente?|zugesagt|zusage|kommt|asist\\w+|aanwezig|参加|出席",
    ),
  ],
  ["unanswered", wholly("|none|n a|na|invited|(invit\\w+ )?sent|opened|waiting")],
];

/** Undefined if the words are not known. */
export function replyIn(cell: string): Reply | undefined {
  const count = countIn(cell);
  const answer = yesOrNo(cell) ?? (count === undefined ? undefined : count > 0);
  if (answer !== undefined) return answer ? "attending" : "declined";
  const words = fold(cell);
  const known = REPLIES.find(([, pattern]) => pattern.test(words))?.[0];
  if (known) return known;
  if (/^(no (thank|sorry)|(sorry|sadly|unfortunately) no)/.test(words) || /^no ?[,.!(–-]/i.test(cell))
    return "declined";
  return /^yes\b/.test(words) ? "attending" : undefined;
}

export const WHEELCHAIR = holding(
  "wheel ?chairs?|power ?chair|mobility scooter|rollstuhl\\w*|fauteuil roulant|silla de ruedas|rolstoel|cadeira de rodas|sedia a rotelle|轮椅|車椅子",
);
const NOT_THEIR_WHEELCHAIR = holding(
  "(no|not|non|without|doesnt|dont|kein\\w*|pas|sin)( \\w+){0,3} (wheel ?chair|rollstuhl|fauteuil|silla)",
);

export function mentionsWheelchair(cell: string): boolean {
  if (cell.includes("♿")) return true;
  return cell
    .split(/[,;.\n]/)
    .some((clause) => WHEELCHAIR.test(fold(clause)) && !NOT_THEIR_WHEELCHAIR.test(fold(clause)));
}

export const DIET = holding(
  "vegan\\w*|veg|veggie|vegetari\\w+|pesc[ae]tarian|halal|kosher|gluten\\w*|gf|dairy|lactose|co?eliac|nuts?|peanuts?|shellfish|sesame|allerg\\w+|intoleran\\w+|no (pork|beef|meat|fish|eggs?)",
);

/** Words that sort guests into camps, which are larger than a household. */
export const CAMP = holding(
  "brides?|grooms?|side|friends?|work|co ?workers?|colleagues?|college|uni|university|school|neighbou?rs?|relatives|vips?|staff|speakers?|sponsors?|vendors?|board|press|[ab] list|(wedding|bridal) party|bridesmaids|groomsmen|freunde|kollegen|amis|amigos|^family$",
);
