import { expect, test } from "@playwright/test";
import { audit } from "floorproof";
import { ballroom, licensedBallroom } from "../support/ballroom.ts";
import { median, peakMegabytes, printFigures, timed } from "./measure.ts";
import { routeWithRecast } from "./recast.ts";

const WARM_UPS = 10;
const RUNS = 15;
const LARGE_RUNS = 5;

test("a whole audit, against recast-navigation", () => {
  // Every hall is new, in every run of the benchmark, so nothing can be carried over or tuned to one seed.
  const firstSeed = Number(process.env.SEED ?? Date.now() % 1e6);
  let seed = firstSeed;

  const usual = Array.from({ length: WARM_UPS + RUNS }, () => {
    const hall = ballroom(seed++, 20, 10);
    const ours = timed(() => audit(hall));
    const peer = timed(() => routeWithRecast(hall));
    expect(ours.result.routes).toHaveLength(202);
    expect(peer.result, "Recast's routes that arrive").toBeGreaterThanOrEqual(200);
    return { ours: ours.ms, peer: peer.ms };
  });
  const large = Array.from({ length: LARGE_RUNS }, () => {
    const hall = ballroom(seed++, 50, 40);
    const { ms, result } = timed(() => audit(hall));
    expect(result.routes).toHaveLength(2002);
    return ms;
  });

  const ours = median(usual.slice(WARM_UPS).map((run) => run.ours));
  const peer = median(usual.slice(WARM_UPS).map((run) => run.peer));
  printFigures(`Audit, medians from seed ${firstSeed}`, {
    "200 tables, Floorproof (ms)": ours,
    "200 tables, Recast at 50 mm (ms)": peer,
    "  times faster (target: 20 or more)": peer / ours,
    "200 tables, Floorproof's first call (ms)": usual[0].ours,
    "200 tables, Recast's first call (ms)": usual[0].peer,
    "2,000 tables, Floorproof (ms)": median(large),
    "  times the 200 tables' (target: 30 or less)": median(large) / ours,
    "2,000 tables, peak memory (MB, target: under 300)": peakMegabytes("audit", ballroom(seed, 50, 40)),
  });
});

test("each national pack, against essentials and recast-navigation", () => {
  const firstSeed = Number(process.env.SEED ?? Date.now() % 1e6);
  const packs = ["us", "uk", "de"] as const;
  const runs = Array.from({ length: WARM_UPS + RUNS }, (_, run) => {
    const hallUnder = (pack) => licensedBallroom(pack, firstSeed + run);
    const times = { peer: timed(() => routeWithRecast(hallUnder("essentials"))).ms };
    for (const pack of ["essentials", ...packs]) {
      const hall = hallUnder(pack);
      const { ms, result } = timed(() => audit(hall));
      expect(result.findings.filter(({ id }) => id.endsWith(":undecided"))).toEqual([]);
      times[pack] = ms;
    }
    return times;
  }).slice(WARM_UPS);
  const usual = (name) => median(runs.map((run) => run[name]));

  const figures = {
    "200 tables, Recast at 50 mm (ms)": usual("peer"),
    "200 tables, essentials (ms)": usual("essentials"),
  };
  for (const pack of packs) {
    const halls = Array.from({ length: LARGE_RUNS }, (_, run) => licensedBallroom(pack, firstSeed + run, 50, 40));
    const large = median(halls.map((hall) => timed(() => audit(hall)).ms));
    Object.assign(figures, {
      [`200 tables, ${pack} (ms)`]: usual(pack),
      [`  ${pack}, times faster than Recast (target: 5 or more)`]: usual("peer") / usual(pack),
      [`  ${pack}, times essentials (target: 2.5 or less)`]: usual(pack) / usual("essentials"),
      [`  ${pack}, 2,000 tables over 200 (target: 30 or less)`]: large / usual(pack),
    });
  }
  printFigures(`National packs, medians from seed ${firstSeed}`, figures);
});
