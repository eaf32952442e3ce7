import { describe, expect, test } from "vitest";
import { box, chairs, door, entrance, exit, room, round, station, wall, wheelchairSpace } from "../support/rooms.ts";
import { corridor, partitioned, pulled, ramped, switchback } from "./access-cases.ts";
import { barrier, crossing, findingsOf, IN, outcomeOf, report, trestle, withFields, withItems } from "./support.ts";

describe("routes", () => {
  test("one pinch is one finding, however much is behind it", () => {
    const plan = crossing("us", [...barrier(3000, 700), round("t", 7000, 2000, { accessible: true })]);
    expect(findingsOf("route-width", plan)).toMatchObject([
      { items: ["north3000", "south3000"], affects: ["desk", "t"], measured: 700, at: [3500, 4000] },
    ]);
  });

  test("a route by a short pinch is drawn, and reports its true width", () => {
    expect(report(crossing("us", barrier(5000, 850, 500))).routes).toMatchObject([
      { ok: true, width: 850, length: 10500 },
    ]);
  });

  test.each(["bar", "buffet", "toilet", "stage"])(
    "a national pack wants a route to a %s that has no station",
    (role) => {
      const items = [entrance("in", 0, 4000), ...barrier(4000, 700), box("it", 9000, 0, 11000, 900, { role })];
      expect(findingsOf("route-width", room("uk", 12000, 8000, items))).toMatchObject([{ affects: ["it"] }]);
      expect(outcomeOf("route-width", room("essentials", 12000, 8000, items))).toBe("pass");
    },
  );

  test("a wheelchair at a table stands out further than a chair, and can block the way past", () => {
    const table = trestle("t", 6000, 1000 + 19 * IN + 381, { seats: 3, sides: ["top"] });
    const plan = crossing("us", [table, box("rest", 5000, table.y + 381, 7000, 8000)]);
    expect(outcomeOf("route-width", plan)).toBe("pass");
    const guests = [{ id: "g", name: "Rose Menon", table: "t", seat: 2, wheelchair: true }];
    const findings = findingsOf("route-width", { ...plan, guests });
    expect(findings).toContainEqual(
      expect.objectContaining({ measured: 1000 - 12 * IN, affects: expect.arrayContaining(["desk"]) }),
    );
    expect(JSON.stringify(findings)).not.toContain("Rose");
  });

  test("with no entrance for a wheelchair, nothing that follows one in is passed", () => {
    expect(report(withFields(crossing("us"), "in", { stepFree: false })).rules).toMatchObject({
      "door-width": "fail",
      "route-width": "review",
      "u-turn": "review",
      "passing-space": "review",
      "step-free-exit": "review",
    });
  });

  test("an exit with steps is no way out for a wheelchair", () => {
    const plan = withFields(crossing("us", [exit("out", 12000, 1500, 1800, { stepFree: false })]), "in", {
      exit: false,
    });
    expect(findingsOf("step-free-exit", plan)).toMatchObject([{ level: "fail", items: ["out"], affects: ["desk"] }]);
  });
});

describe("inner doors", () => {
  test("a door is judged by its own limit, and is left out of the route's width", () => {
    const { verdict, routes } = report(partitioned("essentials", 815));
    expect(verdict).toBe("pass");
    expect(routes[0].width).toBeGreaterThan(915);
  });

  test.each([
    [{ closed: true }, "is closed"],
    [{ stepFree: false }, "is not step-free"],
  ])("one that is %j stops a wheelchair", (fields, words) => {
    expect(findingsOf("route-width", withFields(partitioned("us", 900), "inner", fields))).toMatchObject([
      { items: ["inner"], message: expect.stringContaining(words) },
    ]);
  });

  test("a wall too near the latch needs a look, as a side approach may do", () => {
    expect(outcomeOf("door-clearance", pulled(wall("return", [0, 4700], [1000, 4700])))).toBe("review");
    expect(outcomeOf("door-clearance", pulled(wall("return", [0, 3300], [1000, 3300])))).toBe("pass");
  });
});

describe("U-turns and passing", () => {
  test("a tight turn is no fault where there is another way", () => {
    const tight = switchback({ lane: 950, turn: 950 });
    expect(findingsOf("u-turn", tight)).toMatchObject([{ affects: ["desk"], source: "ADA 403.5.2" }]);
    const wide = room("us", 14000, 2000, [...tight.items, box("second", 6950, 950, 12000, 1050)]);
    expect(outcomeOf("u-turn", wide)).toBe("pass");
  });

  test("a turn round the end of a wall counts, and so does one on a journey", () => {
    const plan = room("us", 7000, 6000, [
      entrance("in", 7000, 4500),
      wall("rail", [0, 1000], [6000, 1000]),
      wall("back", [0, 2050], [7000, 2050]),
      door("to-lane", 3000, 2050, 900, { swing: "none" }),
      entrance("north", 3000, 0, 900),
      station("a", 1000, 1525),
      station("b", 1000, 475),
    ]);
    expect(outcomeOf("u-turn", plan)).toBe("pass");
    expect(outcomeOf("u-turn", { ...plan, journeys: [{ id: "j", stops: ["a", "b"] }] })).toBe("fail");
  });

  test("a bay in a corridor is a passing space", () => {
    const withBay = (bay) =>
      withItems(
        { ...corridor("de", 25_000), room: room("de", 26_000, 1800, []).room },
        box("west", 0, 1300, 12_000, 1800),
        box("east", 12_000 + bay, 1300, 26_000, 1800),
      );
    expect(outcomeOf("passing-space", withBay(1800))).toBe("pass");
    expect(outcomeOf("passing-space", withBay(1799))).toBe("fail");
  });
});

