import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { writePack } from "../../src/receipts/pack.ts";
import { readPdf } from "../support/paper.ts";
import { signed } from "../support/signing.ts";
import { smallHall, withItem } from "../support/small-hall.ts";
import { expectRefusal, file, floorproof, newPath } from "./run.ts";

const pagesIn = (path) => readPdf(new Uint8Array(readFileSync(path)));

test("export writes a draft on the paper and at the scale asked for", async () => {
  const out = newPath();
  const options = ["--as", "Plan-PDF", "--paper", "A3", "--scale", "1:50", "--out", out];
  const { status, stdout } = await floorproof("export", file(smallHall()), ...options);
  expect({ status, stdout }).toEqual({ status: 0, stdout: `Wrote ${out}, 1 page. DRAFT: layout not signed off.\n` });
  expect((await pagesIn(out))[0].text).toMatch(/1:50 On A3.* printed \d+ \w+ 20\d\d/);
  const { stdout: json } = await floorproof("export", file(smallHall()), "--as", "guests-csv", "--out", out, "--json");
  expect(JSON.parse(json)).toEqual({ file: out, mediaType: "text/csv", remarks: [] });
});

test("export takes a sign-off from a receipt or a pack, and only one that verifies", async () => {
  const [plan, later, out] = [smallHall(), smallHall(), newPath()];
  later.items.find(({ id }) => id === "t1").x += 50;
  const receipt = await signed(plan);
  const [planFile, laterFile, receiptFile] = [plan, later, receipt].map(file);
  const run = (...args) => ["export", ...args, "--out", out];

  const { stdout } = await floorproof(...run(planFile, "--as", "certificate", "--receipt", receiptFile));
  expect(stdout).toContain("Layout signed off.");
  expect((await pagesIn(out))[0].text).toContain(receipt.hash);

  const pack = file(Buffer.from(writePack({ receipt, plan }, [])));
  for (const source of [[pack], [receiptFile, "--signed-plan", planFile]]) {
    await floorproof(...run(laterFile, "--as", "changes", "--receipt", ...source));
    expect((await pagesIn(out))[0].text).toContain("Moves 50 mm right");
  }
  await expectRefusal(run(laterFile, "--as", "changes", "--receipt", receiptFile), /--signed-plan/);
  const forged = file({ ...receipt, hash: "0".repeat(64) });
  await expectRefusal(run(planFile, "--as", "certificate", "--receipt", forged), /altered/);
});

test("export refuses to compare a plan with a pack that has numbered its items", async () => {
  const plan = withItem(smallHall(), "t1", { id: "grandma" });
  const pack = file(Buffer.from(writePack({ receipt: await signed(plan), plan }, [])));
  await expectRefusal(["export", file(plan), "--as", "changes", "--receipt", pack, "--out", newPath()], /numbered/);
});

test("export refuses an unknown kind, and never overwrites its plan", async () => {
  const plan = file(smallHall());
  await expectRefusal(["export", plan, "--as", "poster", "--out", newPath()], /plan-pdf/);
  await expectRefusal(["export", plan, "--as", "markdown", "--out", plan], /never overwritten/);
});
