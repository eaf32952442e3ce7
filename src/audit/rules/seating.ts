import type { Table } from "../../plan/items/table.ts";
import type { SeatingRule } from "../../plan/people.ts";
import { byId, compareText } from "../../plan/plan.ts";
import { groupBy, type Seated, Seating } from "../breaches.ts";
import type { Evidence } from "../rule.ts";
import type { Survey } from "../survey.ts";
import { counted, listed } from "../words.ts";

export function* seating(survey: Survey): Generator<Evidence> {
  const { guests = [], rules = [] } = survey.plan;
  const chart = new Seating(guests);
  const about = (key: string, message: string, concerned: Seated[]): Evidence => {
    const items = [...new Set(concerned.map(({ table }) => table))].sort(compareText);
    const { x, y } = survey.site.item.get(items[0]) as Table;
    return { key, message, items, affects: concerned.map(({ id }) => id), at: [x, y] };
  };

  for (const [id, sitting] of groupBy(chart.seated, ({ table }) => table)) {
    const { seats = 0 } = survey.site.item.get(id) as Table;
    const table = survey.name(id);
    if (sitting.length > seats) {
      yield about(
        `capacity:${id}`,
        `${table} has ${counted(sitting.length, "guest")} and ${counted(seats, "seat")}.`,
        sitting,
      );
    }
    for (const [seat, sharing] of groupBy(sitting, ({ seat }) => seat?.toString())) {
      const key = `seat:${id}:${seat}`;
      if (Number(seat) > seats) yield about(key, `${table} has no seat ${seat} for ${namesOf(sharing)}.`, sharing);
      else if (sharing.length > 1)
        yield about(key, `${namesOf(sharing)} have the same seat, ${seat} at ${table}.`, sharing);
    }
  }
  for (const rule of rules.toSorted(byId)) {
    for (const breakers of chart.breaches(rule)) {
      const key = `rule:${rule.id}${rule.type === "together" ? "" : `:${breakers[0].table}`}`;
      yield { ...about(key, describe(survey, rule, breakers), breakers), level: rule.weight ? "advice" : "fail" };
    }
  }
  const waiting = guests.filter(({ table }) => !table).sort(byId);
  if (waiting.length > 0) {
    const message = `${counted(waiting.length, "guest has", "guests have")} no table yet.`;
    yield { key: "unseated", level: "advice", message, items: [], affects: waiting.map(({ id }) => id) };
  }
}

const namesOf = (guests: Seated[]): string => listed(guests.map(({ name }) => name));

/** Says nothing of a rule's note or a tag's value, which are private. */
function describe(survey: Survey, rule: SeatingRule, guests: Seated[]): string {
  const tables = listed([...new Set(guests.map(({ table }) => table))].map((id) => survey.name(id)));
  const must = rule.weight ? "should" : "must";
  const names = namesOf(guests);
  switch (rule.type) {
    case "together":
      return `${names} ${must} sit together, but are at ${tables}.`;
    case "apart":
      return `${names} ${must} sit apart, but share ${tables}.`;
    case "at-table":
      return `${names} ${must} not be at ${tables}: it is not among the tables chosen for them.`;
    case "spread":
      return `${tables} has ${guests.length} guests with the same ${rule.by}, and ${must} have at most ${rule.max}.`;
  }
}
