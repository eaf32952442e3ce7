import { groupsOf } from "../plan/groups.ts";
import { same } from "../plan/patch.ts";
import { type Guest, needsSeat, rulesWithoutItems } from "../plan/people.ts";
import { indexById, itemsOf, type Plan } from "../plan/plan.ts";
import { withFields } from "./command.ts";
import { unseated } from "./seat.ts";

const listOf = ({ guests = [] }: Plan): Guest[] => guests.map(unseated);

/** Whether going back to a copy would lose or change anything that is known of the guests, other than their places. */
export const wouldAlterList = (copy: Plan, plan: Plan): boolean =>
  Boolean(plan.guests?.length) && !same(listOf(copy), listOf(plan));

/**
 * A copy's room and seating, with the guests and rules that the plan has now. Anyone whom the copy does not know keeps
 * their present place if it is free there, and otherwise has no table.
 */
export function withPresentList(copy: Plan, plan: Plan): Plan {
  const [former, tables] = [indexById(copy.guests), indexById(itemsOf(copy, "table"))];
  // The id of someone who has left may since have gone to someone else.
  const isKnown = (guest: Guest): boolean => needsSeat(guest) && former.get(guest.id)?.name === guest.name;
  const placed = (plan.guests ?? []).filter(isKnown).map((guest) => {
    const { table = null, seat = null, pinned = null } = former.get(guest.id) as Guest;
    return withFields(guest, { table, seat, pinned });
  });
  const [known, sitting] = [indexById(placed), groupsOf(placed, ({ table }) => table)];
  const guests = plan.guests?.map((guest) => {
    if (known.has(guest.id) || !guest.table) return known.get(guest.id) ?? guest;
    const { seats = 0 } = tables.get(guest.table) ?? {};
    const others = sitting.get(guest.table) ?? [];
    const isTaken = guest.seat !== undefined && (guest.seat > seats || others.some(({ seat }) => seat === guest.seat));
    if (isTaken || others.length >= seats) return unseated(guest);
    sitting.set(guest.table, [...others, guest]);
    return guest;
  });
  const there = indexById(copy.items);
  const gone = new Set(plan.items.map(({ id }) => id).filter((id) => !there.has(id)));
  return withFields(copy, { guests: guests ?? null, rules: plan.rules ? rulesWithoutItems(plan.rules, gone) : null });
}
