import { groupsOf } from "../../plan/groups.ts";
import type { Guest, SeatingRule, SeatingRuleOf } from "../../plan/people.ts";
import { indexById } from "../../plan/plan.ts";
import { LARGEST_HOUSEHOLD } from "./columns.ts";

type Together = SeatingRuleOf<"together">;

/** The stem of the ids of the rules that imports make. They change no other rule. */
const STEM = "party";

export const isPartyRule = (rule: SeatingRule): rule is Together =>
  rule.type === "together" && rule.id.startsWith(`${STEM}-`);

/** The party that each one was before: its own name if that is still in use, or else that of its first member. */
function originsOf(parties: Map<string, Guest[]>, was: (guest: Guest) => string | undefined): Map<string, string> {
  const origins = new Map(
    [...parties].flatMap(([party, members]) => (members.some((guest) => was(guest) === party) ? [[party, party]] : [])),
  );
  const claimed = new Set(origins.values());
  for (const [party, members] of parties) {
    const origin = origins.has(party) ? undefined : members.map(was).find((old) => old && !claimed.has(old));
    if (origin) claimed.add(origins.set(party, origin).get(party) as string);
  }
  return origins;
}

/**
 * The rules that seat parties together, once `before` have become `after`. Only those who join or leave a party are
 * put in or taken out, so a rule that a person has softened, trimmed or deleted stays so.
 */
export function partyRules(
  rules: SeatingRule[],
  before: Guest[],
  after: Guest[],
  freshId: (stem: string) => string,
): Together[] {
  const old = indexById(before);
  const was = ({ id }: { id: string }): string | undefined => old.get(id)?.party;
  const parties = groupsOf(after, ({ party }) => party);
  const origins = originsOf(parties, was);
  const stays = (guest: Guest): boolean => was(guest) === (guest.party && (origins.get(guest.party) ?? null));
  const staying = new Set(after.filter((guest) => !was(guest) || stays(guest)).map(({ id }) => id));

  const existing = rules.filter(isPartyRule);
  const kept = existing.map((rule) => ({ ...rule, guests: rule.guests.filter((id) => staying.has(id)) }));
  const ruleOf = new Map(kept.flatMap((rule) => rule.guests.map((id) => [id, rule])));
  for (const members of parties.values()) {
    const joiners = members.filter((guest) => !stays(guest)).map(({ id }) => id);
    if (joiners.length === 0 || members.length < 2) continue;
    const rule = ruleOf.get(members.find((guest) => stays(guest) && ruleOf.has(guest.id))?.id ?? "");
    if (rule) rule.guests = [...new Set([...rule.guests, ...joiners])];
    else {
      const guests = members.map(({ id }) => id);
      kept.push({
        id: freshId(STEM),
        type: "together",
        guests,
        ...(guests.length > LARGEST_HOUSEHOLD && { weight: 1 }),
      });
    }
  }
  return kept.filter(({ guests }) => guests.length > 1);
}
