import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { loadTemplate, TEMPLATE_NAMES } from "../../src/agent/templates.ts";
import { roomAlone } from "../../src/plan/plan.ts";
import { agentOn } from "../support/agent.ts";
import { clinic, dinner, nudge } from "../support/workspace.ts";

const unlocked = { ...dinner, items: dinner.items.map(({ locked: _, ...item }) => item) };
const free = {
  ...unlocked,
  limits: { "route-width": 920 },
  guests: dinner.guests.map(({ pinned: _, ...guest }) => guest),
};

test("every example plan is a template", () => {
  expect(TEMPLATE_NAMES.map((name) => `${name}.json`)).toEqual(
    readdirSync("layouts")
      .filter((name) => name.endsWith(".json"))
      .sort(),
  );
});

test.each(TEMPLATE_NAMES)("%s replaces the room, and keeps the plan's people and limits", async (template) => {
  const { workspace, propose, approveAll } = agentOn(free);
  expect(await propose("stage_restore", { template, exampleGuests: true })).toMatchObject({ weakensChecks: true });
  await approveAll();
  const [{ plan }, example] = [workspace.state, await loadTemplate(template)];
  expect(new Set(plan.items)).toEqual(new Set(example.items));
  expect(plan).toMatchObject({ room: example.room, name: "Dinner", limits: free.limits, rules: dinner.rules });
  expect(plan.guests).toEqual(free.guests.map(({ table: _, ...guest }) => guest));
});

test("a plan with no guests can take the template's", async () => {
  const { workspace, propose, approveAll } = agentOn(roomAlone(free));
  const { summary } = await propose("stage_restore", { template: "wedding", exampleGuests: true });
  expect(summary).toMatch(/^Staged/);
  expect(await approveAll()).toMatchObject({ verdict: "pass" });
  expect(workspace.state.plan.guests).toEqual((await loadTemplate("wedding")).guests);
});

test.each([
  ["a lock", { ...free, items: dinner.items }],
  ["a pin", unlocked],
  ["a locked outline", { ...free, room: { ...free.room, locked: true } }],
])("a template is refused over %s", async (_, plan) => {
  expect((await agentOn(plan).propose("stage_restore", { template: "gala" })).code).toBe("LOCKED");
});

test.each([
  ["LOCKED", { type: "lock", ids: ["t2"] }],
  ["LOCKED", { type: "pin", ids: ["tom"] }],
  ["NOT_ALLOWED", { type: "settings", limits: { "route-width": 1200 } }],
  ["NOT_ALLOWED", { type: "settings", pack: "us" }],
])("an undo is refused whole, with %s, over %j", async (code, command) => {
  const { workspace, propose } = agentOn(dinner);
  workspace.edit([command], "Edit");
  workspace.edit(nudge("bar"), "Move");
  expect((await propose("stage_restore", { undo: 2 })).code).toBe(code);
  expect((await propose("stage_restore", { undo: 3 })).code).toBe("INVALID_INPUT");
  expect(workspace.state.proposal).toBeUndefined();
});

test("an undo adds to the open proposal, even as that is being staged, unless the two clash", async () => {
  const { workspace, propose, stage } = agentOn(dinner);
  workspace.edit(nudge("t2"), "Move");
  await Promise.all([stage(nudge("bar")), propose("stage_restore", { undo: 1 })]);
  expect(workspace.state.proposal.lines.map(({ action }) => action)).toEqual([
    "moves 100 mm left",
    "moves 100 mm right",
  ]);
  await stage([{ type: "remove", ids: ["t2"] }]);
  expect((await propose("stage_restore", { undo: 1 })).summary).toContain("clashes with the open proposal");
});

test("a template that would take a pinned person's station is refused, and the refusal names them", async () => {
  const { worker } = clinic.assignments.find(({ pinned }) => pinned);
  const { name } = clinic.workers.find(({ id }) => id === worker);
  const refusal = await agentOn(clinic).propose("stage_restore", { template: "office" });
  expect(refusal).toMatchObject({ code: "LOCKED", summary: expect.stringContaining(`${name} is pinned`) });
  expect(refusal.summary).toContain("station this would change");
});
