import { compareText } from "../../plan/plan.ts";
import { type Seated, Seating, sortedGroups } from "../breaches.ts";
import type { Evidence } from "../rule.ts";
import { wheelchairsInTheWay } from "../seating-rules/in-the-way.ts";
import { breachInWords, demandsOf, ruleInWords } from "../seating-rules/kinds.ts";
import { Venue } from "../seating-rules/venue.ts";
import type { Survey } from "../survey.ts";
import { counted } from "../words.ts";

export function* seating(survey: Survey): Generator<Evidence> {
  if (!survey.plan.guests?.length) return;
  const venue = new Venue(survey.plan);
  const chart = new Seating(venue);
  yield* crowding(venue, chart);
  yield* brokenRules(venue, chart);
  yield* wheelchairsInTheWay(survey);
  const waiting = venue.guests.filter(({ table }) => !table);
  if (waiting.length > 0) {
    const message = `${counted(waiting.length, "guest has", "guests have")} no table yet.`;
    yield { key: "unseated", level: "advice", message, items: [], affects: waiting.map(({ id }) => id) };
  }
}

function about(venue: Venue, key: string, message: string, concerned: Seated[]): Evidence {
  const items = [...new Set(concerned.map(({ table }) => table))].sort(compareText);
  const { x, y } = venue.table(items[0]);
  return { key, message, items, affects: concerned.map(({ id }) => id), at: [x, y] };
}

function* crowding(venue: Venue, chart: Seating): Generator<Evidence> {
  for (const [id, sitting] of sortedGroups(chart.seated, ({ table }) => table)) {
    const { seats = 0 } = venue.table(id);
    const [table] = venue.itemNames([id]);
    if (sitting.length > seats) {
      const message = `${table} has ${counted(sitting.length, "guest")} and ${counted(seats, "seat")}.`;
      yield about(venue, `capacity:${id}`, message, sitting);
    }
    for (const [seat, sharing] of sortedGroups(sitting, ({ seat }) => seat?.toString())) {
      const exists = Number(seat) <= seats;
      if (exists && sharing.length === 1) continue;
      const names = venue.guestNames(sharing.map((guest) => guest.id));
      const message = exists
        ? `${names} have the same seat, ${seat} at ${table}.`
        : `${table} has no seat ${seat} for ${names}.`;
      yield about(venue, `seat:${id}:${seat}`, message, sharing);
    }
  }
}

function* brokenRules(venue: Venue, chart: Seating): Generator<Evidence> {
  for (const { rule, demand } of demandsOf(venue)) {
    const breaches = chart.breaches(demand);
    for (const breach of breaches) {
      const key = `rule:${rule.id}${breach.table ? `:${breach.table}` : ""}`;
      const evidence = about(venue, key, breachInWords(rule, breach, venue), breach.guests);
      yield { ...evidence, level: rule.weight ? "advice" : "fail" };
    }
    const pair = demand.type === "adjoin" && breaches.length === 0 ? chart.among(demand.guests) : [];
    if (pair.length === 2 && pair.some(({ seat }) => !seat)) {
      const message = `${ruleInWords(rule, venue)}, and do not both have a seat yet.`;
      yield { ...about(venue, `rule:${rule.id}`, message, pair), level: "advice" };
    }
  }
}
