import { quoted } from "../../plan/input-error.ts";
import type { Particulars } from "../../plan/people.ts";
import { fold, isEmail, listIn, oneLine, saysNothing, wholly, yesOrNo } from "../sheets/cells.ts";
import { type GuestField, TAG_PREFIX } from "./fields.ts";
import { DIET, mentionsWheelchair, type Reply, replyIn } from "./words.ts";

/** A filled cell, under what its column holds. A companion's cells come under the plain fields. */
export interface Cell {
  field: GuestField;
  heading: string;
  text: string;
}

export type Details = Omit<Particulars, "name" | "party" | "rsvp">;

export const textsOf = (cells: Cell[], field: GuestField): string[] =>
  cells.filter((cell) => cell.field === field).map(({ text }) => text);

export const textOf = (cells: Cell[], field: GuestField): string => textsOf(cells, field)[0] ?? "";

export const tagNameOf = (heading: string): string =>
  heading.startsWith(TAG_PREFIX) ? heading.slice(TAG_PREFIX.length) : oneLine(heading).toLowerCase() || "group";

const NO_NEEDS = wholly(
  "no (dietary |special |food |known )?(restrictions?|requirements?|allergies|needs|preferences?)|none (known|thanks|needed|required)|no thanks|not (needed|required)",
);
const saysNone = (text: string): boolean => saysNothing(text) || yesOrNo(text) === false || NO_NEEDS.test(fold(text));

/** A tick under "Vegan" means vegan. */
function thingsIn(cells: Cell[], field: GuestField): string[] {
  const things = cells
    .filter((cell) => cell.field === field && !saysNone(cell.text))
    .flatMap(({ heading, text }) => (yesOrNo(text) ? oneLine(heading).replace(/[?:*]+$/, "") : listIn(text)))
    .filter((thing) => !saysNone(thing) && !yesOrNo(thing));
  return [...new Map(things.map((thing) => [fold(thing), thing])).values()];
}

/** What was typed beside a name, as the cell that it would have been. */
export function cellOfAside(text: string): Cell {
  const field = isEmail(text)
    ? "email"
    : DIET.test(fold(text))
      ? "diet"
      : mentionsWheelchair(text)
        ? "needs"
        : replyIn(text)
          ? "rsvp"
          : "notes";
  return { field, heading: "", text };
}

/** Without the fields that hold nothing. */
export function filled<T extends object>(record: T): T {
  const holds = (value: unknown): unknown => value && (typeof value !== "object" || Object.keys(value).length > 0);
  return Object.fromEntries(Object.entries(record).filter(([, value]) => holds(value))) as T;
}

/** `remark` is told of each judgement that a person should check. */
export function detailsIn(cells: Cell[], remark: (message: string) => void): Details {
  const said = (field: GuestField): string[] => textsOf(cells, field).filter((text) => !saysNothing(text));
  const needs = thingsIn(cells, "needs");
  const asked = said("wheelchair").filter((text) => !saysNone(text) && !/^no\b/i.test(text));
  const unclear = asked.filter((text) => !yesOrNo(text) && !mentionsWheelchair(text) && !/^yes\b/i.test(text));
  const stated = asked.length > 0 || needs.some(mentionsWheelchair);
  const noted = !stated && [...said("notes"), ...said("diet")].some(mentionsWheelchair);
  if (unclear.length > 0) remark(`${quoted(unclear[0])} was taken to mean a wheelchair user.`);
  if (noted) remark("A note speaks of a wheelchair, so they are marked as a wheelchair user.");
  const tags = cells.filter(({ field, text }) => field === "tag" && !saysNothing(text));
  return filled({
    email: oneLine(said("email")[0] ?? ""),
    meal: said("meal").map(oneLine).join("; "),
    diet: thingsIn(cells, "diet"),
    wheelchair: stated || noted,
    needs: needs.filter((need) => !/^(wheel ?chair( user)?)$/.test(fold(need))),
    notes: said("notes").join("\n"),
    tags: Object.fromEntries(tags.map(({ heading, text }) => [tagNameOf(heading), oneLine(text)])),
  });
}

/** With the words that gave it. Undefined if the cells say nothing of a reply. */
export function answerIn(
  cells: Cell[],
  remark: (message: string) => void,
): { reply: Reply; words: string } | undefined {
  const refusal = cells.find(({ field, text }) => field === "declined" && !saysNone(text));
  if (refusal) return { reply: "declined", words: refusal.heading };
  const words = textOf(cells, "rsvp");
  if (!words) return undefined;
  const reply = replyIn(words);
  if (!reply) remark(`The reply ${quoted(words)} was not understood, so they are kept as not having answered.`);
  return { reply: reply ?? "unanswered", words };
}
