import { type Breach, Seating } from "../audit/breaches.ts";
import { guestsIn } from "../audit/seating-rules/demand.ts";
import { type RuleDemand, ruleInWords } from "../audit/seating-rules/kinds.ts";
import { counted, listed } from "../audit/words.ts";
import { InputError } from "../plan/input-error.ts";
import type { Guest, SeatingRule } from "../plan/people.ts";
import type { Plan } from "../plan/plan.ts";
import { AccessCheck } from "./access.ts";
import { type Brief, briefOf, isPinned } from "./brief.ts";
import { SeatChooser } from "./choose-seats.ts";
import { compile } from "./compile.ts";
import { placeInWords } from "./conflict.ts";
import { Effort } from "./effort.ts";
import type { Unit } from "./unit.ts";

export interface Reason {
  kind: "pin" | "wheelchair" | "seats" | "rule" | "preference";
  /** The rule's, the guest's, or for `seats` the table's. */
  id: string;
  /** Whether it is met: as things are for `whyHere`, and after the move for `whyNot`. */
  met: boolean;
  message: string;
}

export interface Explanation {
  summary: string;
  reasons: Reason[];
  /** The guest, and everyone whom hard rules keep at their table. */
  party: string[];
}

/** Ample for ordering one table. */
const WORK = 100_000_000;

/** Every pin, wheelchair and rule that bears on a guest's party, and whether each is met. */
export function whyHere(plan: Plan, guestId: string): Explanation {
  const { brief, guest, party, demands } = inquire(plan, guestId);
  const { venue } = brief;
  const [name, ids] = [venue.guestNames([guestId]), party.map(({ id }) => id)];
  if (!guest.table) return { summary: `${name} has no table yet.`, reasons: [], party: ids };

  const check = new AccessCheck(plan, Effort.of(WORK));
  const places = party
    .filter((member) => isPinned(member) || member.wheelchair)
    .map((member): Reason => {
      const met = !member.wheelchair || check.failures([member]).length === 0;
      return {
        kind: isPinned(member) ? "pin" : "wheelchair",
        id: member.id,
        met,
        message: placeInWords(member, brief),
      };
    });
  const rules = [...breachesByRule(demands, new Seating(venue), ids)].map(([rule, [breach]]) =>
    ruleReason(rule, breach ? `, but ${breach.fact()}` : "", brief),
  );
  const reasons = [...places, ...rules];
  const unmet = reasons.filter(({ met }) => !met).length;
  const cause =
    reasons.length === 0
      ? ", which had room. No rule concerns them"
      : `, which meets ${unmet === 0 ? "everything" : `${reasons.length - unmet} of the ${counted(reasons.length, "thing")}`} asked for them`;
  return { summary: `${name} is at ${venue.itemNames([guest.table])}${cause}.`, reasons, party: ids };
}

/** What it would break to move a guest's party to a table while everyone else keeps theirs. */
export function whyNot(plan: Plan, guestId: string, tableId: string): Explanation & { possible: boolean } {
  const { brief, party, demands } = inquire(plan, guestId);
  const { venue } = brief;
  if (venue.table(tableId)?.type !== "table") throw new InputError(`"${tableId}" is not a table of this plan.`);
  const ids = party.map(({ id }) => id);
  const arriving = party.filter(({ table }) => table !== tableId);
  const moved = venue.guests.map((guest) =>
    arriving.includes(guest) ? { ...guest, table: tableId, seat: undefined } : guest,
  );

  const pins = arriving
    .filter(isPinned)
    .map((guest): Reason => ({ kind: "pin", id: guest.id, met: false, message: placeInWords(guest, brief) }));
  const before = breachesByRule(demands, new Seating(venue), ids);
  const excess = (breaches: Breach[] = []): number => breaches.reduce((sum, breach) => sum + breach.excess, 0);
  const rules = [...breachesByRule(demands, new Seating(venue, moved), ids)]
    .filter(([rule, breaches]) => excess(breaches) > (rule.weight ? excess(before.get(rule)) : 0))
    .map(([rule, [breach]]) => ruleReason(rule, `, but then ${breach.fact()}`, brief));
  const reasons = [...pins, ...wantOfSeats(brief, moved, tableId, ids), ...rules];

  const possible = reasons.every(({ kind }) => kind === "preference");
  const [who, where] = [venue.guestNames(ids), venue.itemNames([tableId])];
  const summary = !possible
    ? `${who} cannot sit at ${where} as things stand.`
    : `${who} can sit at ${where}${reasons.length > 0 ? `, at the cost of ${counted(reasons.length, "preference")}` : ""}.`;
  return { possible, summary, reasons, party: ids };
}

