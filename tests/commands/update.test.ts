import { expect, test } from "vitest";
import { dispatch } from "../../src/commands/dispatch.ts";
import { after, furnished, itemIn, refusal, round } from "../support/editing.ts";

test("sets fields, and null takes one away", () => {
  const plan = after(furnished(), { type: "update", ids: ["t1", "t2"], set: { seats: 6, number: null } });
  expect(itemIn(plan, "t2")).toEqual(round("t2", 7000, 7000, { seats: 6 }));
});

test.each([
  [{ id: "x" }, /id and type cannot change/],
  [{ seats: 101 }, /seats must be at most 100/],
  [{ colour: "red" }, /unknown key "colour"/],
])("refuses %o", (set, message) => {
  expect(refusal(furnished(), { type: "update", ids: ["t1"], set })).toMatch(message);
});

test("a broken item is refused before the next command can measure it", () => {
  const commands = [
    { type: "update", ids: ["t1"], set: { points: 5 } },
    { type: "move", ids: ["t1"], by: [100, 0] },
  ];
  expect(dispatch(furnished(), commands, "agent")).toMatchObject({
    code: "INVALID_INPUT",
    message: expect.stringContaining('"points"'),
  });
});
