// Every feature through the library, the tools and the command line, at three sizes. Choose some with `-g`.
// A time is the lesser of the clock's and the processor's, so that other work on the machine counts for little.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "@playwright/test";
import { build } from "vite";
import { FEATURES, type Feature } from "./features/features.ts";
import { guestsAt, SEED, SIZES, type Size, writeInputs } from "./features/inputs.ts";
import { printTable } from "./measure.ts";

const WAYS = { library: "Library", tools: "Tools", cli: "Command line" };
type Way = keyof typeof WAYS;

/** Inside the package, so that what is built there can import the library by its name. */
const WORK = resolve("test-results/features");
const RUNNER = join(WORK, "run.js");
const CLI = resolve("dist/cli/floorproof.cjs");
const folders: Partial<Record<Size, string>> = {};
const rows: Record<Way, unknown[][]> = { library: [], tools: [], cli: [] };
/** What each process takes with nothing to do, which is left out of its figures. */
let idleMegabytes: Record<Way, number>;

function node(args: string[], cwd: string) {
  // A process inherits its parent's peak of memory, so a shell goes in between.
  const command = ["-c", '"$@"; exit', "sh", process.execPath, "--require", resolve("tests/bench/features/usage.cjs")];
  const env = { ...process.env, USAGE_FILE: join(WORK, "usage.json") };
  const { status, stdout, stderr } = spawnSync("sh", [...command, ...args], {
    cwd,
    env,
    encoding: "utf8",
    maxBuffer: 1e9,
  });
  expect(stderr).toBe("");
  return { status, stdout, ...JSON.parse(readFileSync(env.USAGE_FILE, "utf8")) };
}

function measure(name: string, feature: Feature, way: Way, size: Size): { ms: number; megabytes: number } {
  const guests = guestsAt(size);
  const args = way === "cli" ? [CLI, ...feature.cli(guests).split(" ")] : [RUNNER, name, way, String(guests)];
  const { status, stdout, ms, megabytes } = node(args, folders[size]);
  expect(status).toBeLessThanOrEqual(feature.findsFaults ? 1 : 0);
  return { ms: way === "cli" ? ms : Number(stdout), megabytes: megabytes - idleMegabytes[way] };
}

test.beforeAll(async () => {
  // Node cannot run the tools' TypeScript, and they are not in the library.
  const rolldownOptions = { external: [/^floorproof/] };
  await build({
    configFile: false,
    logLevel: "warn",
    build: { ssr: "tests/bench/features/run.ts", outDir: WORK, rolldownOptions },
  });
  for (const size of Object.keys(SIZES) as Size[]) folders[size] = await writeInputs(size, WORK);
  const [runner, cli] = [[RUNNER], [CLI, "--version"]].map((args) => node(args, WORK).megabytes);
  idleMegabytes = { library: runner, tools: runner, cli };
});

for (const [name, feature] of Object.entries(FEATURES)) {
  for (const way of (Object.keys(WAYS) as Way[]).filter((way) => feature[way])) {
    test(`${name}, ${WAYS[way].toLowerCase()}`, () => {
      const sizes = (Object.keys(SIZES) as Size[]).filter((size) => guestsAt(size) <= (feature.mostGuests ?? Infinity));
      const runs = sizes.map((size) => measure(name, feature, way, size));
      const [less, more] = runs.slice(-2);
      const ratios = [more.ms / less.ms, more.megabytes / less.megabytes].map((ratio) => ratio.toFixed(1));
      const [small, usual, tenfold] = runs;
      rows[way].push([
        name,
        small.ms,
        usual.ms,
        tenfold?.ms,
        ratios[0],
        usual.megabytes,
        tenfold?.megabytes,
        ratios[1],
      ]);
    });
  }
}

test.afterAll(() => {
  const headings = [
    "Feature",
    "Small (ms)",
    "Usual (ms)",
    "Tenfold (ms)",
    "Time ×",
    "Usual (MB)",
    "Tenfold (MB)",
    "Memory ×",
  ];
  for (const [way, title] of Object.entries(WAYS)) printTable(`${title}, from seed ${SEED}`, headings, rows[way]);
});
