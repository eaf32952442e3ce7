import { describe, expect, test } from "vitest";
import { repairChoices } from "../../src/arrange/choices.ts";
import { repairLayout } from "../../src/arrange/repair.ts";
import { audit } from "../../src/audit/audit.ts";
import { withMotions } from "../../src/plan/carry.ts";
import { ballroom, seededRandom } from "../support/ballroom.ts";
import { costBetween, knocked, nudgedBanquet } from "../support/knocked.ts";
import { box, corners, entrance, exit, room, round, station, wall } from "../support/rooms.ts";
import { banquet, classroom, theatre } from "../support/sound-layouts.ts";
import { clinic } from "../support/workspace.ts";

const itemIn = (plan, id) => plan.items.find((item) => item.id === id);
const movedIn = ({ moves }) => moves.map(({ id }) => id);
const rulesFailed = (plan) => audit(plan).findings.flatMap(({ level, rule }) => (level === "fail" ? rule : []));
const shifted = (plan, id, by, turn = 0) => {
  const { x, y } = itemIn(plan, id);
  return withMotions(plan, new Map([[id, { by, turn, about: [x, y] }]]));
};

function repaired(plan, options?) {
  const repair = repairLayout(plan, options);
  expect(repair).toMatchObject({ status: "repaired", remaining: [], remedies: [], blockedBy: [] });
  expect(audit(repair.plan).verdict).toBe("pass");
  return repair;
}

/** The only way to the bar is a gap of 790 mm between a wall's end and a cabinet. */
const pinched = (cabinet = {}) =>
  room("essentials", 12_000, 6000, [
    entrance("main", 0, 3000),
    { ...station("bar", 10_000, 3000), label: "the bar" },
    wall("partition", [6000, 0], [6000, 3000]),
    box("cabinet", 5500, 3790, 6500, 5700, { label: "Cabinet", ...cabinet }),
  ]);

/** Cabinets across a hall, 300 mm apart, between zones that let them move only along their line. */
const lineOfCabinets = (count) => {
  const depth = count * 1800 + 300;
  const zone = (id, left, right) => ({ id, type: "zone", use: "keep-clear", outline: corners(left, 0, right, depth) });
  return room("essentials", 14_000, depth, [
    entrance("main", 0, depth / 2),
    station("goal", 12_000, depth / 2),
    zone("west", 0, 6250),
    zone("east", 7750, 14_000),
    ...Array.from({ length: count }, (_, i) => box(`c${i}`, 6250, 300 + 1800 * i, 7750, 1800 * (i + 1))),
  ]);
};

describe("moves", () => {
  test("a pinch is opened by the least round move, which says why", () => {
    const { moves, cost } = repaired(pinched());
    expect(moves).toMatchObject([{ id: "cabinet", by: [0, 125], turn: 0 }]);
    expect(moves[0].message).toBe("Cabinet moves 125 mm down, which opens the route to the bar from 790 mm to 915 mm.");
    expect(cost).toBe(1125);
  });

  test("one item pushes the next", () => {
    const { moves } = repaired(lineOfCabinets(5));
    expect(moves).toHaveLength(3);
    expect(moves.map(({ reason }) => reason)).toContainEqual(expect.stringMatching(/^makes room for /));
  });

  test("an item that fits only the other way round is turned", () => {
    const lane = { id: "lane", type: "zone", use: "keep-clear", outline: corners(0, 0, 8000, 6000) };
    const plan = room("essentials", 9000, 6000, [
      entrance("main", 0, 3000),
      lane,
      box("bench", 6000, 2700, 9000, 3300),
    ]);
    expect(Math.abs(repaired(plan).moves[0].turn)).toBe(90);
  });

  test("a station goes with its desk", () => {
    const plan = shifted(banquet("essentials"), "bar", [9500, 0]);
    const after = repaired(plan).plan;
    const [bar, front] = [itemIn(after, "bar"), itemIn(after, "bar-front")];
    expect(bar).not.toEqual(itemIn(plan, "bar"));
    expect(Math.hypot(front.x - bar.x, front.y - bar.y)).toBeCloseTo(1600);
  });

  test("a table that is nearly in line ends in line, and a skewed one straight", () => {
    expect(itemIn(repaired(shifted(banquet("essentials"), "t9", [700, 60])).plan, "t9").y).toBe(10_000);
    expect(itemIn(repaired(shifted(classroom("essentials"), "t6", [0, 0], 20)).plan, "t6").rotation).toBe(0);
  });

  test("two tables that stand in each other's way in a full room both go back into the grid", () => {
    const grid = [0, 1, 2].flatMap((row) =>
      [0, 1, 2, 3].map((i) => round(`t${row}${i}`, 3400 + 3300 * i, 1900 + 3300 * row)),
    );
    const sound = room("essentials", 15_200, 10_400, [entrance("main", 0, 3550), ...grid]);
    const plan = shifted(shifted(sound, "t11", [1400, 900]), "t12", [-1300, -1200]);
    expect(repaired(plan, { aim: "neatest-rows" }).plan).toEqual(sound);
    expect(repaired(plan).cost).toBeLessThanOrEqual(costBetween(plan, sound) + 1);
  });

  test("positions are whole half inches in an imperial plan", () => {
    const { y } = itemIn(repaired({ ...pinched(), units: "imperial" }).plan, "cabinet");
    expect(y / 12.7).toBeCloseTo(Math.round(y / 12.7), 1);
  });

  test("a large hall's faults are cleared with fewer audits than faults", () => {
    const hall = knocked(ballroom(1), 10, seededRandom(1));
    const told = [];
    repaired(hall, { onProgress: (progress) => told.push(progress) });
    expect(told.at(-1).tried).toBeLessThan(rulesFailed(hall).length);
  });
});