function inquire(plan: Plan, guestId: string): { brief: Brief; guest: Guest; party: Guest[]; demands: RuleDemand[] } {
  const brief = briefOf(plan);
  const guest = brief.guests.find(({ id }) => id === guestId);
  if (!guest) throw new InputError(`"${guestId}" is not a guest of this plan who needs a seat.`);
  const { guests: party } = compile(brief, []).units.find(({ guests }) => guests.includes(guest)) as Unit;
  const ids = new Set(party.map(({ id }) => id));
  const demands = brief.demands.filter(({ demand }) => guestsIn(demand).some((id) => ids.has(id)));
  return { brief, guest, party, demands };
}

/** Each rule, with the breaches of it that involve any of these guests. */
function breachesByRule(demands: RuleDemand[], seating: Seating, ids: string[]): Map<SeatingRule, Breach[]> {
  const byRule = new Map<SeatingRule, Breach[]>();
  for (const { rule, demand } of demands) {
    const theirs = seating.breaches(demand).filter(({ guests }) => guests.some(({ id }) => ids.includes(id)));
    byRule.set(rule, [...(byRule.get(rule) ?? []), ...theirs]);
  }
  return byRule;
}

const ruleReason = (rule: SeatingRule, instead: string, { venue }: Brief): Reason => ({
  kind: rule.weight ? "preference" : "rule",
  id: rule.id,
  met: instead === "",
  message: `${ruleInWords(rule, venue)}${instead}.`,
});

/** Why a table could not seat those whom `guests` put at it, `party` among them. */
function wantOfSeats(brief: Brief, guests: Guest[], tableId: string, party: string[]): Reason[] {
  const { venue, wheelchairSeats } = brief;
  const table = venue.table(tableId);
  const [name] = venue.itemNames([tableId]);
  const sitting = guests.filter((guest) => guest.table === tableId);
  const user = sitting.find(({ id, wheelchair }) => wheelchair && party.includes(id));
  const noAccess = (message: string): Reason[] =>
    user ? [{ kind: "wheelchair", id: user.id, met: false, message }] : [];
  const noSeats = (message: string): Reason[] => [{ kind: "seats", id: tableId, met: false, message }];

  if (user && !wheelchairSeats.get(tableId)?.length) return noAccess(`A wheelchair cannot get to any seat at ${name}.`);
  const free = Math.max(0, (table.seats ?? 0) - sitting.length + party.length);
  if (free < party.length) {
    return noSeats(
      free === 0 ? `${name} is full.` : `${name} has ${counted(free, "free seat")} for a party of ${party.length}.`,
    );
  }

  const effort = Effort.of(WORK);
  const check = new AccessCheck(venue.plan, effort);
  let blocked: Reason[] = [];
  for (let usable = wheelchairSeats.get(tableId) ?? []; ; ) {
    const chooser = new SeatChooser({ ...brief, wheelchairSeats: new Map([[tableId, usable]]) });
    const order = chooser.order(table, sitting, effort);
    if (typeof order === "string") {
      const particular = sitting.filter((guest) => chooser.isParticular(guest)).map(({ id }) => venue.guestNames([id]));
      return blocked.length > 0
        ? blocked
        : noSeats(`No order of seats at ${name} was found that suits ${listed(particular)}.`);
    }
    if (!user) return [];
    const users = guests
      .filter(({ wheelchair }) => wheelchair)
      .map((guest) => ({ ...guest, seat: order.get(guest.id) ?? guest.seat }));
    const known = check.failures(users.filter(({ id }) => !party.includes(id))).map(({ id }) => id);
    const failure = check.failures(users).find(({ id, affects }) => !known.includes(id) || affects.includes(user.id));
    if (!failure) return [];
    blocked = noAccess(`A wheelchair at ${name} would be in the way. ${failure.message}`);
    usable = usable.filter((seat) => seat !== order.get(user.id));
  }
}
