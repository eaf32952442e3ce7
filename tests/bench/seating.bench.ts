import { expect, test } from "@playwright/test";
import { solveSeating } from "floorproof";
import loadHighs from "highs";
import { emptied, gala } from "../support/gala.ts";
import { repairProgram } from "./highs.ts";
import { median, peakMegabytes, printFigures, timed } from "./measure.ts";

const WARM_UPS = 20;
const RUNS = 15;
/** The peer takes a long time over the larger galas, so it has fewer of them. */
const REPAIRS = [
  { guests: 120, changes: 5, runs: 15 },
  { guests: 500, changes: 12, runs: 5 },
  { guests: 2000, changes: 10, runs: 3 },
];

// Every gala is new, in every run of the benchmark, so nothing can be carried over or tuned to one seed.
const firstSeed = Number(process.env.SEED ?? Date.now() % 1e6);

test("seating an empty room", () => {
  let seed = firstSeed;
  const seat = (guests: number): number => {
    const plan = emptied(gala(seed++, guests));
    const { ms, result } = timed(() => solveSeating(plan));
    expect(result.status).toBe("optimal");
    return ms;
  };
  const small = Array.from({ length: WARM_UPS + RUNS }, () => seat(120));
  printFigures(`Seating an empty room, medians from seed ${firstSeed}`, {
    "120 guests (ms, target: under 10)": median(small.slice(WARM_UPS)),
    "120 guests, first call (ms)": small[0],
    "2,000 guests (ms, target: under 200)": median(Array.from({ length: RUNS }, () => seat(2000))),
    "20,000 guests (ms)": median(Array.from({ length: 3 }, () => seat(20_000))),
    "20,000 guests, peak memory (MB)": peakMegabytes("solveSeating", emptied(gala(seed, 20_000))),
  });
});

for (const { guests, changes, runs } of REPAIRS) {
  test(`repairing ${guests} guests, against HiGHS`, async () => {
    let seed = firstSeed;
    for (let i = 0; i < WARM_UPS; i++) solveSeating(gala(seed++, 120, 5));
    const highs = await loadHighs();
    const times = [];
    while (times.length < runs) {
      const plan = gala(seed++, guests, changes);
      const ours = timed(() => solveSeating(plan));
      // Late changes sometimes contradict each other, which leaves no moves to compare.
      if (ours.result.status === "impossible") continue;
      const program = repairProgram(plan);
      const peer = timed(() => highs.solve(program, { presolve: "off" }));
      expect(peer.result.Status).toBe("Optimal");
      expect(ours.result.moved.length, `moves for seed ${seed - 1}`).toBe(Math.round(peer.result.ObjectiveValue));
      times.push({ ours: ours.ms, peer: peer.ms, moves: ours.result.moved.length });
    }
    const [ours, peer] = [median(times.map((run) => run.ours)), median(times.map((run) => run.peer))];
    printFigures(`${changes} late changes among ${guests} guests, medians of ${runs} from seed ${firstSeed}`, {
      "Moves, the same for both": median(times.map((run) => run.moves)),
      "Floorproof (ms)": ours,
      "HiGHS (ms)": peer,
      "  times faster (target: 10 or more)": peer / ours,
      "  times faster, in the closest run": Math.min(...times.map((run) => run.peer / run.ours)),
    });
  });
}
