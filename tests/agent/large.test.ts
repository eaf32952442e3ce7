import { expect, test } from "vitest";
import { callTool } from "../../src/agent/calls.ts";
import { runTask, TASKS } from "../../src/agent/tasks.ts";
import { agentOn, gala } from "../support/agent.ts";
import { ballroom, licensedBallroom, withFullHouse } from "../support/ballroom.ts";
import { dinner } from "../support/workspace.ts";

// `agentOn` holds every result to the budget.
const house = withFullHouse(ballroom(1), 1);
const taskOn = (workspace, title, afterCall = () => {}) =>
  runTask(
    TASKS.find((task) => task.title === title),
    (tool, input) => callTool(workspace, tool, input, { via: "task" }).finally(afterCall),
  );

test("at 2,000 guests the pages give everything once", async () => {
  const { allPages, call } = agentOn(house);
  expect(house.guests).toHaveLength(2000);
  const guests = await allPages("find_guests", {}, "guests");
  expect(guests.map(({ id }) => id)).toEqual(house.guests.map(({ id }) => id));
  expect(await allPages("find_guests", { list: "tables" }, "tables")).toHaveLength(200);
  expect((await call("find_guests", { list: "rules" })).summary).toMatch(/entries 1 to \d+ of 1000/);
  expect((await call("find_guests", { list: "rules", filter: { table: 7, pinned: false } })).rules).toHaveLength(5);
  expect(await allPages("get_brief", { brief: "caterer" }, "lines")).toHaveLength(201);
  const [given] = house.guests[0].name.split(" ");
  expect((await call("explain", { guest: given })).summary).toMatch(/could be any of \d+.*leaves out \d+/);
});

test("a proposal of 2,000 changes says what it left out, and can be read in full", async () => {
  const named = house.guests.map((guest, i) => ({ ...guest, name: `${guest.name} ${i}` }));
  const { stageGuests, call } = agentOn({ ...house, guests: named });
  const { summary, coerced } = await stageGuests({ type: "pin", ids: named.map(({ name }) => name) });
  expect(summary).toMatch(/^Staged 2000 changes.*leave out 19\d\d lines/);
  expect(coerced.at(-1)).toMatch(/^and 199\d more$/);
  expect((await call("get_layout_state", { list: "changes" })).summary).toContain("of 2000");
});

test.each(["us", "uk", "de"])("results fit with the caveats of the %s pack", async (pack) => {
  const hall = withFullHouse(licensedBallroom(pack, 1, 4, 3), 1);
  const { call, allPages, stage, propose, screen } = agentOn({
    ...hall,
    limits: { "route-width": 500, "turning-space": 900, "door-width": 500 },
  });
  screen.attention = { items: hall.items.map(({ id }) => id) };
  await call("get_layout_state");
  await call("verify_layout");
  const staged = await stage([
    { type: "move", ids: ["t1", "t3"], by: [1500, 0] },
    { type: "remove", ids: ["t9"] },
  ]);
  expect(staged).toMatchObject({
    verdict: "fail",
    looserThanPack: { "route-width": expect.any(Number) },
    breaks: expect.arrayContaining([expect.any(String)]),
  });
  expect(await allPages("run_route_audit", { of: "proposal" }, "findings")).not.toEqual([]);
  await propose("stage_layout_patch");
});

test("very long names and lists keep within the budget", async () => {
  const long = (letter) => `${letter} ${letter.repeat(9_000)}`;
  const many = Array.from({ length: 90 }, (_, i) => long(`d${i}`).slice(0, 200));
  const guests = dinner.guests.map((guest, i) => ({
    ...guest,
    name: long("ab"[i]),
    party: long("p"),
    meal: long("m"),
    diet: many,
    needs: many,
    tags: Object.fromEntries(many.map((tag) => [tag, tag])),
  }));
  const { workspace, call, allPages, stageGuests, propose } = agentOn({ ...dinner, guests });
  workspace.shareNeeds(true);
  expect(await allPages("find_guests", {}, "guests")).toHaveLength(2);
  await call("find_guests", { list: "rules" });
  await call("explain", { guest: "tom", table: "t1" });
  await stageGuests({ type: "unseat", ids: ["rose"] });
  await stageGuests({ type: "add-rules", rules: [{ type: "together", guests: ["rose", "tom"] }] });
  await propose("solve_seating");
  await allPages("get_brief", { brief: "caterer" }, "lines");
  const { text } = await taskOn(workspace, "Caterer's brief");
  expect(text.split("\n").map((line) => line.match(/ d\d+ /g).length)).toEqual([180, 180, 180]);
});

test("Caterer's brief is of one revision, however many pages it takes", async () => {
  const { workspace } = agentOn(house);
  let calls = 0;
  const dropOut = () => ++calls === 2 && workspace.edit([{ type: "remove-guests", ids: ["g0"] }], "Remove");
  const lines = (await taskOn(workspace, "Caterer's brief", dropOut)).text.split("\n");
  expect(lines).toHaveLength(201);
  expect(lines.slice(0, 2)).toEqual([
    expect.stringContaining("In all: 1999 guests"),
    expect.stringContaining(": 9 guests"),
  ]);
});

test("Seat everyone proposes a seating as the person's own", async () => {
  const { workspace } = agentOn(gala);
  await taskOn(workspace, "Seat everyone");
  expect(workspace.state.proposal).toMatchObject({ effect: { guestsSeated: 37 }, parts: [{ askedBy: "person" }] });
});

test("if not everyone fits, as many as do can be staged", async () => {
  const guests = Array.from({ length: 22 }, (_, i) => ({ id: `g${i}`, name: `Guest ${i}` }));
  const { workspace, propose } = agentOn({ ...dinner, guests, rules: [] });
  expect(await propose("solve_seating")).toMatchObject({ causes: ["The tables have 20 seats for 22 guests."] });
  expect((await propose("solve_seating", { partial: true })).summary).toContain("It seats 20 guests");
  expect(workspace.state.proposal.lines).toHaveLength(20);
});

test("a long call hands its abort signal to the engine, and ends when that fires", async () => {
  const never = (...call) =>
    new Promise((_, reject) => call[2].addEventListener("abort", () => reject(call[2].reason)));
  const { workspace, call, propose } = agentOn(dinner, { ask: never, solvers: { seating: never, layout: never } });
  for (const start of [
    (signal) => call("measure_route", { from: "main", to: [9000, 9000] }, signal),
    (signal) => call("explain", { guest: "tom" }, signal),
    (signal) => propose("solve_seating", {}, signal),
    (signal) => propose("generate_layout", { layout: { style: "theatre" } }, signal),
    (signal) => propose("generate_layout", { capacity: {} }, signal),
  ]) {
    expect((await start(AbortSignal.timeout(30))).code).toBe("CANCELLED");
  }
  expect(workspace.state.proposal).toBeUndefined();
});