describe("the national packs", () => {
  const hall = (pack, items, door = {}) =>
    room(pack, 9000, 8000, [entrance("main", 0, 4000, 1000, door), exit("back", 9000, 4000), ...items], {
      venue: { use: "outpatient" },
    });
  const ramp = { id: "ramp", type: "ramp", x: 5000, y: 4000, width: 1200, depth: 2400 };

  test.each([
    ["door-clearance", hall("us", [box("crate", 1300, 3800, 1900, 4400)], { swing: "in" })],
    ["ramp", hall("us", [ramp, box("crate", 4700, 6200, 5300, 6800)])],
    ["accessway", shifted(banquet("uk"), "t9", [500, 0])],
    ["row", shifted(theatre("de"), "left", [-1200, 0])],
    ["wheelchair-space", shifted(theatre("us"), "space1", [-900, 900])],
  ])("%s is cleared by one move", (rule, plan) => {
    expect(rulesFailed(plan)).toContain(rule);
    const repair = repairLayout(plan);
    expect(rulesFailed(repair.plan)).toEqual([]);
    expect(repair.moves).toHaveLength(1);
    expect(repair.moves[0].reason).not.toMatch(/^helps with this|^makes room/);
  });

  test("a square turning space is kept free to its corners", () => {
    const posts = corners(3700, 3200, 5300, 4800).map(([x, y], i) =>
      box(`post${i}`, x - 300, y - 300, x + 300, y + 300),
    );
    const plan = hall("uk", [station("desk", 4500, 4000), ...posts]);
    expect(rulesFailed(plan)).toContain("turning-space");
    repaired(plan);
  });
});

describe("scope", () => {
  const { findings } = audit(clinic);

  test.each(findings)("$id is cleared by itself", ({ id }) => {
    const repair = repairLayout(clinic, { finding: id });
    expect(repair.status).toBe("repaired");
    expect(audit(repair.plan).findings).toEqual(findings.filter((finding) => finding.id !== id));
  });

  test("only the selection moves, though something else would be cheaper", () => {
    expect(movedIn(repairLayout(clinic, { within: ["cabinet"] }))).toEqual(["cabinet"]);
  });

  test("a selection with no part in any failure is clean", () => {
    expect(repairLayout(nudgedBanquet("essentials"), { within: ["t1"] }).status).toBe("clean");
  });

  test.each([
    [{ finding: "overlap:nothing" }, /no finding "overlap:nothing"/],
    [{ within: ["nothing"] }, /nothing/],
    [{ aim: "fastest" }, /least-moving/],
  ])("%j is refused by name", (request, message) => {
    expect(() => repairLayout(clinic, request)).toThrow(message);
  });
});

describe("choices", () => {
  test("differ, all pass, and can each be found again by their aim", () => {
    const plan = nudgedBanquet("essentials");
    const choices = repairChoices(plan);
    expect(choices.map(({ aim }) => aim)).toEqual(["least-moving", "neatest-rows", "smallest-nudges"]);
    expect(choices[1].plan).toEqual(banquet("essentials"));
    for (const { aim, ...choice } of choices) expect(repaired(plan, { aim })).toEqual(choice);
  });

  test("are one, where there is only one way", () => {
    expect(repairChoices(shifted(banquet("essentials"), "buffet", [0, 100]))).toHaveLength(1);
  });
});

describe("what would help", () => {
  test("a lock is named once lifting it has worked", () => {
    const plan = pinched({ locked: true });
    expect(repairLayout(plan)).toMatchObject({
      status: "stuck",
      plan,
      blockedBy: ["cabinet"],
      remedies: [{ kind: "unlock", items: ["cabinet"], message: "Unlock Cabinet, and the problem left can be fixed." }],
    });
  });

  test("locks that help only together are named together", () => {
    const line = lineOfCabinets(4);
    const plan = { ...line, items: line.items.map((item) => ({ ...item, locked: true })) };
    const [{ kind, items }] = repairLayout(plan).remedies;
    expect([kind, items.length]).toEqual(["unlock", 3]);
    repaired({ ...plan, items: plan.items.map((item) => ({ ...item, locked: !items.includes(item.id) })) });
  });

  test("a selection that is too small is told what to add", () => {
    const { status, remedies } = repairLayout(lineOfCabinets(4), { within: ["c0", "c1"] });
    expect([status, remedies[0].kind]).toEqual(["stuck", "include"]);
  });

  test("a room that is too full is told which table to take out", () => {
    const plan = room("essentials", 7000, 3400, [
      entrance("main", 0, 1700),
      round("a", 3200, 1700),
      round("b", 5000, 1700),
    ]);
    const { status, remedies } = repairLayout(plan);
    expect([status, remedies.map(({ kind }) => kind)]).toEqual(["stuck", ["remove"]]);
    const rest = { ...plan, items: plan.items.filter(({ id }) => !remedies[0].items.includes(id)) };
    expect(audit(repairLayout(rest).plan).verdict).toBe("pass");
  });

  test("what furniture can fix is fixed, and the room is told that it needs another exit", () => {
    const small = room("us", 9000, 8000, [entrance("main", 0, 4000), box("crate", 100, 3800, 700, 4400)]);
    expect(repairLayout(small)).toMatchObject({ status: "partial", remedies: [{ kind: "exit" }] });
  });
});
