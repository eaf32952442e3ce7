import { describe, expect, test } from "vitest";
import { licensedBallroom } from "../support/ballroom.ts";
import { box, chairs, door, entrance, exit, room, round, station, wall, wheelchairSpace } from "../support/rooms.ts";
import { backToBack, block, centreAisle, farSeat } from "./aisle-cases.ts";
import { behindALobby, crowded } from "./escape-cases.ts";
import { FT, findingsOf, IN, outcomeOf, report, withFields, withItems } from "./support.ts";

describe("aisles and accessways", () => {
  /** Rounds some way from chair back to chair back, with an aisle along the west wall alone. */
  const field = (pack, columns, clear) => {
    const pitch = 1830 + (pack === "us" ? 38 * IN : 1000) + clear;
    const rounds = Array.from({ length: 2 * columns }, (_, i) =>
      round(`t${i}`, 2000 + pitch * ((i >> 1) + 0.5), pitch * ((i % 2) + 0.5) + clear / 2),
    );
    return room(pack, 2000 + pitch * columns + clear / 2, 2 * pitch + clear, [entrance("in", 0, pitch), ...rounds]);
  };

  test("the same 16 in gaps pass beside an aisle and fail deep in the room", () => {
    expect(outcomeOf("accessway", field("us", 1, 16 * IN))).toBe("pass");
    expect(outcomeOf("accessway", field("us", 4, 16 * IN))).toBe("fail");
  });

  test("gaps that are wide enough do not excuse a long way to an aisle", () => {
    expect(outcomeOf("accessway", field("de", 2, 600))).toBe("pass");
    expect(findingsOf("accessway", field("de", 4, 600))).toMatchObject([{ level: "fail", required: 10_000 }]);
  });

  test("chairs cannot be left through the end of a table that touches the wall", () => {
    expect(outcomeOf("accessway", backToBack("us", 4 * FT, 38 * IN, { seats: 4 }))).toBe("pass");
    expect(outcomeOf("accessway", backToBack("us", 6 * FT, 38 * IN, { seats: 6 }))).toBe("fail");
  });

  test("a table that people stand at needs a way out too", () => {
    const screens = [box("a", 0, 1500, 1700, 1700), box("b", 1500, 0, 1700, 1500)];
    const plan = room("us", 8000, 8000, [
      entrance("in", 8000, 4000),
      round("t", 750, 750, { width: 760, seats: 0 }),
      ...screens,
    ]);
    expect(findingsOf("accessway", plan)).toMatchObject([{ affects: ["t"] }]);
  });
});

describe("rows", () => {
  test("a row that ends at a wall has one aisle, and its gap is clear space, not pitch", () => {
    expect(outcomeOf("row", block("us", 14, { rowGap: 12 * IN }))).toBe("pass");
    expect(findingsOf("row", block("us", 14, { rowGap: 12 * IN, left: 0 }))).toMatchObject([
      { measured: 304.8, required: expect.closeTo(16.2 * IN, 0) },
    ]);
  });

  test.each(["us", "uk", "de"])("under %s the back row may stand against the wall", (pack) => {
    expect(findingsOf("row", centreAisle(1200, { behind: 0, pack }))).toEqual([]);
  });

  const blocks = (...items) => room("de", 20000, 40000, [entrance("in", 0, 1500), ...items]);

  test("blocks that abut end to end make one row", () => {
    const twoOf = (perRow) =>
      blocks(chairs("a", 2000, 3000, 3, perRow), chairs("b", 2000 + 500 * perRow, 3000, 3, perRow));
    expect(outcomeOf("row", twoOf(10))).toBe("pass");
    expect(findingsOf("row", twoOf(11))[0].message).toContain("22 seats in a row");
  });

  test("blocks with no aisle across between them make one block", () => {
    const apart = (gap) => blocks(chairs("a", 2000, 3000, 16, 8), chairs("b", 2000, 17750 + gap, 15, 8));
    expect(outcomeOf("row", apart(1200))).toBe("pass");
    expect(findingsOf("row", apart(450))).toMatchObject([{ items: ["b", "a"], level: "fail" }]);
  });

  test("no row has over 100 seats", () => {
    const plan = room("us", 56000, 9000, [entrance("in", 0, 1500), chairs("a", 2000, 3000, 2, 100, { rowGap: 600 })]);
    expect(findingsOf("row", withItems(plan, chairs("b", 52000, 3000, 2, 1, { rowGap: 600 })))[0].message).toContain(
      "may have 100",
    );
  });
});

