import { readdirSync, readFileSync } from "node:fs";
import { strToU8, unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import {
  audit,
  auditRota,
  dispatch,
  findGuestTable,
  formatPlan,
  loadPlan,
  parsePlan,
  planAsMarkdown,
  readGuestList,
  readSheets,
  updateFromList,
  verifyReceipt,
  writeGuestList,
} from "../../src/index.ts";
import { decodeFile } from "../../src/plan/parse.ts";
import { plantedHall, signed } from "../support/signing.ts";
import { capped, mutatedBytes, mutatedJson, pick, randomFor, resultOf, runs } from "./mutate.ts";

const fileOf = (name) => readFileSync(`layouts/${name}`);

test.each(readdirSync("layouts"))(
  "a mutated %s is refused, or is audited in full and saves unchanged",
  async (name) => {
    let opened = 0;
    for (const run of runs(60)) {
      const random = randomFor(run);
      const { guests, rules, ...room } = JSON.parse(String(fileOf(name)));
      // Most of a file is its guests, and most of the engine is about its room.
      const value = run % 2 ? mutatedJson({ ...room, guests, rules }, random) : mutatedJson(room, random);
      const bytes = run % 10 ? strToU8(JSON.stringify(value)) : mutatedBytes(fileOf(name), random);
      const plan = await resultOf(() => parsePlan(decodeFile(bytes)));
      if (!plan) continue;
      opened++;
      const said = JSON.stringify(capped(() => [audit(plan).findings, auditRota(plan).findings, planAsMarkdown(plan)]));
      expect(said, `run ${run}`).not.toMatch(/.{0,200}(could not be finished|NaN|undefined|Infinity).{0,200}/);
      expect(parsePlan(formatPlan(plan))).toEqual(plan);
    }
    expect(opened).toBeGreaterThan(10);
  },
);

test("a mutated receipt is refused or fails, and never verifies", async () => {
  const plan = loadPlan(plantedHall());
  const receipt = await signed(plan);
  for (const run of runs(200)) {
    const changed = mutatedJson(receipt, randomFor(run));
    const verification = await resultOf(() => verifyReceipt(changed, plan));
    expect(verification?.ok ?? false, `run ${run}`).toBe(JSON.stringify(changed) === JSON.stringify(receipt));
  }
});

test.each(["csv", "xlsx"])("a mutated %s list is refused, or imports whole into a valid plan", async (format) => {
  const wedding = parsePlan(String(fileOf("wedding.json")));
  const file = await writeGuestList({ ...wedding, guests: wedding.guests.slice(0, 12) }, { format, notes: true });
  const mutated = (random) => {
    if (format === "csv" || random() < 0.2) return mutatedBytes(file, random);
    const parts = unzipSync(file);
    const part = pick(Object.keys(parts), random);
    return zipSync({ ...parts, [part]: mutatedBytes(parts[part], random) });
  };
  let imported = 0;
  for (const run of runs(100)) {
    const bytes = mutated(randomFor(run));
    const plan = run % 2 ? wedding : { ...wedding, guests: [], rules: [] };
    const sheets = await resultOf(() => readSheets(bytes));
    const update = sheets && (await resultOf(() => updateFromList(plan, readGuestList(findGuestTable(sheets)))));
    if (!update?.commands.length) continue;
    imported++;
    const outcome = dispatch(plan, update.commands, "agent");
    expect(outcome, `run ${run}`).toMatchObject({ ok: true });
    expect(loadPlan(outcome.plan)).toEqual(outcome.plan);
  }
  expect(imported).toBeGreaterThan(5);
});
