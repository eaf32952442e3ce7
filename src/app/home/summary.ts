import { counted } from "../../audit/words.ts";
import { itemsOf, type Plan } from "../../plan/plan.ts";

/** Such as "12 tables · 120 seats · 96 guests". */
export function summaryOf(plan: Plan): string {
  const tables = itemsOf(plan, "table");
  const seats = [...tables.map((table) => table.seats ?? 0), ...itemsOf(plan, "chairs").map((c) => c.rows * c.perRow)];
  // A closed event keeps a nameless stand-in at each wheelchair user's place.
  const guests = plan.guests?.filter(({ name }) => name) ?? [];
  const counts = { table: tables.length, seat: seats.reduce((a, b) => a + b, 0), guest: guests.length };
  const parts = Object.entries(counts).flatMap(([noun, count]) => (count > 0 ? counted(count, noun) : []));
  return parts.join(" · ") || "No seating yet";
}