describe("dead ends and choices", () => {
  test("a long aisle passes with a way across its end, and needs a look if that is a squeeze or the aisle is wide", () => {
    const outcome = (aisle, behind) => outcomeOf("dead-end", centreAisle(aisle, { rows: 12, behind }));
    expect([outcome(1100, 0), outcome(2400, 0)]).toEqual(["fail", "review"]);
    const inTheOpen = (behind) => {
      const items = [chairs("a", 1000, 3000, 12, 5), chairs("b", 4600, 3000, 12, 5)];
      return room("us", 8100, 13950 + behind, [entrance("in", 0, 1500), exit("out", 8100, 1500), ...items]);
    };
    expect([0, 13 * IN, 22 * IN].map((behind) => outcomeOf("dead-end", inTheOpen(behind)))).toEqual([
      "fail",
      "review",
      "pass",
    ]);
  });

  /** A hall with two exits, and a wing off its east side with seats at the far end. */
  const winged = (width) => {
    const [top, bottom] = [5000 - width / 2, 5000 + width / 2];
    const outline = [
      [0, 0],
      [10000, 0],
      [10000, top],
      [40000, top],
      [40000, bottom],
      [10000, bottom],
      [10000, 10000],
      [0, 10000],
    ];
    const items = [entrance("a", 5000, 0), exit("b", 5000, 10000), chairs("seat", 38000, top, 1, 1)];
    return room("us", 0, 0, items, { room: { outline }, venue: { use: "chairs" } });
  };

  test("two exits are no choice from the end of a wing", () => {
    const seated = (width) => withFields(winged(width), "seat", { rotation: 180 });
    expect(findingsOf("common-path", seated(1500))).toMatchObject([{ level: "fail", affects: ["seat"] }]);
    expect(findingsOf("common-path", seated(3000))).toMatchObject([{ level: "review", affects: ["seat"] }]);
  });

  test("in England two exits side by side are one direction", () => {
    const hall = (x, y) =>
      room("uk", 30000, 10000, [entrance("a", 0, 2000), exit("b", x, y), round("t", 27000, 5000)], {
        venue: { use: "tables" },
      });
    expect(findingsOf("common-path", hall(0, 5000))).toMatchObject([{ id: "common-path:angle", level: "fail" }]);
    expect(outcomeOf("common-path", hall(25000, 10000))).toBe("pass");
  });

  test("the way on from a room's only exit may or may not offer a choice", () => {
    expect(outcomeOf("common-path", farSeat("uk", 10_000, {}, { onward: 7000 }))).toBe("pass");
    expect(outcomeOf("common-path", farSeat("uk", 10_000, {}, { onward: 9000 }))).toBe("review");
  });
});

describe("travel", () => {
  const long = (pack, use, ...items) =>
    room(pack, 70000, 8000, [entrance("in", 0, 4000), round("near", 4000, 2000), ...items], { venue: { use } });

  test("runs round what is in the way", () => {
    const plan = farSeat("de", 29_900);
    expect(outcomeOf("travel-distance", plan)).toBe("pass");
    expect(outcomeOf("travel-distance", withItems(plan, wall("screen", [3000, 0], [3000, 5000])))).toBe("fail");
  });

  test("is measured from the furthest floor where people stand, though some sit by the door", () => {
    expect(outcomeOf("travel-distance", long("us", "tables"))).toBe("pass");
    expect(findingsOf("travel-distance", long("us", "standing"))[0].measured).toBeCloseTo(69954, -2);
    expect(outcomeOf("travel-distance", long("us", "tables", round("high", 9000, 4000, { seats: 0 })))).toBe("fail");
  });

  test("is measured from stations and wheelchair places too", () => {
    expect(findingsOf("travel-distance", long("us", "tables", station("far", 65000, 4000)))).toMatchObject([
      { items: ["far"], measured: 65000 },
    ]);
    expect(outcomeOf("travel-distance", long("us", "tables", wheelchairSpace("far", 65000, 4000)))).toBe("fail");
    expect(
      outcomeOf("travel-distance", long("us", "tables", round("far", 65000, 4000, { seats: 1, wheelchairSeats: [1] }))),
    ).toBe("fail");
  });

  test("limits a standing room with one exit to one direction", () => {
    const standing = (length) => room("uk", length, 900, [entrance("in", 0, 450, 900)], { venue: { use: "standing" } });
    expect([18_000, 18_300].map((length) => outcomeOf("common-path", standing(length)))).toEqual(["pass", "fail"]);
  });
});

