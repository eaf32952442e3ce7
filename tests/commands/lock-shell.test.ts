import { expect, test } from "vitest";
import { after, box, furnished, refusal } from "../support/editing.ts";

test("locks the outline and what is built in, and nothing loose", () => {
  const plan = after(furnished(), { type: "lock-shell" });
  expect(plan.items.filter(({ locked }) => locked).map(({ id }) => id)).toEqual([
    "main",
    "wall",
    "hatch",
    "column",
    "dais",
    "ramp",
  ]);
  expect(refusal(plan, { type: "outline", outline: box(0, 0, 20000, 15000) })).toMatch(/^LOCKED: The room/);
});

test("a person unlocks it again, and an agent cannot", () => {
  const plan = after(furnished(), { type: "lock-shell" });
  expect(after(plan, { type: "unlock-shell" })).toEqual(furnished());
  expect(refusal(plan, { type: "unlock-shell" }, "agent")).toMatch(/^LOCKED/);
});
