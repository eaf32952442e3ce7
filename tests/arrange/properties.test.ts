import fc from "fast-check";
import { expect, test } from "vitest";
import { repairLayout } from "../../src/arrange/repair.ts";
import { audit } from "../../src/audit/audit.ts";
import { isMovable } from "../../src/plan/item.ts";
import { seededRandom } from "../support/ballroom.ts";
import { costBetween, newHarms, spoiledPlan } from "../support/knocked.ts";

const SEEDED = { seed: Number(process.env.SEED ?? 5), numRuns: 5, endOnFailure: true };
const spoiledPlans = fc
  .tuple(fc.constantFrom("essentials", "us", "uk", "de"), fc.integer({ min: 1, max: 1e6 }))
  .map(([pack, seed]) => ({ seed, plan: spoiledPlan(pack, seed).spoiled }));

const placeless = ({ x, y, rotation, ...rest }) => rest;

test("whatever is locked, a repair only moves loose furniture, harms nothing, and tells the truth", () => {
  const holds = ({ seed, plan: spoiled }) => {
    const random = seededRandom(seed);
    const items = spoiled.items.map((item) => (random() < 0.2 ? { ...item, locked: true } : item));
    const plan = { ...spoiled, items };
    const untouched = structuredClone(plan);
    const repair = repairLayout(plan);

    expect(plan).toEqual(untouched);
    expect(repair.plan.items.map(placeless)).toEqual(items.map(placeless));
    const moved = new Set(repair.moves.map(({ id }) => id));
    for (const [i, item] of items.entries()) {
      if (moved.has(item.id)) expect(isMovable(item)).toBe(true);
      if (item.locked || !(moved.has(item.id) || moved.has(item.attachedTo))) expect(repair.plan.items[i]).toBe(item);
    }
    const report = audit(repair.plan);
    expect(newHarms(audit(plan), report)).toEqual([]);
    expect(repair.remaining).toEqual(report.findings.filter(({ level }) => level === "fail"));
    expect(repair.cost).toBe(Math.round(costBetween(plan, repair.plan)));
  };
  fc.assert(fc.property(spoiledPlans, holds), SEEDED);
});

test("the order of a plan's items changes nothing", () => {
  const holds = ({ plan }) => {
    expect(repairLayout({ ...plan, items: plan.items.toReversed() }).moves).toEqual(repairLayout(plan).moves);
  };
  fc.assert(fc.property(spoiledPlans, holds), { ...SEEDED, numRuns: 3 });
});
