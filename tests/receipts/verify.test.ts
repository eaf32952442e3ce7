import { describe, expect, test } from "vitest";
import { createKeys, fingerprintOf, hashOf, verifyReceipt } from "../../src/index.ts";
import { signatureFor } from "../../src/receipts/signature.ts";
import { shortFingerprint } from "../../src/receipts/words.ts";
import { signed } from "../support/signing.ts";
import { blockedHall, smallHall } from "../support/small-hall.ts";

const keys = await createKeys();
const plan = blockedHall();
const receipt = await signed(plan, "layout", { keys });

const statuses = async (value, options, against = plan) => {
  const { result, checks } = await verifyReceipt(value, against, options);
  return `${result}: ${checks.map(({ status }) => status).join(" ")}`;
};
const rehashed = async (body) => ({ ...receipt, body, hash: await hashOf(body) });
const resigned = async (body, by = keys) => ({ ...(await rehashed(body)), signature: await signatureFor(body, by) });
const passing = {
  ...receipt.body,
  verdict: "pass",
  findings: [],
  signOff: { ...receipt.body.signOff, outcome: "passed", exceptions: [] },
};

test("reports each of the five checks", async () => {
  const { checks, signOff } = await verifyReceipt(receipt, plan);
  expect(checks.map(({ name, status }) => `${name} ${status}`)).toEqual([
    "receipt ok",
    "signature ok",
    "plan ok",
    "audit ok",
    "chain ok",
  ]);
  expect(signOff.outcome).toBe("exceptions");
  expect(await statuses(receipt, {}, smallHall())).toBe("failed: ok ok failed unchecked ok");
});

describe("tampering", () => {
  const backdated = { ...receipt.body, issuedAt: "2020-01-01T00:00:00Z" };

  test("breaks the hash, or else the signature", async () => {
    expect(await statuses({ ...receipt, body: backdated })).toBe("failed: failed failed ok ok ok");
    expect(await statuses(await rehashed(backdated))).toBe("failed: ok failed ok ok ok");
  });

  test.each([undefined, {}, { ...receipt.signature, publicKey: "AAAA" }, { ...receipt.signature, value: "AAAA" }])(
    "is found in a signature that is missing or damaged (%#)",
    async (signature) => expect(await statuses({ ...receipt, signature })).toBe("failed: ok failed ok ok ok"),
  );

  test("with another key shows in the fingerprint", async () => {
    const other = await createKeys();
    expect(await statuses(await resigned(backdated, other))).toBe("failed: ok failed ok ok ok");
    const forged = await resigned(
      { ...backdated, signOff: { ...backdated.signOff, key: await fingerprintOf(other) } },
      other,
    );
    const key = shortFingerprint(await fingerprintOf(keys));
    expect(await statuses(forged, { key })).toBe("failed: ok failed ok ok ok");
    expect(await statuses(receipt, { key })).toMatch(/^verified/);
    await expect(verifyReceipt(receipt, plan, { key: "" })).rejects.toThrow("not a fingerprint");
  });

  test("by the key's own holder cannot turn exceptions into a pass", async () => {
    expect(await statuses(await resigned(passing))).toBe("failed: ok ok ok failed ok");
    expect(await statuses(await resigned({ ...receipt.body, signOff: passing.signOff }))).toBe(
      "failed: failed ok ok ok ok",
    );
  });
});

describe("a receipt signed by another version", () => {
  test("verifies though its wording and rules differ", async () => {
    const older = { ...receipt.body, productVersion: "0.0.1", notCovered: ["Other words."], rules: {} };
    expect(await statuses(await resigned(older))).toBe("verified: ok ok ok ok ok");
  });

  test("cannot hide that the limits were loosened", async () => {
    const loose = smallHall({ limits: { "route-width": 800 } });
    const { body } = await signed(loose, "layout", { keys });
    const hiding = await resigned({ ...body, productVersion: "0.0.1", looserThanPack: {} });
    expect(await statuses(hiding, {}, loose)).toBe("audit-differs: ok ok ok differs ok");
  });

  test("is told from a forgery when the audit has changed", async () => {
    const older = { ...passing, productVersion: "0.0.1" };
    expect(await statuses(await resigned(older))).toBe("audit-differs: ok ok ok differs ok");
    expect(await statuses(await rehashed(older))).toBe("failed: ok failed ok failed ok");
  });
});

test("the chain is followed as far as it is given, and breaks where a receipt is altered or missing", async () => {
  const second = await signed(plan, "layout", { keys, previousHash: receipt.hash });
  const third = await signed(plan, "layout", { keys, previousHash: second.hash });
  const altered = { ...receipt, body: passing };
  const chains = [[second, receipt], [third, receipt, second], [], [second], [receipt], [second, altered]];
  const outcomes = await Promise.all(
    chains.map(async (earlier) => (await verifyReceipt(third, plan, { earlier })).checks[4].status),
  );
  expect(outcomes).toEqual(["ok", "ok", "unchecked", "unchecked", "failed", "failed"]);
});
