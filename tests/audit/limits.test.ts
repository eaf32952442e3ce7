import { expect, test } from "vitest";
import { PACKS } from "../../src/audit/packs.ts";
import { CASES } from "./cases.ts";
import { findingsOf, outcomeOf } from "./support.ts";

test.each(CASES)("$rule: $name", ({ rule, inside, outside, level }) => {
  expect(findingsOf(rule, inside).map(({ message }) => message)).toEqual([]);
  expect(outcomeOf(rule, inside)).toBe("pass");
  const findings = findingsOf(rule, outside);
  expect(findings[0]).toMatchObject({ level, source: expect.stringMatching(/\w/) });
  expect(findings.map(({ id }) => id)).not.toContain(`${rule}:undecided`);
});

test("every rule of every pack has a case", () => {
  const tested = new Set(CASES.map(({ rule }) => rule));
  const rules = Object.values(PACKS).flatMap((pack) => Object.keys(pack.rules));
  expect(rules.filter((rule) => !tested.has(rule))).toEqual([]);
});