describe("ramps and stages", () => {
  test("a ramp takes a wheelchair on to a raised area, and steps do not", () => {
    expect(report(ramped("us")).routes).toMatchObject([{ to: "stage", ok: true }]);
    const stepped = withFields(ramped("us"), "ramp", { type: "steps" });
    expect(findingsOf("route-width", stepped)).toMatchObject([{ level: "fail", affects: ["stage"] }]);
  });

  test("a stage that nobody can climb from the room needs no route on to it", () => {
    const plan = ramped("us");
    expect(outcomeOf("route-width", { ...plan, items: plan.items.filter(({ id }) => id !== "ramp") })).toBe("pass");
  });

  test("a stage drawn as a fixture has no height: steps alone fail, and a ramp needs a look", () => {
    const climb = { id: "up", x: 6000, y: 2500, width: 1200, depth: 1000 };
    const staged = (type) => crossing("us", [box("stage", 4000, 0, 8000, 2000, { role: "stage" }), { ...climb, type }]);
    expect(findingsOf("route-width", staged("steps"))).toMatchObject([{ level: "fail", source: "ADA 206.2.6" }]);
    expect(report(staged("ramp")).rules).toMatchObject({ ramp: "review", "route-width": "pass" });
  });

  test("a ramp that leads to no raised area has no known slope", () => {
    expect(
      outcomeOf("ramp", crossing("us", [{ id: "r", type: "ramp", x: 6000, y: 4000, width: 1200, depth: 1000 }])),
    ).toBe("review");
  });
});

describe("journeys", () => {
  const clinic = (width) =>
    crossing("essentials", [station("register", 2000, 4000), station("screen", 6000, 4000), ...barrier(8000, 1000)], {
      journeys: [
        { id: "j", label: "Patient", stops: ["in", "register", "screen", "desk", "in"], ...(width && { width }) },
      ],
    });

  test("are followed leg by leg", () => {
    const { legs, verdict } = report(clinic());
    expect(verdict).toBe("pass");
    expect(legs.map(({ to, length }) => [to, length])).toEqual([
      ["register", 2000],
      ["screen", 4000],
      ["desk", 4500],
      ["in", 10500],
    ]);
  });

  test("fail only on the legs that a stretcher cannot make", () => {
    const { legs, findings, notCovered } = report(clinic(1100));
    expect(legs.map(({ ok }) => ok)).toEqual([true, true, false, false]);
    expect(findings).toMatchObject(Array(2).fill({ rule: "journey", measured: 1000, required: 1100 }));
    expect(notCovered.join()).toContain("stretcher");
  });

  test("with one stop are not spoken for", () => {
    const { notCovered } = report(crossing("us", [], { journeys: [{ id: "j", stops: ["desk"] }] }));
    expect(notCovered.join()).toContain("fewer than two stops");
  });
});

describe("wheelchair places", () => {
  const tables = (fields) =>
    room("us", 40000, 8000, [
      entrance("in", 0, 4000),
      ...Array.from({ length: 8 }, (_, i) => round(`t${i}`, 4000 + 4500 * i, 4000, fields(i))),
    ]);

  test("are spread through the room", () => {
    const at = (...kept) => tables((i) => (kept.includes(i) ? { wheelchairSeats: [1, 6] } : {}));
    expect(findingsOf("wheelchair-places", at(0, 1))).toMatchObject([
      { id: "wheelchair-places:spread", level: "advice" },
    ]);
    expect(findingsOf("wheelchair-places", at(0, 5))).toEqual([]);
  });

  test("bind only as many seats as are fixed", () => {
    expect(
      outcomeOf(
        "wheelchair-places",
        tables((i) => ({ fixed: i === 0 })),
      ),
    ).toBe("fail");
    expect(
      outcomeOf(
        "wheelchair-places",
        tables((i) => ({ fixed: i === 0, accessible: i === 0 })),
      ),
    ).toBe("advice");
  });

  test("do not share a companion's chair", () => {
    const plan = crossing("us", [
      wheelchairSpace("a", 4000, 2000),
      chairs("c", 4950, 2500, 1, 1),
      wheelchairSpace("b", 5450, 2000),
    ]);
    expect(findingsOf("wheelchair-space", plan)).toHaveLength(1);
    expect(outcomeOf("wheelchair-places", { ...plan, pack: "de" })).toBe("fail");
  });

  test("stand on a route, never in it", () => {
    const plan = crossing("us", [...barrier(5000, 1500), wheelchairSpace("a", 5000, 3250, 950, 1220)]);
    expect(findingsOf("route-width", plan).flatMap(({ affects }) => affects)).toContain("desk");
  });
});
