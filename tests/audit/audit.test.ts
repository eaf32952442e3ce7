import { afterEach, describe, expect, test, vi } from "vitest";
import { PACKS } from "../../src/audit/packs.ts";
import { RULES } from "../../src/audit/rules.ts";
import { LIMIT_NAMES, LIMITS } from "../../src/plan/limits.ts";
import { box, room, round, wall } from "../support/rooms.ts";
import { banquet } from "../support/sound-layouts.ts";
import { pulled } from "./access-cases.ts";
import { backToBack, block, farSeat } from "./aisle-cases.ts";
import { crowded, exitsApart } from "./escape-cases.ts";
import { barrier, crossing, FT, findingsOf, IN, outcomeOf, report, withFields } from "./support.ts";

afterEach(() => vi.restoreAllMocks());

describe("what cannot be decided", () => {
  test("a rule that throws gives review, and the others still run", () => {
    vi.spyOn(RULES, "row").mockImplementation(() => {
      throw new Error("out of tape");
    });
    expect(report(banquet("us"))).toMatchObject({
      verdict: "review",
      findings: [{ rule: "row", level: "review", message: expect.stringContaining("out of tape") }],
      rules: { row: "review", accessway: "pass" },
    });
  });

  test("a rule that throws keeps what it had found", () => {
    vi.spyOn(RULES, "overlap").mockImplementation(function* () {
      yield { message: "A fault.", items: [] };
      throw new Error("out of tape");
    });
    expect(findingsOf("overlap", crossing("essentials")).map(({ level }) => level)).toEqual(["fail", "review"]);
  });

  test.each(["us", "uk", "de"])("under %s, a room with no exit passes no rule about getting out", (pack) => {
    const { verdict, rules } = report(room(pack, 9000, 9000, [round("t", 4000, 4000)]));
    expect(verdict).toBe("fail");
    expect(rules).toMatchObject({
      accessway: "review",
      row: "review",
      "travel-distance": "review",
      "exit-capacity": "fail",
    });
  });
});

describe("an unknown fact takes its stricter value", () => {
  test.each(["us", "uk", "de"])("under %s a room of no stated use is full of people standing", (pack) => {
    const loadAt = (venue) => report(crossing(pack, [], { venue })).occupancy.load;
    expect(loadAt({})).toBe(loadAt({ use: "standing" }));
    expect(loadAt({})).toBeGreaterThan(loadAt({ use: "tables" }));
  });

  test.each([
    ["travel-distance", (venue) => farSeat("us", 220 * FT, venue), { sprinklers: true }],
    ["exit-separation", (venue) => exitsApart(50 * FT, venue), { sprinklers: true }],
    ["exit-capacity", (venue) => crowded("us", 200, [36 * IN], { sprinklers: true, ...venue }), { voiceAlarm: true }],
    ["exit-capacity", (venue) => crowded("us", 200, [36 * IN], { voiceAlarm: true, ...venue }), { sprinklers: true }],
    ["travel-distance", (venue) => farSeat("de", 33_000, venue), { ceilingHeight: 8000 }],
    ["exit-capacity", (venue) => crowded("de", 250, [1500], venue), { widthsBetweenSteps: true }],
    [
      "door-width",
      (venue) => withFields(crossing("uk", [], { venue }), "in", { width: 900 }),
      { existingBuilding: true },
    ],
  ])("%s, case %#", (rule, planFor, fact) => {
    expect([outcomeOf(rule, planFor({})), outcomeOf(rule, planFor(fact))]).toEqual(["fail", "pass"]);
  });

  test("a door whose hinge is not given needs room on both sides", () => {
    const plan = pulled(box("bin", 0, 2800, 400, 3400));
    expect(outcomeOf("door-clearance", plan)).toBe("pass");
    expect(outcomeOf("door-clearance", withFields(plan, "in", { hinge: undefined }))).toBe("fail");
  });

  test("in Germany, extra people count towards the 200 that a narrower aisle may serve", () => {
    const aisle = (extraPeople) => PACKS.de.limits({ extraPeople }, { atTables: 190, inRows: 0 })["main-aisle"];
    expect([aisle(10), aisle(11)]).toEqual([900, 1200]);
  });
});

describe("a venue's own limit is strict", () => {
  const tee = crossing("us", [box("a", 9000, 2000, 10000, 3800), box("b", 11000, 2000, 12000, 3800)]);

  test.each([
    ["route-width", "allows no short pinch", crossing("us", barrier(5000, 850, 300)), { "route-width": 36 * IN }],
    ["turning-space", "allows no T", tee, { "turning-space": 60 * IN }],
    ["accessway", "allows no squeeze", backToBack("us", 4 * FT, 40 * IN, { seats: 4 }), { accessway: 12 * IN }],
    ["row", "is not capped at 22 in", block("us", 10, { rowGap: 23 * IN }), { "row-gap": 24 * IN }],
    [
      "door-clearance",
      "allows no side approach",
      pulled(wall("w", [0, 4700], [900, 4700])),
      { "latch-clearance": 18 * IN },
    ],
    ["table-spacing", "is more than advice", backToBack("de", 8 * FT, 1450), { "table-spacing": 1500 }],
    ["table-spacing", "holds under any pack", backToBack("us", 8 * FT, 1450), { "table-spacing": 1500 }],
    [
      "aisle-width",
      "holds under any pack",
      crossing("us", [...barrier(3000, 1000), round("t", 7000, 4000)]),
      { "aisle-width": 1100 },
    ],
    ["accessway", "may be nothing", backToBack("us", 8 * FT, 60 * IN), { "aisle-distance": 0 }],
  ])("%s %s", (rule, _, plan, limits) => {
    expect(outcomeOf(rule, plan)).not.toBe("fail");
    expect(report({ ...plan, limits }).rules).toMatchObject({ [rule]: "fail", limits: "pass" });
  });

  test("a wider seatway than the pack's is not held against a long row", () => {
    expect(outcomeOf("row", block("uk", 16, { rowGap: 450, limits: { "row-gap": 450 } }))).toBe("review");
  });

  test("one that the pack does not check is never taken as met", () => {
    expect(report(crossing("essentials", [], { limits: { "dead-end": 6000 } })).verdict).toBe("review");
  });

  test("only those looser than the pack's are reported", () => {
    const limits = { "route-width": 800, "turning-space": 1800, "dead-end": 9000, "travel-distance": 30_000 };
    expect(report(crossing("us", [], { limits })).looserThanPack).toEqual({ "route-width": 914.4, "dead-end": 6096 });
  });

  test.each(["us", "uk", "de"])("under %s, every rule finishes with any one limit at nothing", (pack) => {
    const plan = backToBack(pack, 8 * FT, 1500);
    for (const name of LIMIT_NAMES) {
      const { findings } = report({ ...plan, limits: { [name]: 0 } });
      expect(
        findings.filter(({ id }) => id.endsWith(":undecided")),
        LIMITS[name].label,
      ).toEqual([]);
    }
  });
});

test("a report says where escape was not followed", () => {
  const notCovered = (plan) => report(plan).notCovered.join(" ");
  expect(notCovered(crossing("essentials"))).toContain("Escape capacity");
  expect(notCovered(crossing("us"))).toContain("onward distance");
  expect(notCovered(withFields(crossing("us"), "in", { onward: 0 }))).not.toContain("onward distance");
});
