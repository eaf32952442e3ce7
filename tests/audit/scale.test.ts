import { describe, expect, test } from "vitest";
import { audit } from "../../src/audit/audit.ts";
import { describeScale } from "../../src/audit/rules/scale.ts";
import { dispatch } from "../../src/commands/dispatch.ts";
import { takeFrom } from "../../src/commands/replace.ts";
import { claimsOf } from "../../src/receipts/claims.ts";
import { entrance, room } from "../support/rooms.ts";

const confirmed = { source: "dxf", confirmed: { from: [0, 0], to: [6000, 0], length: 6000 } };
const unconfirmed = { source: "dxf" };
const hall = (scale, pack = "essentials") =>
  room(pack, 6000, 5000, [entrance("main", 0, 2500)], { venue: { use: "tables" }, ...(scale && { scale }) });

describe.each(["essentials", "us", "uk", "de"])("under %s", (pack) => {
  test("a room from a drawing passes only once a length is confirmed", () => {
    expect(audit(hall(undefined, pack)).rules).not.toHaveProperty("scale");
    expect(audit(hall(unconfirmed, pack))).toMatchObject({ verdict: "review", rules: { scale: "review" } });
    expect(audit(hall(confirmed, pack))).toMatchObject({ verdict: "pass", rules: { scale: "pass" } });
  });
});

test("a confirmation that the plan does not bear out is none", () => {
  const { findings } = audit(hall({ ...confirmed, confirmed: { ...confirmed.confirmed, length: 9000 } }));
  expect(findings).toMatchObject([{ rule: "scale", level: "review", message: expect.stringContaining("9000 mm") }]);
});

test.each([
  ["confirm", unconfirmed, confirmed],
  ["remove", unconfirmed, undefined],
  ["alter", confirmed, { ...confirmed, source: "picture" }],
  ["withdraw", confirmed, unconfirmed],
])("no agent can %s it", (_verb, before, after) => {
  const command = { type: "replace", plan: hall(after) };
  expect(dispatch(hall(before), [command], "agent")).toMatchObject({ ok: false, code: "NOT_ALLOWED" });
  expect(dispatch(hall(before), [command], "person").ok).toBe(true);
});

test("a copy at another scale is taken whole or not at all", () => {
  expect(() => takeFrom(hall(unconfirmed), hall(confirmed), "agent")).toThrow(/scale/);
  expect(takeFrom(hall(unconfirmed), hall(confirmed), "person").command.plan.scale).toEqual(unconfirmed);
});

test("it is put in words", () => {
  expect(describeScale(unconfirmed)).toBe("The room comes from a DXF drawing. Its scale is not confirmed.");
  expect(describeScale({ ...confirmed, source: "picture" })).toMatch(/traced picture.*6000 mm/);
});

test("a receipt records the confirmation", () => {
  expect(claimsOf(hall(confirmed), audit(hall(confirmed))).scale).toEqual(confirmed);
});
