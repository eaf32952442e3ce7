import { expect, test } from "vitest";
import { diff } from "../../src/plan/patch.ts";
import { otherLines } from "../../src/workspace/other-lines.ts";
import { smallHall } from "../support/small-hall.ts";

const ada = { id: "g1", name: "Ada", table: "t1", wheelchair: true };
const rule = { id: "r1", type: "at-table", guests: ["g1"], tables: ["t1"] };
const plan = smallHall({ guests: [ada], rules: [rule] });

test.each([
  [{ guests: [ada, { id: "g2", name: "Bo" }] }, "Bo joins the guests", false],
  [{ guests: [{ ...ada, table: "t2", diet: ["vegan"] }] }, "Ada has a change of table and diet", false],
  [{ guests: [{ ...ada, wheelchair: false }] }, "Ada has a change of wheelchair need", true],
  [{ guests: [] }, "Ada leaves the guests", true],
  [{ rules: [rule, { ...rule, id: "r2" }] }, "Seating rule r2 is added", false],
  [{ rules: [{ ...rule, weight: 1 }] }, "Seating rule r1 is changed", true],
  [{ rules: [] }, "Seating rule r1 is taken out", true],
  [{ room: { ...plan.room, locked: true } }, "The room is locked", false],
  [{ room: { outline: plan.room.outline.map(([x, y]) => [2 * x, y]) } }, "The room has its corners moved", true],
])("change %# reads as one line, marked if it weakens the checks", (change, words, weakens) => {
  const lines = otherLines(diff(plan, { ...plan, ...change }));
  expect(lines.map((line) => [`${line.name} ${line.action}`, "weakens" in line])).toEqual([[words, weakens]]);
});
