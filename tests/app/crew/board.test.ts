import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { boardOf } from "../../../src/app/crew/board/board.ts";
import { dropOf } from "../../../src/app/crew/board/drop.ts";
import { marksOf } from "../../../src/app/crew/board/marks.ts";
import { cardAt, onBoard, spotOf, stepped } from "../../../src/app/crew/board/spot.ts";
import { hoursOf, runningAt } from "../../../src/app/crew/floor/duty.ts";
import { datesOf, updateFrom } from "../../../src/app/crew/forms/draft.ts";
import { dispatch } from "../../../src/commands/dispatch.ts";
import { auditRota } from "../../../src/crew/audit.ts";
import { dayOf } from "../../../src/crew/calendar.ts";
import { rota, worker } from "../../crew/crew.ts";
import { clinic } from "../../support/workspace.ts";

const firstDay = dayOf("2027-03-08");
const boardBy = (by, plan = clinic, proposed = plan) => boardOf(plan, proposed, { by, firstDay });
const cardsOn = ({ rows }) => rows.flatMap(({ cells }) => cells.flat());
const edited = (...commands) => dispatch(clinic, commands, "person").plan;
const placeOf = (shift) => clinic.assignments.find((each) => each.shift === shift);

describe("the board", () => {
  test.each(["person", "station"])("by %s, it has every place once", (by) => {
    const cards = cardsOn(boardBy(by));
    expect(cards.flatMap(({ assignment }) => assignment?.id ?? []).sort()).toEqual(
      clinic.assignments.map(({ id }) => id).sort(),
    );
    expect(cards.reduce((sum, { open }) => sum + open, 0)).toBe(auditRota(clinic).open);
  });

  test("it shows what a proposal brings and what it takes away", () => {
    const proposed = edited(
      {
        type: "assign",
        places: [{ shift: "mon-early-booth-1", worker: "dilnoza", replaces: placeOf("mon-early-booth-1").id }],
      },
      { type: "remove-shifts", ids: ["sat-children-booth-3"] },
      { type: "remove-workers", ids: ["nell"] },
    );
    const board = boardBy("person", clinic, proposed);
    expect(
      cardsOn(board).flatMap(({ change, shift, worker }) => (change ? `${change} ${shift.id} ${worker?.id}` : [])),
    ).toEqual([
      "proposed tue-early-consultation undefined",
      "leaving sat-children-booth-3 undefined",
      "leaving mon-early-booth-1 callum",
      "proposed mon-early-booth-1 dilnoza",
      "leaving tue-early-consultation nell",
    ]);
    expect(board.rows.filter(({ change }) => change)).toMatchObject([{ key: "nell", change: "leaving" }]);
  });

  test("a search finds names without their accents, and roles", () => {
    const found = (search) => boardOf(clinic, clinic, { by: "person", firstDay }, search).rows.map(({ key }) => key);
    expect(found("ines")).toEqual(["", "ines"]);
    expect(found("nurse")).toEqual(["", "amara", "bethan", "nell"]);
  });

  test("hours are those of the week in view", () => {
    const plan = rota([worker("a")], ["1 09:00-12:00", "15 09:00-14:00"], { a: ["1 09:00-12:00", "15 09:00-14:00"] });
    const hours = (day) => marksOf({ plan, report: auditRota(plan) }, day).hoursOf("a");
    expect([-7, 0, 7].map((days) => hours(firstDay + days))).toEqual([2.5, 0, 4.5]);
  });

  test.each(["person", "station"])("by %s, the arrows reach every card", (by) => {
    const board = boardBy(by);
    const seen = new Map([["0,0,0", [0, 0, 0]]]);
    for (const spot of seen.values()) {
      for (const way of ["Up", "Down", "Left", "Right"]) {
        const next = stepped(board, spot, `Arrow${way}`, false);
        seen.set(String(next), next);
      }
    }
    expect([...seen.values()].filter((spot) => cardAt(board, spot))).toHaveLength(cardsOn(board).length);
  });
});

