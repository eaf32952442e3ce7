import fc from "fast-check";
import { expect, test } from "vitest";
import { auditRota, diff, dispatch, fillRota, loadPlan, mendRota, rankCover } from "../../src/index.ts";
import { failures, rota, shift, whoWorks, worker } from "./crew.ts";

const hour = (value) => `${String(value % 24).padStart(2, "0")}:00`;
const someone = fc.record(
  {
    payRate: fc.integer({ min: 10, max: 30 }),
    maxHours: fc.integer({ min: 8, max: 40 }),
    contractedHours: fc.integer({ min: 0, max: 20 }),
    under18: fc.boolean(),
    certificates: fc.constant([{ name: "Keyholder" }]),
    timeOff: fc.integer({ min: 26, max: 29 }).map((day) => [{ date: `2027-03-${day}` }]),
  },
  { requiredKeys: ["payRate"] },
);
/** Over a weekend on which the clocks change, by day and by night, and given out with no regard for the rules. */
const slot = fc.noBias(
  fc.tuple(fc.integer({ min: 26, max: 29 }), fc.nat(23), fc.integer({ min: 3, max: 8 }), fc.nat(9), fc.nat(4)),
);
const anyRota = fc
  .tuple(
    fc.array(someone, { minLength: 3, maxLength: 5 }),
    fc.array(slot, { minLength: 3, maxLength: 10 }),
    fc.boolean(),
  )
  .map(([people, slots, needsKey]) => {
    const shifts = slots.map(([day, start, length], i) =>
      shift(`${day} ${hour(start)}-${hour(start + length)}`, { id: `s${i}`, headcount: i % 4 ? 1 : 2 }),
    );
    const crew = people.map((fields, i) => worker(`w${i}`, fields));
    const assignments = slots.flatMap(([, , , who, pin], i) =>
      crew[who] ? { id: `a${i}`, shift: `s${i}`, worker: `w${who}`, ...(pin === 0 && { pinned: true }) } : [],
    );
    return { ...rota(crew, shifts, {}, needsKey ? { cover: [{ holding: "Keyholder", count: 1 }] } : {}), assignments };
  });
const forRotas = (numRuns, check) =>
  fc.assert(fc.property(anyRota, check), { seed: Number(process.env.SEED ?? 9), numRuns });
const newFailures = (before, after) =>
  failures(after).filter(({ id }) => !failures(before).some((old) => old.id === id));

test("whoever is ranked eligible adds no hard breach, and whoever is stopped would add or worsen one", () =>
  forRotas(80, (plan) => {
    const given = (worker) => dispatch(plan, [{ type: "assign", places: [{ shift: "s0", worker }] }], "person").plan;
    const { eligible, stopped } = rankCover(plan, "s0");
    expect(eligible.length + stopped.length + whoWorks(plan, "s0").length).toBe(plan.workers.length);
    for (const { worker } of eligible) expect(newFailures(plan, given(worker))).toEqual([]);
    for (const { worker, rule } of stopped) {
      const under = (plan) => failures(plan).filter((finding) => finding.rule === rule);
      expect(under(given(worker))).not.toEqual(under(plan));
    }
  }));

test("filling keeps every assignment, adds no hard breach, and leaves no place that someone could take", () =>
  forRotas(50, (plan) => {
    const filled = fillRota(plan);
    expect(loadPlan(filled.plan).assignments.slice(0, plan.assignments.length)).toEqual(plan.assignments);
    expect(newFailures(plan, filled.plan)).toEqual([]);
    for (const { shift } of filled.unfilled) expect(rankCover(filled.plan, shift).eligible).toEqual([]);
  }));

test("the cost objective fills as much as the balanced one, and never costs more", () =>
  forRotas(40, (plan) => {
    const [cost, balance] = ["cost", "balance"].map((objective) => auditRota(fillRota(plan, { objective }).plan));
    expect(cost.open).toBe(balance.open);
    expect(cost.wages).toBeLessThanOrEqual(balance.wages);
  }));

test("mending never adds a hard breach or touches a pin", () =>
  forRotas(150, (plan) => {
    const mended = loadPlan(mendRota(plan).plan);
    expect(newFailures(plan, mended)).toEqual([]);
    expect(diff(plan, mended).filter(({ before }) => before?.pinned)).toEqual([]);
  }));

test("an absent person never covers their own shift", () =>
  forRotas(100, (plan) => {
    const place = plan.assignments.find(({ pinned }) => !pinned);
    fc.pre(place !== undefined);
    const timeOff = [{ date: plan.shifts.find(({ id }) => id === place.shift).date }];
    const absent = dispatch(
      plan,
      [{ type: "update-workers", workers: [{ id: place.worker, timeOff }] }],
      "person",
    ).plan;
    expect(whoWorks(mendRota(absent, { worker: place.worker }).plan, place.shift)).not.toContain(place.worker);
    const { eligible } = rankCover(plan, place.shift, { instead: place.worker });
    expect(eligible.map(({ worker }) => worker)).not.toContain(place.worker);
  }));

test("the order of the lists changes nothing", () =>
  forRotas(20, (plan) => {
    const reversed = {
      ...plan,
      ...Object.fromEntries(["workers", "shifts", "assignments"].map((list) => [list, plan[list].toReversed()])),
    };
    const outcome = (plan) =>
      fillRota(mendRota(plan).plan)
        .plan.assignments.map(({ shift, worker }) => shift + worker)
        .sort();
    expect(auditRota(reversed)).toEqual(auditRota(plan));
    expect(outcome(reversed)).toEqual(outcome(plan));
  }));
