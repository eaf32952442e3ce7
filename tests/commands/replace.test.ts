import { expect, test } from "vitest";
import { dispatch } from "../../src/commands/dispatch.ts";
import { takeFrom } from "../../src/commands/replace.ts";
import { applyPatch, invert } from "../../src/plan/patch.ts";
import { smallHall, withItem } from "../support/small-hall.ts";

const guests = [{ id: "g1", name: "Ada", table: "t1", pinned: true }];

test("a copy replaces the plan in one patch, which undoes exactly", () => {
  const plan = smallHall({ guests });
  const copy = smallHall({ name: "Rain", limits: { "route-width": 1200 }, items: plan.items.slice(0, 2) });
  const { command, withheld } = takeFrom(copy, plan, "person");
  const outcome = dispatch(plan, [command], "person");
  expect(withheld).toEqual([]);
  expect(outcome.plan).toEqual({ ...copy, name: plan.name });
  expect(applyPatch(outcome.plan, invert(outcome.patch))).toEqual(plan);
});

test("a locked thing stays, with what it carries, and the rest is taken", () => {
  const original = withItem(smallHall(), "desk", { attachedTo: "t2" });
  const plan = withItem(original, "t2", { locked: true });
  const copy = ["t1", "t2", "desk"].reduce((moved, id) => withItem(moved, id, { y: 3000 }), original);
  const { command, withheld } = takeFrom(copy, plan, "agent");
  expect(withheld).toEqual(["Elm"]);
  expect(dispatch(plan, [command], "agent").plan).toEqual(withItem(plan, "t1", { y: 3000 }));
});

test("an agent takes no unlocking, unpinning or limit", () => {
  const plan = withItem(smallHall({ guests }), "t1", { locked: true });
  const copy = smallHall({ guests: [{ id: "g1", name: "Ada" }], limits: { "route-width": 1 } });
  expect(takeFrom(copy, plan, "agent")).toEqual({
    command: { type: "replace", plan },
    withheld: ["the limits", "Ada"],
  });
  expect(dispatch(plan, [{ type: "replace", plan: copy }], "agent").ok).toBe(false);
});
