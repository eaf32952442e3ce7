import { spawnSync } from "node:child_process";
import { expect, test } from "@playwright/test";
import { median, printFigures, timed } from "./measure.ts";

const RUNS = 21;

const node = (...args: string[]) => timed(() => spawnSync(process.execPath, args, { encoding: "utf8" }));

test("a small audit on the command line, against Node's own start-up", () => {
  const runs = Array.from({ length: RUNS }, () => {
    const audit = node("dist/cli/floorproof.cjs", "audit", "layouts/clinic.json", "--json");
    expect(JSON.parse(audit.result.stdout).routes.length).toBeGreaterThan(0);
    return { audit: audit.ms, bare: node("--eval", "").ms };
  });
  const [audit, bare] = [median(runs.map((run) => run.audit)), median(runs.map((run) => run.bare))];
  printFigures("Command line, medians", {
    "floorproof audit of the clinic (ms)": audit,
    "Node doing nothing (ms)": bare,
    "  times Node's (target: 3 or less)": audit / bare,
  });
});
