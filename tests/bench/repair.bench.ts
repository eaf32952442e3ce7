import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { audit, type Plan, parsePlan, repairLayout } from "floorproof";
import { ballroom, seededRandom } from "../support/ballroom.ts";
import { costBetween, knocked, newHarms, spoiledPlan } from "../support/knocked.ts";
import { median, printFigures, timed } from "./measure.ts";

const PLANS = 200;
const RUNS = 9;
const FAULTS = 10;

const firstSeed = Number(process.env.SEED ?? Date.now() % 1e6);

for (const pack of ["essentials", "us", "uk", "de"] as const) {
  test(`knocked plans under ${pack}`, () => {
    const runs = Array.from({ length: PLANS }, (_, i) => {
      const { sound, spoiled } = spoiledPlan(pack, firstSeed + i);
      expect(audit(sound).verdict).toBe("pass");
      const { ms, result } = timed(() => repairLayout(spoiled));
      const report = audit(result.plan);
      return {
        ms,
        verdict: report.verdict,
        isWorse: newHarms(audit(spoiled), report).length > 0,
        cost: costBetween(spoiled, result.plan) / costBetween(spoiled, sound),
      };
    });
    const repaired = runs.filter(({ verdict }) => verdict !== "fail").length;
    const worse = runs.filter(({ isWorse }) => isWorse).length;
    const cost = median(runs.map((run) => run.cost));
    printFigures(`Repair, ${PLANS} plans under ${pack} from seed ${firstSeed}`, {
      "Fully repaired: no failure left (%, target: 98 or more)": (100 * repaired) / PLANS,
      "  with nothing left to look at either (%)":
        (100 * runs.filter(({ verdict }) => verdict === "pass").length) / PLANS,
      "Made worse (target: 0)": worse,
      "Median cost (% of putting things back, target: 100 or less)": 100 * cost,
      "Dearer than putting things back (% of plans)": (100 * runs.filter((run) => run.cost > 1.001).length) / PLANS,
      "Median time (ms)": median(runs.map(({ ms }) => ms)),
      "Longest time (ms)": Math.max(...runs.map(({ ms }) => ms)),
    });
    expect(worse).toBe(0);
    expect(repaired).toBeGreaterThanOrEqual(0.98 * PLANS);
    expect(cost).toBeLessThanOrEqual(1);
  });
}

/** Tables are knocked one after another until the hall has that many failures. */
function faultyHall(seed: number): Plan {
  const random = seededRandom(seed);
  let hall = ballroom(seed);
  while (audit(hall).findings.length < FAULTS) hall = knocked(hall, 1, random);
  return hall;
}

function timeRepair(plan: Plan): number {
  const { ms, result } = timed(() => repairLayout(plan));
  expect(result.status).toBe("repaired");
  return ms;
}

test("a clinic and a hall, against the clock", () => {
  const clinic = parsePlan(readFileSync(new URL("../../layouts/clinic.json", import.meta.url), "utf8"));
  const clinics = Array.from({ length: RUNS }, () => timeRepair(clinic));
  const halls = Array.from({ length: RUNS }, (_, i) => timeRepair(faultyHall(firstSeed + i)));
  printFigures(`Repair, from seed ${firstSeed}`, {
    "The example clinic, median (ms, target: under 200)": median(clinics),
    "200 tables with ten faults, median (ms, target: under 2000)": median(halls),
    "200 tables with ten faults, longest (ms)": Math.max(...halls),
  });
});
