import { expect, test } from "vitest";
import { after, block, furnished, refusal, roomWith, round } from "../support/editing.ts";

test("adds items as given", () => {
  const desk = block("desk", 5000, 5000, 1500, 700);
  expect(after(roomWith([]), { type: "add", items: [desk] }).items).toEqual([desk]);
});

test("numbers tables after the highest in use, whether that is a number or a label", () => {
  const plan = roomWith([round("a", 0, 0, { number: 3 }), round("b", 0, 0, { label: "Table 7" })]);
  const items = [round("c", 0, 0), round("d", 0, 0, { label: "Top table" }), round("e", 0, 0)];
  expect(
    after(plan, { type: "add", items })
      .items.slice(2)
      .map(({ number }) => number),
  ).toEqual([8, undefined, 9]);
});

test("refuses an id that is taken, and a door that is in no wall", () => {
  expect(refusal(furnished(), { type: "add", items: [round("t1", 0, 0)] })).toMatch(/already has the id "t1"/);
  const door = { id: "d", type: "door", x: 500, y: 500, width: 900 };
  expect(refusal(furnished(), { type: "add", items: [door] })).toMatch(/INVALID_INPUT: Door "d"/);
});
