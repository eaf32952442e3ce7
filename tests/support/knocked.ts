import { audit } from "../../src/audit/audit.ts";
import type { Report } from "../../src/audit/report.ts";
import { heading, scale } from "../../src/geometry/point.ts";
import { withMotions } from "../../src/plan/carry.ts";
import { type Item, isMovable } from "../../src/plan/item.ts";
import type { Plan } from "../../src/plan/plan.ts";
import { seededRandom } from "./ballroom.ts";
import { box, entrance, exit, room, round, station, wall } from "./rooms.ts";
import { banquet, SOUND_LAYOUTS } from "./sound-layouts.ts";

type Random = () => number;

const between = (random: Random, least: number, most: number) => least + Math.floor(random() * (most - least + 1));

/** The distance that furniture moved, plus a metre for each item touched. A station goes with its desk for nothing. */
export function costBetween(before: Plan, after: Plan): number {
  return before.items.reduce((sum, item, i) => {
    const other = after.items[i];
    if (!("x" in item && "x" in other) || item.type === "station") return sum;
    const length = Math.hypot(other.x - item.x, other.y - item.y);
    return length > 0 || (other.rotation ?? 0) !== (item.rotation ?? 0) ? sum + 1000 + length : sum;
  }, 0);
}

/** Three bays joined by openings, with desks, cots and tables put down at random wherever the pack still passes. */
export function clinic(pack: Plan["pack"], random: Random): Plan {
  const partition = (id: string, x: number): Item[] =>
    [
      [0, between(random, 1500, 3000)],
      [4800, 7200],
      [between(random, 9000, 10_500), 12_000],
    ].map(([from, to], i) => wall(`${id}${i}`, [x, from], [x, to]));
  const items = [
    entrance("main", 0, 6000, 2400, { swing: "in" }),
    exit("back", 21_000, 6000, 2400),
    exit("side", 10_500, 0),
    ...partition("west", 7000),
    ...partition("east", 14_000),
    box("desk", 2000, 0, 4000, 800, { role: "desk" }),
    { ...station("check-in", 3000, 1750), attachedTo: "desk" },
    station("treatment", 10_500, 9000),
    station("recovery", 18_000, 2500),
    round("staff", 17_800, 9000, { width: 1220, seats: 6, wheelchairSeats: [1, 4] }),
  ];
  let plan = room(pack, 21_000, 12_000, items, { name: "Clinic", venue: { use: "outpatient" } });
  for (let tries = 0; tries < 60 && plan.items.length < items.length + 14; tries++) {
    const [id, x, y] = [`item${tries}`, 10 * between(random, 50, 2050), 10 * between(random, 50, 1150)];
    const rotation = 90 * between(random, 0, 1);
    const kinds = [
      box(id, x - 1000, y - 400, x + 1000, y + 400, { role: "cot", rotation }),
      box(id, x - 900, y - 30, x + 900, y + 30, { role: "screen", rotation }),
      round(id, x, y, { width: 900, seats: 4 }),
    ];
    const more = { ...plan, items: [...plan.items, kinds[between(random, 0, 2)]] };
    if (audit(more).verdict === "pass") plan = more;
  }
  return plan;
}

/** The plan with so many items carried 0.3 to 2.5 m in any direction. One in four is turned by up to 45° as well. */
export function knocked(plan: Plan, count: number, random: Random): Plan {
  const loose = plan.items.filter((item) => isMovable(item) && !item.locked);
  const motions = new Map();
  while (motions.size < Math.min(count, loose.length)) {
    const { id, x, y } = loose[between(random, 0, loose.length - 1)] as Item & { x: number; y: number };
    const by = scale(heading(between(random, 0, 359)), between(random, 300, 2500));
    motions.set(id, { by, turn: random() < 0.25 ? between(random, -45, 45) : 0, about: [x, y] });
  }
  return withMotions(plan, motions);
}

/** The sound banquet with table 9 carried off its row and its column, into table 10's chairs. */
export const nudgedBanquet = (pack: Plan["pack"]): Plan =>
  withMotions(banquet(pack), new Map([["t9", { by: [900, 500] }]]));

/** A banquet, theatre, classroom or clinic that passes, and the same failing with one to seven items out of place. */
export function spoiledPlan(pack: Plan["pack"], seed: number): { sound: Plan; spoiled: Plan } {
  const random = seededRandom(seed);
  const builders = [...Object.values(SOUND_LAYOUTS), clinic];
  const sound = builders[seed % builders.length](pack, random);
  const count = between(random, 1, 7);
  for (;;) {
    const spoiled = knocked(sound, count, random);
    if (audit(spoiled).verdict === "fail") return { sound, spoiled };
  }
}

/** What a later report holds against a plan that an earlier one did not, or by more. */
export function newHarms(earlier: Report, later: Report): string[] {
  const [were, are] = [earlier, later].map(({ findings }) =>
    findings
      .filter(({ level }) => level !== "advice")
      .flatMap(({ id, rule, level, affects, measured = 0, required = measured }) =>
        (affects.length > 0 ? affects : [id]).map((victim) => ({
          harm: `${level} ${rule} ${victim}`,
          by: Math.abs(required - measured),
        })),
      ),
  );
  return are
    .filter((now) => !were.some(({ harm, by }) => harm === now.harm && now.by <= by + 1))
    .map(({ harm }) => harm);
}
