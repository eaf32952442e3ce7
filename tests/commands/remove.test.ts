import { expect, test } from "vitest";
import { after, furnished, itemIn, refusal } from "../support/editing.ts";

test("deleting a table unseats and unpins its guests, and takes it out of rules", () => {
  const plan = after(furnished(), { type: "remove", ids: ["t1"] });
  expect(plan.guests).toEqual([
    { id: "g1", name: "Rose" },
    { id: "g2", name: "Tom", table: "t2" },
  ]);
  expect(plan.rules[0].tables).toEqual(["t2"]);
});

test("a bar's station and a wall's door go with them", () => {
  const plan = after(furnished(), { type: "remove", ids: ["bar", "wall"] });
  const gone = furnished().items.filter(({ id }) => !itemIn(plan, id));
  expect(gone.map(({ id }) => id)).toEqual(["wall", "hatch", "bar", "front"]);
});

test("an agent cannot unseat a pinned guest by deleting the table", () => {
  expect(refusal(furnished(), { type: "remove", ids: ["t1"] }, "agent")).toMatch(/^LOCKED: Rose is pinned/);
});
