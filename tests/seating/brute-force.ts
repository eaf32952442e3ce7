import fc from "fast-check";
import { loadPlan } from "../../src/index.ts";

// A second, plain reading of the rules, which shares nothing with src. Tables are round and stand in one line.
const PITCH = 4000;
const FOOTPRINT = 2000;
const xOf = (table) => 4000 + PITCH * Number(table.slice(1));
const between = (a, b) => Math.abs(xOf(a) - xOf(b)) - FOOTPRINT;
const fromDoor = (table) => xOf(table) - FOOTPRINT / 2;
/** A wall with a narrow gap keeps wheelchairs from this table. */
const CUT_OFF = "t2";

function room(seats) {
  const tables = seats.map((count, i) => ({
    id: `t${i}`,
    type: "table",
    shape: "round",
    x: xOf(`t${i}`),
    y: 3000,
    width: 1000,
    seats: count,
  }));
  return {
    format: "floorproof",
    version: 1,
    name: "Three tables",
    pack: "essentials",
    room: {
      outline: [
        [0, 0],
        [15000, 0],
        [15000, 6000],
        [0, 6000],
      ],
    },
    items: [
      { id: "door", type: "door", x: 0, y: 3000, width: 1200, entrance: true, exit: true, stepFree: true },
      {
        id: "wall",
        type: "wall",
        points: [
          [10000, 0],
          [10000, 5300],
        ],
        thickness: 100,
      },
      ...tables,
    ],
  };
}

const TABLES = ["t0", "t1", "t2"];
const rarely = (value, freq) =>
  fc.option(value, { nil: undefined, freq }).chain((kept) => (kept === undefined ? value : fc.constant(undefined)));

function rulesAmong(ids) {
  const some = (least, most) => fc.subarray(ids, { minLength: least, maxLength: Math.min(most, ids.length) });
  const distance = fc.constantFrom(1500, 2000, 2001, 3000, 7000);
  const group = fc.oneof(some(1, 2), fc.record({ by: fc.constant("side"), value: fc.constantFrom("a", "b") }));
  const kind = (type, fields) =>
    fc.record({ type: fc.constant(type), weight: rarely(fc.integer({ min: 1, max: 9 }), 2), ...fields });
  const [by, items] = [fc.constant("side"), fc.constant(["door"])];
  return fc.oneof(
    kind("together", { guests: some(2, 3) }),
    kind("apart", { guests: some(2, 3), distance: rarely(distance, 2) }),
    kind("at-table", { guests: some(1, 2), tables: fc.subarray(TABLES, { minLength: 1 }) }),
    kind("spread", { by, max: fc.integer({ min: 1, max: 2 }) }),
    kind("cluster", { by, maxTables: rarely(fc.integer({ min: 1, max: 2 }), 2) }),
    kind("away", { group, from: group, distance: rarely(distance, 2) }),
    kind("next-to", { guests: some(2, 2) }),
    kind("next-to", { guests: some(2, 2) }),
    kind("near", { guests: some(1, 2), items, distance }),
    kind("far", { guests: some(1, 2), items, distance }),
  );
}

const anyGuest = fc.record({
  table: fc.constantFrom(undefined, ...TABLES),
  seat: rarely(fc.integer({ min: 1, max: 4 }), 2),
  pinned: rarely(fc.constant(true), 6),
  wheelchair: rarely(fc.constant(true), 10),
  tags: fc.constantFrom(undefined, { side: "a" }, { side: "b" }),
});

/** Up to seven guests, in any seats, under rules of every kind. */
export const smallPlan = fc
  .tuple(
    fc.array(fc.integer({ min: 2, max: 4 }), { minLength: 3, maxLength: 3 }),
    fc.array(anyGuest, { minLength: 3, maxLength: 7 }),
  )
  .chain(([seats, people]) => {
    const guests = people.map((guest, i) => ({
      ...guest,
      id: `g${i}`,
      name: `Guest ${i}`,
      seat: guest.table && guest.seat,
    }));
    return fc.array(rulesAmong(guests.map(({ id }) => id)), { maxLength: 6 }).map((rules) => {
      const plan = { ...room(seats), guests, rules: rules.map((rule, i) => ({ id: `r${i}`, ...rule })) };
      return loadPlan(JSON.parse(JSON.stringify(plan)));
    });
  });

const seatsAt = (plan, table) => plan.items.find(({ id }) => id === table).seats;
const pairsOf = (list) => list.flatMap((a, i) => list.slice(i + 1).map((b) => [a, b]));

