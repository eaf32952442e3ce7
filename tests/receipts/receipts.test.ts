import { createHash } from "node:crypto";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import manifest from "../../package.json";
import { audit, hashOf, InputError, issueReceipt, loadPlan, verifyReceipt, withoutPeople } from "../../src/index.ts";
import { blockedHall, smallHall, withItem } from "../support/small-hall.ts";

const people = {
  guests: [
    { id: "imogen-id", name: "Imogen Thwaite", table: "t2", seat: 3, wheelchair: true, diet: ["kosher"] },
    { id: "bashir-id", name: "Bashir Oyelaran", table: "t2", tags: { firm: "Larkspur" } },
    { id: "wendy-id", name: "Wendy Pryce", wheelchair: true },
  ],
  rules: [{ id: "feud-id", type: "apart", guests: ["imogen-id", "bashir-id"], note: "lawsuit" }],
};
const PRIVATE = /imogen|bashir|wendy|kosher|larkspur|feud|lawsuit/i;

const issuedAt = new Date("2026-05-01T09:30:00Z");
const issue = (plan, context = {}) => issueReceipt(plan, audit(plan), { issuedAt, ...context });
const rehashed = async (body) => ({ body, hash: await hashOf(body) });
const failedCheck = async (receipt, plan) => {
  const { ok, checks, verdict } = await verifyReceipt(receipt, plan);
  expect([ok, verdict]).toEqual([false, undefined]);
  return checks.find(({ status }) => status === "failed");
};

describe("hashOf", () => {
  test("is the SHA-256 of the canonical text", async () => {
    const expected = createHash("sha256").update('{"a":[1e+21,0],"é":"\\n"}').digest("hex");
    expect(await hashOf({ é: "\n", a: [1e21, -0], gone: undefined })).toBe(expected);
  });

  test("refuses half a character as bad input", () => expect(hashOf("\ud800")).rejects.toThrow(InputError));
});

describe("issuing", () => {
  test("records the audit, the product, the time and the chain", async () => {
    const plan = blockedHall();
    const [proposalHash, previousHash] = ["a".repeat(64), "b".repeat(64)];
    const { body, hash } = await issue(plan, { proposalHash, previousHash });
    expect(hash).toBe(await hashOf(body));
    expect(body).toMatchObject({
      planHash: await hashOf(plan),
      productVersion: manifest.version,
      issuedAt: "2026-05-01T09:30:00.000Z",
      verdict: "fail",
      rules: { "keep-clear": "fail", seating: "pass" },
      proposalHash,
      previousHash,
    });
  });

  test("names the limits that are looser than the pack's, and no others", async () => {
    const { body } = await issue(smallHall({ limits: { "route-width": 800, "door-width": 900, "chair-depth": 500 } }));
    expect(body.limits).toMatchObject({ "route-width": 800, "door-width": 900, "turning-space": 1525 });
    expect(body.looserThanPack).toEqual({ "route-width": 915 });
  });

  test("says nothing of any guest, even one who is cut off or breaks a rule", async () => {
    const plan = { ...blockedHall(), ...people, name: "Imogen's party" };
    const receipt = await issue(plan);
    expect(JSON.stringify(audit(plan))).toMatch(PRIVATE);
    expect(receipt.body.rules).toMatchObject({ seating: "fail", "route-width": "fail" });
    expect(JSON.stringify(receipt)).not.toMatch(PRIVATE);
  });
});

describe("withoutPeople", () => {
  test("is a valid plan that keeps only wheelchair places", () => {
    const stripped = loadPlan(withoutPeople(smallHall(people)));
    const guests = [{ id: "wheelchair-1", name: "", table: "t2", seat: 3, wheelchair: true }];
    const unlabelled = { label: "Table [withheld]" };
    expect(stripped).toEqual(withItem(withItem(smallHall({ guests }), "t1", unlabelled), "t2", unlabelled));
    expect(withoutPeople(stripped)).toEqual(stripped);
  });

  test("does not depend on the order of the guest list", () => {
    const guests = ["t2", "t1", "t2", "t1"].map((table, i) => ({ id: `g${i}`, name: "", table, wheelchair: true }));
    guests[0].seat = 2;
    expect(withoutPeople(smallHall({ guests: guests.toReversed() }))).toEqual(withoutPeople(smallHall({ guests })));
  });
});

