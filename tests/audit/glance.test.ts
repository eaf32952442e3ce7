import { expect, test } from "vitest";
import { audit } from "../../src/audit/audit.ts";
import { glance } from "../../src/audit/glance.ts";
import { clinic } from "../support/workspace.ts";

test.each(["essentials", "us", "uk", "de"] as const)(
  "a glance finds just what the audit does under its rules, in %s",
  (pack) => {
    const plan = { ...clinic, pack };
    const { rules, findings } = glance(plan);
    expect(findings.length).toBeGreaterThan(0);
    expect(new Set(findings)).toEqual(new Set(audit(plan).findings.filter(({ rule }) => rules.includes(rule))));
  },
);
