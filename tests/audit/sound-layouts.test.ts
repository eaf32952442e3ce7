import { describe, expect, test } from "vitest";
import { audit } from "../../src/audit/audit.ts";
import { PACKS } from "../../src/audit/packs.ts";
import { formatPlan, parsePlan } from "../../src/plan/parse.ts";
import { SOUND_LAYOUTS } from "../support/sound-layouts.ts";

describe.each(Object.entries(SOUND_LAYOUTS))("a sound %s", (_, layout) => {
  test.each(Object.keys(PACKS))("passes %s with no finding", (pack) => {
    const { verdict, findings, routes, rules } = audit(parsePlan(formatPlan(layout(pack))));
    expect(findings.map(({ message }) => message)).toEqual([]);
    expect(verdict).toBe("pass");
    expect(new Set(Object.values(rules))).toEqual(new Set(["pass"]));
    expect(routes.length).toBeGreaterThan(4);
  });
});
