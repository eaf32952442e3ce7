import { expect, test } from "vitest";
import { withPresentList, wouldAlterList } from "../../src/commands/present-list.ts";
import { loadPlan } from "../../src/index.ts";
import { smallHall, withItem } from "../support/small-hall.ts";

const ada = { id: "a", name: "Ada" };
const version = smallHall({
  guests: [
    { ...ada, table: "t2", seat: 1, pinned: true },
    { id: "b", name: "Bo", table: "t2", seat: 2 },
    { id: "c", name: "Cy", table: "t2", seat: 3 },
  ],
});

test("other places are no other list, but an allergy is", () => {
  const withAda = (guest) => ({ ...version, guests: version.guests.with(0, guest) });
  expect(wouldAlterList(version, withAda({ ...ada, table: "t1" }))).toBe(false);
  expect(wouldAlterList(version, withAda({ ...ada, diet: ["nuts"] }))).toBe(true);
});

test("a version's room and seating take today's guests and rules", () => {
  const today = withItem(smallHall(), "t1", { id: "t3" });
  today.guests = [
    { ...ada, diet: ["nuts"], table: "t3" },
    { id: "b", name: "Bo", rsvp: "declined" },
    { id: "c", name: "Di", table: "t2", seat: 1 },
    { id: "e", name: "Eli", table: "t2", seat: 2 },
    { id: "f", name: "Flo", table: "t3" },
  ];
  today.rules = [{ id: "r", type: "at-table", guests: ["e"], tables: ["t2", "t3"] }];
  expect(loadPlan(withPresentList(version, today))).toEqual({
    ...version,
    guests: [
      { ...ada, diet: ["nuts"], table: "t2", seat: 1, pinned: true },
      today.guests[1],
      { id: "c", name: "Di" },
      today.guests[3],
      { id: "f", name: "Flo" },
    ],
    rules: [{ ...today.rules[0], tables: ["t2"] }],
  });
});
