import { expect, test } from "vitest";
import { after, furnished, itemIn, refusal } from "../support/editing.ts";

const locked = (...ids) => after(furnished(), { type: "lock", ids });

test("unlocking leaves no trace of the lock", () => {
  expect(itemIn(locked("bar"), "bar").locked).toBe(true);
  expect(after(locked("bar"), { type: "unlock", ids: ["bar"] })).toEqual(furnished());
});

test("a lock stops a person until they lift it, and an agent for good", () => {
  expect(refusal(locked("bar"), { type: "move", ids: ["bar"], by: [1, 0] })).toBe(
    "LOCKED: Bar is locked. Unlock it first.",
  );
  expect(refusal(locked("bar"), { type: "unlock", ids: ["bar"] }, "agent")).toMatch(/only a person can unlock/);
});

test("a locked station holds its bar still", () => {
  expect(refusal(locked("front"), { type: "move", ids: ["bar"], by: [1, 0] })).toMatch(/^LOCKED/);
});