describe("dropping a card", () => {
  function outcome(by, shift, row, day, onCard = false) {
    const board = boardBy(by);
    const card = cardAt(board, spotOf(board, { shift }));
    return dropOf(clinic, board, card, [board.rows.findIndex(({ key }) => key === row), day, onCard ? 0 : 9])?.outcome;
  }

  test.each([
    [["person", "mon-early-booth-1", "dilnoza", 0], /^Put Dilnoza Karimova on Vaccinator, Monday/],
    [["person", "mon-early-booth-1", "callum", 3], /^Put Callum Reid on Vaccinator, Thursday 11 March, 07:00/],
    [["person", "mon-early-booth-1", "callum", 6], /^Sunday 14 March has no open shift like this/],
    [["person", "mon-early-booth-1", "farah", 0, true], /^Swap Callum Reid and Farah/],
    [["person", "mon-early-booth-1", "bethan", 0, true], /^Bethan Pryce is pinned/],
    [["person", "mon-early-booth-1", "", 2, true], /^Take Callum Reid off/],
    [["person", "wed-early-booth-2", "callum", 2], /^Put Callum Reid on Vaccinator, Wednesday/],
    [["person", "wed-early-booth-2", "", 6], /^Move the shift to Sunday/],
    [["station", "mon-early-booth-1", "booth-2", 2], /^Put Callum Reid on Vaccinator, Wednesday/],
    [["station", "mon-early-booth-1", "booth-2", 1], /^No place is open here/],
    [["station", "wed-early-booth-2", "booth-3", 3], /^Move the shift to Booth 3, Thursday/],
  ])("%j", (drop, words) => expect(outcome(...drop)).toMatch(words));

  test("whatever is offered can be done, lands where it says, and moves no pin", () => {
    const boards = [boardBy("person"), boardBy("station")];
    const spots = fc.tuple(fc.nat(14), fc.nat(6), fc.nat(3));
    fc.assert(
      fc.property(fc.constantFrom(...boards), fc.nat(), spots, (board, pick, spot) => {
        const cards = cardsOn(board).filter(({ assignment }) => !assignment?.pinned);
        const drop = dropOf(clinic, board, cards[pick % cards.length], onBoard(board, spot, true));
        if (!drop?.commands) return;
        const { plan, message } = dispatch(clinic, drop.commands, "agent");
        expect(message).toBeUndefined();
        const after = boardBy(board.by, plan);
        const { shift, worker } = cardAt(after, spotOf(after, drop.lands));
        expect({ shift: shift.id, worker: worker?.id }).toEqual(drop.lands);
      }),
      { numRuns: 300, seed: 1 },
    );
  });
});

test("on the floor, a night shift runs into the next day, and whoever's shift has ended has gone", () => {
  const plan = rota([], ["8 14:00-22:00", "8 22:00-06:00"]);
  const running = (day, hour) => runningAt(plan, firstDay + day, 60 * hour).map(({ start }) => start);
  expect([running(0, 13), running(0, 22), running(0, 26), running(1, 2), running(1, 6)]).toEqual([
    [],
    ["22:00"],
    ["22:00"],
    ["22:00"],
    [],
  ]);
  expect([0, 1, 2].map((day) => hoursOf(plan, firstDay + day))).toEqual([[840, 1800], [0, 360], undefined]);
});

test("a form repeats on the ticked days, and sends only what it changed", () => {
  expect(datesOf("2027-03-26", { days: ["fri", "sun"], until: "2027-04-02" })).toEqual(["2027-03-28", "2027-04-02"]);
  for (const until of ["", "2027-03-01"]) expect(datesOf("2027-03-26", { days: ["fri"], until })).toEqual([]);
  expect(updateFrom({ id: "a", name: "A", payRate: 9 }, { id: "a", name: "A", under18: true })).toEqual({
    id: "a",
    payRate: null,
    under18: true,
  });
});
