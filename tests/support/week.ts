import type { Shift, Worker } from "../../src/plan/crew.ts";
import type { Plan } from "../../src/plan/plan.ts";
import { seededRandom } from "./ballroom.ts";
import { smallHall } from "./small-hall.ts";

const ROLES = ["Server", "Cook", "Bartender"];
const DAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"] as const;

/** No two fall within an hour of each other without overlapping, so each spell of work is one shift. */
const PATTERNS = [
  { start: "07:00", end: "15:00", breakMinutes: 30 },
  { start: "11:30", end: "17:00" },
  { start: "14:30", end: "23:00", breakMinutes: 30 },
  { start: "18:30", end: "23:30" },
];

/** An empty week for a crew who can barely staff it: about four and a half places each. */
export function week(seed: number, people: number): Plan {
  const random = seededRandom(seed);
  const pick = <T>(list: readonly T[]): T => list[Math.floor(random() * list.length)];
  const dates = DAYS.map((_, day) => `2027-03-${String(8 + day).padStart(2, "0")}`);
  const workers = Array.from({ length: people }, (_, i): Worker => {
    const days = DAYS.filter(() => random() < 0.75);
    return {
      id: `w${i}`,
      name: `Worker ${i}`,
      roles: [...new Set([ROLES[i % 3], ...(random() < 0.4 ? [pick(ROLES)] : [])])],
      contractedHours: pick([0, 16, 24]),
      maxHours: pick([24, 32, 40, 48]),
      payRate: 12 + Math.round(random() * 100) / 10,
      ...(random() < 0.1 && { under18: true }),
      ...(random() < 0.5 && days.length > 0 && { available: [{ days }] }),
      ...(random() < 0.25 && { timeOff: [{ date: pick(dates) }] }),
      ...(random() < 0.3 && { avoids: [{ from: "20:00" }] }),
      ...(random() < 0.3 && { prefers: [{ to: "17:00" }] }),
    };
  });
  const shifts = new Map<string, Shift>();
  for (let place = 0; place < 4.5 * people; place++) {
    const [date, role, pattern] = [pick(dates), pick(ROLES), pick(PATTERNS)];
    const id = `${date}-${pattern.start}-${role}`;
    shifts.set(id, { id, date, role, ...pattern, headcount: (shifts.get(id)?.headcount ?? 0) + 1 });
  }
  return smallHall({ rota: { timeZone: "Europe/London", currency: "GBP" }, workers, shifts: [...shifts.values()] });
}