describe("verifying", () => {
  const failing = { ...blockedHall(), ...people, limits: { "aisle-width": 400 } };

  test("confirms a true receipt, even of a plan that fails", async () => {
    const receipt = JSON.parse(JSON.stringify(await issue(failing)));
    expect(await verifyReceipt(receipt, failing)).toMatchObject({ ok: true, scope: "plan", verdict: "fail" });
  });

  test("confirms the layout alone from the plan without its people", async () => {
    const verification = await verifyReceipt(await issue(failing), withoutPeople(failing));
    expect(verification).toMatchObject({ ok: true, scope: "layout" });
    expect(verification.checks[3].message).toContain("Seating was not checked");
  });

  test("tells a changed room from a changed guest list", async () => {
    const receipt = await issue(failing);
    expect((await failedCheck(receipt, withItem(failing, "t2", { x: 9000.1 }))).message).toContain("furniture");
    expect((await failedCheck(receipt, { ...failing, rules: [] })).message).toContain("guests or seating rules");
  });

  test.each([
    ["verdict", { verdict: "pass" }],
    ["rules' outcomes", { rules: { seating: "fail" } }],
    ["findings", { findings: [] }],
    ["rule pack", { pack: "us" }],
    ["the limits", { limits: { "aisle-width": 450 } }],
    ["looser", { looserThanPack: {} }],
  ])("catches a rehashed lie about %s, with or without the guest list", async (topic, lie) => {
    const forged = await rehashed({ ...(await issue(failing)).body, ...lie });
    for (const plan of [failing, withoutPeople(failing)]) {
      expect(await failedCheck(forged, plan)).toMatchObject({ name: "audit", message: expect.stringContaining(topic) });
    }
  });

  test("catches a rehashed layout hash, and a rehashed claim of its own", async () => {
    const { body } = await issue(failing);
    expect((await failedCheck(await rehashed({ ...body, layoutHash: "0".repeat(64) }), failing)).name).toBe("plan");
    expect((await failedCheck(await rehashed({ ...body, inspected: true }), failing)).message).toContain("inspected");
  });

  test("does not excuse a difference because the receipt names another version", async () => {
    const forged = await rehashed({ ...(await issue(failing)).body, verdict: "pass", productVersion: "0.0.1" });
    expect((await failedCheck(forged, failing)).message).toContain("0.0.1");
  });

  test("never accepts a body with any field replaced", async () => {
    const { body, hash } = await issue(failing);
    const change = fc.tuple(fc.constantFrom(...Object.keys(body)), fc.jsonValue());
    const property = fc.asyncProperty(change, async ([key, value]) => {
      fc.pre(JSON.stringify(value) !== JSON.stringify(body[key]));
      const outcome = await verifyReceipt({ body: { ...body, [key]: value }, hash }, failing).catch((error) => error);
      expect(outcome instanceof InputError || outcome.ok === false).toBe(true);
    });
    await fc.assert(property, { seed: 1 });
  });

  test.each([
    [null, /not a Floorproof receipt/],
    [smallHall(), /not a Floorproof receipt/],
    [{ body: null, hash: "" }, /body must be an object/],
    [{ body: { planHash: "" } }, /hash is missing/],
    [{ body: { planHash: "" }, hash: "", signature: "" }, /signature/],
    [{ body: { version: 7 }, hash: "" }, /newer Floorproof/],
  ])("refuses what is no receipt as bad input (%#)", async (value, message) => {
    const refusal = await verifyReceipt(value, failing).catch((error) => error);
    expect(refusal).toBeInstanceOf(InputError);
    expect(refusal.message).toMatch(message);
  });
});
