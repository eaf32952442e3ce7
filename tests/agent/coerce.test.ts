import { expect, test } from "vitest";
import { agentOn } from "../support/agent.ts";
import { dinner, nudge } from "../support/workspace.ts";

const people = ["Zoë O’Brien", "Tom Reyes", "Tom Hall", "Ann", "Ann Lee", "李 明"];
const plan = { ...dinner, guests: people.map((name, i) => ({ id: `G${i}`, name, table: "t2" })), rules: [] };

test.each([
  ["zoe obrien", "G0"],
  ["Reyes, Tom", "G1"],
  ["HALL", "G2"],
  ["Ann", "G3"],
  ["g4", "G4"],
  ["李", "G5"],
])("%s is %s", async (guest, id) => {
  const { coerced } = await agentOn(plan).call("explain", { guest });
  expect(coerced).toEqual([`guest: "${guest}" as "${id}"`]);
});

test("a name is never guessed: two that fit are returned, and one that nearly fits is only suggested", async () => {
  const { call } = agentOn(plan);
  expect(await call("explain", { guest: "tom" })).toMatchObject({
    code: "AMBIGUOUS",
    candidates: [{ id: "G1", name: "Tom Reyes", where: "Table 2" }, { id: "G2" }],
  });
  expect(await call("explain", { guest: "Tomas Reyez" })).toMatchObject({
    code: "INVALID_INPUT",
    summary: expect.stringContaining("The nearest: Tom Reyes and Tom Hall."),
  });
  expect((await call("explain", { guest: "Ann", table: "7" })).summary).toContain('No table has the name or id "7"');
});

test("a loosely written call stages what the exact one does, and each liberty is on record", async () => {
  const [exact, loose] = [agentOn(dinner), agentOn(dinner)];
  await exact.stage([
    { type: "move", ids: ["t2"], by: [900, -914.4], turn: 90 },
    { type: "update", ids: ["bar"], set: { width: 2500, movable: false, label: "2" } },
  ]);
  const { coerced } = await loose.call("stage_layout_patch", {
    baseRevision: "1000",
    reason: null,
    changes: JSON.stringify([
      { type: "Move", ids: 2, by: ["90 cm", "-3 ft"], turn: "90" },
      { type: "update", ids: "the bar", set: { width: "2,5 m", movable: "false", label: "2" } },
    ]),
  });
  expect(loose.workspace.state.proposal.patch).toEqual(exact.workspace.state.proposal.patch);
  expect(coerced).toEqual(expect.arrayContaining(['baseRevision: "1000" as 1000', 'by: "90 cm" as 900']));
  expect(loose.workspace.state.activity.at(-1).call.coerced).toHaveLength(13);
  expect((await exact.stage(nudge("t1"))).coerced).toBeUndefined();
});

test.each([
  [{ type: "move", ids: ["t2"], by: ["1,200 m", 0] }, "thousands or decimals"],
  [{ type: "move", ids: ["t2"], turn: "90 cm" }, "must be a number"],
  [{ type: "move", ids: "[t2", by: [1, 0] }, "must be a list"],
  [{ type: "update", ids: ["t2"], set: { seats: "a few" } }, "seats must be a number"],
])("%j is refused", async (change, cause) => {
  expect(await agentOn(dinner).stage([change])).toMatchObject({
    code: "INVALID_INPUT",
    summary: expect.stringContaining(cause),
  });
});

test("what was added by this call or an open line can be named, even if that line is unticked", async () => {
  const { workspace, stage, stageGuests } = agentOn(dinner);
  const table = { type: "table", shape: "round", x: 8000, y: 6500, width: 900, seats: 4, label: "Children" };
  await stage([{ type: "add", items: [table] }, ...nudge("children")]);
  await workspace.tick(["items:table-1"], false);
  const { changes } = await stageGuests({ type: "seat", places: [{ guest: "Tom", table: "Children" }] });
  expect(changes).toContain("(unticked) Tom Reyes moves from Table 2 to Children");
});

test("an old revision is refused as such, in digits too, before any name is looked up", async () => {
  const { call } = agentOn(dinner);
  const result = await call("stage_layout_patch", { baseRevision: "7", changes: nudge("nothing") });
  expect(result.code).toBe("STATE_CHANGED");
});