test("among very many seats near the limit, one that is over is still found", () => {
  const hall = licensedBallroom("us", 1, 20, 6);
  const within = (limit) => findingsOf("travel-distance", { ...hall, limits: { "travel-distance": limit } });
  const [{ measured }] = within(5000);
  expect(within(measured - 1)).toHaveLength(1);
  expect(within(measured + 3000)).toEqual([]);
});

describe("occupant load and exits", () => {
  const hall = (...items) =>
    room("uk", 10000, 10000, [entrance("in", 0, 1500), ...items], { venue: { use: "tables" } });

  test("net floor keeps furniture and aisles in, and takes columns out", () => {
    expect(report(hall(round("t", 5000, 5000))).occupancy).toEqual({ load: 100, byArea: 100, planned: 10 });
    expect(report(hall(box("column", 4000, 4000, 5000, 5000, { role: "column" }))).occupancy.load).toBe(99);
  });

  test("the load is the people planned, where they are more", () => {
    const plan = { ...hall(chairs("seats", 2000, 2500, 7, 14)), venue: { use: "tables", extraPeople: 12 } };
    expect(report(plan).occupancy).toEqual({ load: 110, byArea: 100, planned: 110 });
  });

  test("an exit that is closed, or that no aisle leads to, does not count", () => {
    const plan = hall(exit("out", 10000, 5000), round("t", 4000, 5000));
    expect(outcomeOf("exit-count", plan)).toBe("pass");
    expect(outcomeOf("exit-count", withFields(plan, "out", { closed: true }))).toBe("fail");
    expect(outcomeOf("exit-count", withItems(plan, wall("screen", [8000, 600], [8000, 10000])))).toBe("fail");
  });

  test("seats that no aisle joins to the rest need a look", () => {
    const plan = hall(
      wall("split", [0, 5000], [10000, 5000]),
      exit("out", 0, 7500),
      round("a", 5000, 2500),
      round("b", 5000, 7500),
    );
    expect(findingsOf("exit-capacity", plan)).toContainEqual(expect.objectContaining({ level: "review" }));
  });

  test("a main exit may be several doors", () => {
    const plan = crowded("us", 700, [1200, 1200, 1200, 1200]);
    expect(outcomeOf("main-exit", plan)).toBe("fail");
    expect(outcomeOf("main-exit", withFields(withFields(plan, "d1", { main: true }), "d2", { main: true }))).toBe(
      "pass",
    );
  });

  test("a door to a cupboard is no way out of an inner room", () => {
    const cupboard = [
      wall("store", [16000, 20000], [16000, 16000], [20000, 16000]),
      door("to-store", 18000, 16000, 1800),
    ];
    expect(findingsOf("exit-count", withItems(behindALobby("us", 8, 10, [1800]), ...cupboard))).toMatchObject([
      { items: ["inner1"] },
    ]);
  });

  test("the narrowest line of doors on the way out limits an inner room", () => {
    const plan = behindALobby("de", 15, 20, [1800, 1800]);
    expect(outcomeOf("exit-capacity", plan)).toBe("pass");
    const vestibule = [wall("outer", [2000, 0], [2000, 20000]), door("tight", 2000, 10000, 1200)];
    expect(findingsOf("exit-capacity", withItems(plan, ...vestibule))).toMatchObject([
      { level: "fail", items: ["tight"] },
    ]);
  });
});
