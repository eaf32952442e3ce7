// The files that the benchmarks of features and of interactions both work on.
import { mkdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { dispatch, formatPlan, type Plan } from "floorproof";
import { ballroom, licensedBallroom, seededRandom, withFullHouse } from "../../support/ballroom.ts";
import { box, circle, dxf } from "../../support/dxf.ts";
import { emptied, gala } from "../../support/gala.ts";
import { signed } from "../../support/signing.ts";
import { week } from "../../support/week.ts";

/** Tables across and down. Each has ten guests, and the crew is one to every two tables. */
export const SIZES = { small: [5, 4], usual: [20, 10], tenfold: [50, 40] } as const;
export type Size = keyof typeof SIZES;

/** Every input is new in every run, so nothing can be carried over or tuned to one seed. */
export const SEED = Number(process.env.SEED ?? Date.now() % 1e6);

export const guestsAt = (size: Size): number => 10 * SIZES[size][0] * SIZES[size][1];

const FAULTS = 3;

/** A few tables, far apart, pushed into their neighbours' chairs. */
function pushed(plan: Plan): Plan {
  const random = seededRandom(SEED);
  const tables = plan.items.filter(({ type }) => type === "table");
  const ids = Array.from(
    { length: FAULTS },
    (_, i) => tables[Math.floor(((i + random() / 2) * tables.length) / FAULTS)].id,
  );
  return dispatch(plan, [{ type: "move", ids, by: [900, 900] }], "person").plan;
}

/** A number makes each name differ, so that a tool can be given any of them. */
function named(plan: Plan): Plan {
  const guests = plan.guests.map((guest, i) => ({
    ...guest,
    name: `${guest.name} ${i + 1}`,
    ...(i % 23 === 0 && { diet: ["vegan"] }),
  }));
  return { ...plan, guests };
}

function listOf({ guests }: Plan): string {
  const rows = guests.map(({ name, party, meal, id }) => `${name},${party},${id}@example.com,yes,${meal}`);
  return `Name,Household,Email,RSVP,Meal\n${rows.join("\n")}`;
}

/** The room's walls, with a column for each ten tables, and the furniture on a layer of its own. */
function drawingOf({ room, items }: Plan): Buffer {
  const [width, depth] = room.outline[2];
  const tables = items.filter(({ type }) => type === "table");
  return dxf(
    [
      box("A-WALL", 0, 0, width, depth),
      ...tables.filter((_, i) => i % 10 === 0).map(({ x, y }) => box("S-COLS", x + 1900, y, 400, 400)),
      ...tables.map(({ x, y }) => circle("FURNITURE", [x, y], 915)),
    ],
    { unit: "mm" },
  );
}

/** Writes the files of one size, and returns their folder. */
export async function writeInputs(size: Size, parent: string): Promise<string> {
  const { rota, workers, shifts } = week(SEED, guestsAt(size) / 20);
  const room = ballroom(SEED, ...SIZES[size]);
  const plan = { ...named(withFullHouse(room, SEED)), rota, workers, shifts };
  const licensed = licensedBallroom("us", SEED, ...SIZES[size]);
  const places = shifts.flatMap(({ id, headcount }) => Array.from({ length: headcount }, () => id));
  const assignments = places.map((shift, i) => ({ id: `a${i}`, shift, worker: workers[i % workers.length].id }));
  const plans = {
    plan,
    pushed: pushed(plan),
    us: named(withFullHouse(licensed, SEED)),
    bare: { ...room, items: room.items.filter(({ type }) => type !== "table") },
    furnished: room,
    unseated: emptied(gala(SEED, guestsAt(size))),
    staffed: { ...plan, assignments },
  };
  const files = {
    ...Object.fromEntries(Object.entries(plans).map(([name, each]) => [`${name}.json`, formatPlan({ ...each, name })])),
    "list.csv": listOf(plan),
    "hall.dxf": drawingOf(room),
    "receipt.json": JSON.stringify(await signed({ ...plan, name: "plan" })),
  };
  const folder = resolve(parent, size);
  mkdirSync(folder, { recursive: true });
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}
