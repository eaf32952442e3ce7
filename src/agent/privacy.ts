import type { Finding } from "../audit/report.ts";
import { IN_THE_WAY } from "../audit/seating-rules/in-the-way.ts";
import { counted } from "../audit/words.ts";
import { withFields } from "../commands/command.ts";
import { clipped } from "../plan/clipped.ts";
import { quoted } from "../plan/input-error.ts";
import { nameOf } from "../plan/item.ts";
import { type Guest, tagsUsedBy } from "../plan/people.ts";
import { indexById, type Plan } from "../plan/plan.ts";
import type { Impasse } from "../workspace/seating.ts";
import type { WorkspaceState } from "../workspace/state.ts";
import { fitting } from "./budget.ts";
import type { Refused, ToolResult } from "./tool.ts";

/*
 * Results go to somebody's model. Private notes, contact details and pay are never in one. Diets and needs are counted,
 * and are given by person only where the person has turned on `sharesNeeds`.
 */

type Sharing = Pick<WorkspaceState, "sharesNeeds">;

const HOW_TO_SHARE = "The person can share them under Activity, with “Agents may see diets and needs by name”.";

export const NEEDS_WITHHELD: Refused = {
  ok: false,
  code: "NOT_ALLOWED",
  message: `Diets and needs are not given by person for this plan. get_brief has them as counts. ${HOW_TO_SHARE}`,
};

/** A sentence about the floor. With the seating beside it, a wheelchair's seat number would say whose it is. */
export const aboutFloor = (text: string, { sharesNeeds }: Sharing): string =>
  sharesNeeds ? text : text.replace(/\b([Ss])eat \d+ at /g, (_, s) => `${s === "S" ? "A" : "a"} place at `);

const isAboutSeating = ({ id, rule }: Finding): boolean => rule === "seating" && !id.includes(IN_THE_WAY);

/** A finding about the floor affects a guest only because they use a wheelchair. This puts their table in their place. */
export function findingsFor(findings: Finding[], plan: Plan, state: Sharing): Finding[] {
  if (state.sharesNeeds) return findings;
  const guests = indexById(plan.guests);
  return findings.map((finding) => {
    if (isAboutSeating(finding)) return finding;
    const { at, span, ...rest } = finding;
    const affects = [...new Set(finding.affects.map((id) => guests.get(id)?.table ?? id))];
    const isAtTheirSeat = finding.affects.some((id) => finding.items.includes(guests.get(id)?.table ?? ""));
    const where = !isAtTheirSeat && finding.rule !== "seating" && { ...(at && { at }), ...(span && { span }) };
    const id = finding.rule === "seating" ? finding.id.replace(/:\d+$/, "") : finding.id;
    return { ...rest, ...where, id, affects, message: aboutFloor(finding.message, state) };
  });
}

const EMAIL = /[\p{L}\p{N}._%+-]{1,64}@[\p{L}\p{N}-]+(\.[\p{L}\p{N}-]+)+/gu;

/** No tool reads the email field, but people type addresses into names, parties and labels too. */
export const withoutAddresses = (result: ToolResult): ToolResult =>
  JSON.parse(JSON.stringify(result), (_, value) =>
    typeof value === "string" ? value.replace(EMAIL, "[email]") : value,
  );

/** A tag is any column of somebody's list, so its name is all that says what it holds. */
const PRIVATE_TAG =
  /note|comment|mail|phone|mobile|\btel|contact|address|diet|allerg|meal|food|need|access|wheelchair|medic|health|disab|pay|wage|salary|birth/i;
const PHONE_NUMBER = /(\d[\s().-]*){7}/;

export const isPrivateTag = (name: string): boolean => PRIVATE_TAG.test(name);

/** Such as a rule that groups guests by a private tag, whose wording would name them. */
export function requireOpenTags(names: string[]): Refused | undefined {
  const tag = names.find(isPrivateTag);
  const message = `The tag ${quoted(tag)} may hold private details, so only the person can search or group by it.`;
  return tag === undefined ? undefined : { ok: false, code: "NOT_ALLOWED", message };
}

/** Gives a guest as an agent may see them. Without sharing, their only tags are those that a seating rule rests on. */
export function guestViewer(plan: Plan, state: WorkspaceState): (guest: Guest) => object {
  const items = indexById(plan.items);
  const ruling = new Set(state.plan.rules?.flatMap(tagsUsedBy));
  const isShown = ([name, value]: [string, string]): boolean =>
    (state.sharesNeeds || ruling.has(name)) && !isPrivateTag(name) && !PHONE_NUMBER.test(value);
  const few = (texts?: string[]): string[] | undefined =>
    texts &&
    fitting(
      texts.map((text) => clipped(text)),
      200,
    );
  return ({ id, name, party, rsvp, table = "", seat, pinned, tags = {}, meal, diet, needs, wheelchair }) => {
    const shown = Object.entries(tags)
      .filter(isShown)
      .map((tag) => tag.map((text) => clipped(text, 40)));
    const item = items.get(table);
    return {
      id,
      name: clipped(name),
      table: item && clipped(nameOf(item), 40),
      seat,
      pinned,
      rsvp,
      party: party && !PHONE_NUMBER.test(party) ? clipped(party, 40) : undefined,
      tags: shown.length > 0 ? Object.fromEntries(fitting(shown, 200)) : undefined,
      ...(state.sharesNeeds && { meal: meal && clipped(meal), diet: few(diet), needs: few(needs), wheelchair }),
    };
  };
}

/** The plan that an agent's question about a guest is put to, so that the answer cannot rest on their need. */
export const withNeedsHidden = (plan: Plan, { sharesNeeds }: Sharing): Plan =>
  sharesNeeds ? plan : { ...plan, guests: plan.guests?.map((guest) => withFields(guest, { wheelchair: null })) };

/** Why not everyone can be seated, with the causes that are somebody's wheelchair counted and not named. */
export function causesFor({ causes }: Impasse, plan: Plan, { sharesNeeds }: Sharing): string[] {
  const guests = indexById(plan.guests);
  const users = sharesNeeds ? [] : causes.filter(({ id = "" }) => guests.get(id)?.wheelchair);
  if (users.length === 0) return causes.map(({ message }) => message);
  const told = causes.flatMap((cause) => {
    const guest = guests.get(cause.id ?? "");
    if (guest?.pinned && guest.table) return `${guest.name} is pinned to their place.`;
    return users.includes(cause) ? [] : cause.message;
  });
  return [
    `${counted(users.length, "cause is", "causes are")} a guest's needs, which are not given by person.`,
    ...told,
  ];
}
