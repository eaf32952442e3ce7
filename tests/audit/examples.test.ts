// Worked examples from the codes' guides. Those that are a single limit are among the cases of limits.test.ts.
import { expect, test } from "vitest";
import { chairs, entrance, exit, room, round, station, wheelchairSpace } from "../support/rooms.ts";
import { backToBack, block } from "./aisle-cases.ts";
import { crowded, exitsApart } from "./escape-cases.ts";
import { FT, findingsOf, IN, outcomeOf, report, withItems } from "./support.ts";

const inches = (count) => expect.closeTo(count * IN, 0);

test("8 ft tables with chairs back to back need 12 in between the chairs, and 20 ft tables 16 in", () => {
  expect(findingsOf("accessway", backToBack("us", 8 * FT, 49 * IN))).toMatchObject([
    { id: "accessway:a+b", affects: ["a", "b"], measured: inches(11), required: inches(12) },
  ]);
  expect(findingsOf("accessway", backToBack("us", 20 * FT, 53.5 * IN))).toMatchObject([
    { id: "accessway:a+b", measured: inches(15.5), required: inches(16), source: "IBC 1030.13.1.1" },
  ]);
});

test("the customary 60 in between rounds is an accessway, but no aisle and no wheelchair route", () => {
  // Three rounds across the room, with 22 in between their chairs and to each wall.
  const rounds = [0, 1, 2].map((i) => round(`t${i}`, 5000, (77 + 132 * i) * IN, { width: 72 * IN }));
  const plan = room("us", 12000, 418 * IN, [entrance("in", 0, 5000), ...rounds], { venue: { use: "tables" } });
  expect(outcomeOf("accessway", plan)).toBe("pass");
  expect(findingsOf("row", withItems(plan, chairs("beyond", 8000, 3000, 3, 5)))).toMatchObject([
    { measured: inches(22), source: "IBC 1030.9.1" },
  ]);
  expect(findingsOf("route-width", withItems(plan, station("bar", 10000, 5000)))).toMatchObject([
    { measured: inches(22), required: inches(36), affects: ["bar"], source: "ADA 403.5.1" },
  ]);
});

test("a row of 25 with aisles at both ends needs 15.3 in", () => {
  expect(findingsOf("row", block("us", 25, { rowGap: 15 * IN }))).toMatchObject([{ required: inches(15.3) }]);
});

test.each([
  [2, 2, 1],
  [5, 5, 1],
  [2, 13, 2],
  [5, 10, 2],
  [3, 17, 4],
  [10, 10, 4],
  [6, 17, 5],
  [15, 20, 5],
  [7, 43, 6],
  [20, 25, 6],
  [3, 100, 5],
  [25, 30, 8],
  [50, 100, 36],
  [51, 100, 37],
])("%i fixed rows of %i need %i wheelchair spaces", (rows, perRow, needs) => {
  const withSpaces = (count) =>
    room("us", 60000, 60000, [
      entrance("in", 0, 2000),
      chairs("seats", 3000, 6000, rows, perRow, { fixed: true }),
      ...Array.from({ length: count }, (_, i) => wheelchairSpace(`s${i}`, 3000 + 1500 * i, 2000)),
    ]);
  expect(outcomeOf("wheelchair-places", withSpaces(needs))).toBe("pass");
  expect(outcomeOf("wheelchair-places", withSpaces(needs - 1))).toBe("fail");
});

test("30 by 24 ft at 15 net holds 48 with one exit, and with 52 fixed seats needs two", () => {
  const plan = room("us", 30 * FT, 24 * FT, [entrance("in", 0, 1000)], { venue: { use: "tables" } });
  expect(report(plan)).toMatchObject({ verdict: "pass", occupancy: { load: 48, byArea: 48, planned: 0 } });
  const seated = withItems(plan, chairs("seats", 1300, 2500, 4, 13, { fixed: true }));
  expect(report(seated)).toMatchObject({ occupancy: { load: 52 }, rules: { "exit-count": "fail" } });
  expect(outcomeOf("exit-count", withItems(seated, exit("out", 30 * FT, 1000)))).toBe("pass");
});

test("a classroom of 985 ft² holds 49.25, so whether one exit will do is for a person to say", () => {
  const plan = room("us", 39.4 * FT, 25 * FT, [entrance("in", 0, 2000)], { venue: { use: "classroom" } });
  expect(report(plan)).toMatchObject({
    verdict: "review",
    occupancy: { byArea: 49.25 },
    findings: [{ rule: "exit-count", level: "review" }],
  });
});

test("a room of 60 by 127 ft needs its exits 70.23 ft apart, or 46.82 ft with sprinklers", () => {
  const feet = (venue) => findingsOf("exit-separation", exitsApart(5000, venue))[0].required / FT;
  expect(feet({})).toBeCloseTo(70.23, 2);
  expect(feet({ sprinklers: true })).toBeCloseTo(46.82, 2);
});

test.each([
  ["us", [37 * IN], 185],
  ["uk", [1000], 110],
  ["uk", [1100], 220],
  ["uk", [1200], 240],
  ["de", [2400, 2400, 2400], 1200],
])("under %s, exits of %j mm serve %i people", (pack, widths, people) => {
  expect(findingsOf("exit-capacity", crowded(pack, 5000, widths))[0].message).toContain(`serve ${people} people`);
});

test.each([
  ["us", { standing: 2152.78, chairs: 1537.7, tables: 717.59, classroom: 538.2, outpatient: 107.64 }],
  ["uk", { standing: 3333.33, chairs: 2000, tables: 1000 }],
  ["de", { standing: 2000, chairs: 2000, tables: 1000 }],
])("1,000 m² under %s holds %j", (pack, loads) => {
  for (const [use, load] of Object.entries(loads))
    expect(report(room(pack, 40000, 25000, [entrance("in", 0, 5000)], { venue: { use } })).occupancy.byArea).toBe(load);
});
