import { expect, test } from "@playwright/test";
import { auditRota, fillRota } from "floorproof";
import loadHighs from "highs";
import { week } from "../support/week.ts";
import { median, printFigures, timed } from "./measure.ts";
import { rotaProgram } from "./rota-program.ts";

const WEEKS = 30;

test("filling a week's rota, against HiGHS", async () => {
  const highs = await loadHighs();
  const seed = Number(process.env.SEED ?? Date.now() % 1e6);
  const runs = Array.from({ length: WEEKS }, (_, i) => {
    const plan = week(seed + i, 14);
    const ours = timed(() => fillRota(plan, { objective: "cost" }));
    const peer = timed(() => {
      const places = Math.round(highs.solve(rotaProgram(plan)).ObjectiveValue);
      const cheapest = highs.solve(rotaProgram(plan, places));
      expect(cheapest.Status).toBe("Optimal");
      return { places, wages: cheapest.ObjectiveValue };
    });
    const { wages, verdict } = auditRota(ours.result.plan);
    expect(verdict).not.toBe("fail");
    const short = peer.result.places - ours.result.filled;
    return { short, dearer: 100 * (wages / peer.result.wages - 1), ours: ours.ms, peer: peer.ms };
  });
  const large = [0, 1, 2].map((i) => timed(() => fillRota(week(seed + i, 140), { objective: "cost" })).ms);
  printFigures(`${WEEKS} empty weeks from seed ${seed}`, {
    "Weeks with as many places filled as the optimum": runs.filter(({ short }) => short === 0).length,
    "Cost above the optimum, median (%)": median(runs.map(({ dearer }) => dearer)),
    "  at worst (%, target: 2 or less)": Math.max(...runs.map(({ dearer }) => dearer)),
    "14 people, Floorproof (ms, target: under 100)": median(runs.map(({ ours }) => ours)),
    "14 people, HiGHS (ms)": median(runs.map(({ peer }) => peer)),
    "140 people, Floorproof (ms, target: under 3000)": median(large),
  });
});