/** How far the seated among `guests` are from meeting a rule. */
export function shortfall(plan, rule, guests) {
  const isIn = (group, guest) => (Array.isArray(group) ? group.includes(guest.id) : guest.tags?.side === group.value);
  const members = (group) => guests.filter((guest) => guest.table && isIn(group, guest));
  const tablesUsed = (group) => new Set(members(group).map(({ table }) => table)).size;
  const over = (most, count) => Math.max(0, count - most);
  const overAt = (group, most) =>
    TABLES.reduce((sum, id) => sum + over(most, members(group).filter(({ table }) => table === id).length), 0);
  const tooClose = ([a, b]) => a.table === b.table || between(a.table, b.table) < (rule.distance ?? 0);
  const outside = (allows) => members(rule.guests).filter(({ table }) => !allows(table)).length;
  const bothSides = (count) => count({ value: "a" }) + count({ value: "b" });
  switch (rule.type) {
    case "together":
      return over(1, tablesUsed(rule.guests));
    case "apart":
      return rule.distance ? pairsOf(members(rule.guests)).filter(tooClose).length : overAt(rule.guests, 1);
    case "at-table":
      return outside((table) => rule.tables.includes(table));
    case "near":
      return outside((table) => fromDoor(table) <= rule.distance);
    case "far":
      return outside((table) => fromDoor(table) >= rule.distance);
    case "spread":
      return bothSides((side) => overAt(side, rule.max));
    case "cluster": {
      const largest = Math.max(...TABLES.map((table) => seatsAt(plan, table)));
      const fewest = (side) => Math.ceil(plan.guests.filter((guest) => isIn(side, guest)).length / largest);
      return bothSides((side) => over(rule.maxTables ?? fewest(side), tablesUsed(side)));
    }
    case "away": {
      const others = members(rule.from).filter((guest) => !isIn(rule.group, guest));
      return members(rule.group)
        .flatMap((a) => others.map((b) => [a, b]))
        .filter(tooClose).length;
    }
    case "next-to": {
      const [a, b] = members(rule.guests);
      if (!b || a.table !== b.table) return b ? 1 : 0;
      if (!a.seat || !b.seat) return 0;
      const seats = seatsAt(plan, a.table);
      return Math.max(a.seat, b.seat) <= seats &&
        a.seat !== b.seat &&
        [1, seats - 1].includes(Math.abs(a.seat - b.seat))
        ? 0
        : 1;
    }
  }
}

/** Whether the seated among `guests` keep to every hard rule, pin and table of the plan. */
export function isSound(plan, guests) {
  const fits = (guest) => {
    const { pinned, table, seat = guest.seat, wheelchair } = plan.guests.find(({ id }) => id === guest.id);
    if (pinned && table && (table !== guest.table || (guest.seat && seat !== guest.seat))) return false;
    if (!guest.table) return true;
    const company = guests.filter((other) => other.table === guest.table);
    const hasSeat = !guest.seat || company.filter((other) => other.seat === guest.seat).length === 1;
    return (
      hasSeat &&
      Math.max(company.length, guest.seat ?? 0) <= seatsAt(plan, guest.table) &&
      !(wheelchair && guest.table === CUT_OFF)
    );
  };
  return guests.every(fits) && plan.rules.every((rule) => rule.weight || shortfall(plan, rule, guests) === 0);
}

/** The weight of the preferences that a choice of tables misses. */
export function regretOf(plan, guests) {
  const atTables = guests.map((guest) => ({ ...guest, seat: undefined }));
  return plan.rules.reduce((sum, rule) => sum + (rule.weight ?? 0) * shortfall(plan, rule, atTables), 0);
}

/** The fewest moves, and the least regret with so few; undefined if these guests cannot be seated. */
export function bruteForce(plan, everyone = plan.guests) {
  const canOrder = (guests, next) =>
    isSound(plan, guests) &&
    (next === guests.length ||
      [1, 2, 3, 4].some((seat) => canOrder(guests.with(next, { ...guests[next], seat }), next + 1)));
  let best: { moves: number; regret: number } | undefined;
  for (let code = 0; code < 3 ** everyone.length; code++) {
    const guests = everyone.map((guest, i) => ({
      ...guest,
      table: TABLES[Math.floor(code / 3 ** i) % 3],
      seat: undefined,
    }));
    const moves = everyone.filter(({ table }, i) => table && table !== guests[i].table).length;
    if (moves > (best?.moves ?? Infinity) || !isSound(plan, guests)) continue;
    const regret = regretOf(plan, guests);
    if ((!best || moves < best.moves || regret < best.regret) && canOrder(guests, 0)) best = { moves, regret };
  }
  return best;
}
