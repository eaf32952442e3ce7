// Each folder in released/ holds a receipt that the version of that name signed, and its plan. Never edit or remake
// one: people hold receipts like it. If a change makes a test here fail, it needs a new PRODUCT_VERSION, or undoing.
import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test, vi } from "vitest";
import { parsePlan, parseReceipt, verifyReceipt, withoutPeople } from "../../src/index.ts";

const FOLDER = "tests/receipts/released";

describe.each(readdirSync(FOLDER))("a receipt signed by %s", (version) => {
  const read = (name) => readFileSync(`${FOLDER}/${version}/${name}.json`, "utf8");
  const [receipt, plan] = [parseReceipt(read("receipt")), parsePlan(read("plan"))];

  test("verifies against its plan, with or without its people", async () => {
    for (const copy of [plan, withoutPeople(plan)]) {
      expect(await verifyReceipt(receipt, copy)).toMatchObject({ ok: true, signOff: { outcome: "exceptions" } });
    }
  });

  test("verifies in a later version", async () => {
    vi.resetModules();
    vi.doMock("../../src/receipts/product-version.ts", async (real) => ({
      ...(await real()),
      PRODUCT_VERSION: "99.0.0",
    }));
    const later = await import("../../src/receipts/verify.ts");
    const { ok, checks } = await later.verifyReceipt(receipt, plan);
    expect([ok, checks[3].message]).toEqual([
      true,
      expect.stringContaining(`${version} signed it, and this is 99.0.0`),
    ]);
  });
});
