import { counted } from "../../audit/words.ts";
import { itemsOf, type Plan } from "../../plan/plan.ts";

/** Such as "12 tables · 120 seats · 96 guests". */
export function summaryOf(plan: Plan): string {
  const tables = itemsOf(plan, "table");
  const seats = [...tables.map((table) => table.seats ?? 0), ...itemsOf(plan, "chairs").map((c) => c.rows * c.perRow)];
  const counts = { table: tables.length, seat: seats.reduce((a, b) => a + b, 0), guest: plan.guests?.length ?? 0 };
  const parts = Object.entries(counts).flatMap(([noun, count]) => (count > 0 ? counted(count, noun) : []));
  return parts.join(" · ") || "No seating yet";
}
