import { describe, expect, test } from "vitest";
import { z } from "zod";
import { TOOLS } from "../../src/agent/tools.ts";
import { audit } from "../../src/audit/audit.ts";
import { hashOf } from "../../src/receipts/hash.ts";
import { agentOn } from "../support/agent.ts";
import { ballroom } from "../support/ballroom.ts";
import { clinic, dinner, nudge } from "../support/workspace.ts";

const blockingDoor = [{ type: "place", id: "t2", x: 1500, y: 5000 }];

test("names, descriptions and parameters keep within Chrome's budgets", () => {
  for (const { name, description, schema } of TOOLS) {
    expect(name).toMatch(/^[a-z_]{1,30}$/);
    expect(description.length).toBeLessThanOrEqual(500);
    expect(JSON.stringify(z.toJSONSchema(schema, { io: "input" }))).not.toMatch(/"description":"(\\.|[^"]){151}/);
  }
});

test("an agent repairs the clinic round a lock", async () => {
  const { workspace, call, stage } = agentOn(clinic);
  expect(await call("run_route_audit")).toMatchObject({ verdict: "fail" });
  const first = await stage();
  expect(first.changes.join()).toContain("Reception desk moves");

  workspace.edit([{ type: "lock", ids: ["reception"] }], "Lock");
  expect(await call("get_layout_state")).toMatchObject({ locks: ["reception"], proposal: { stale: true } });
  expect(await call("run_route_audit", { of: "proposal" })).toMatchObject({ code: "STATE_CHANGED" });
  expect(await call("apply_layout_patch", { proposalHash: first.proposalHash })).toMatchObject({
    code: "STATE_CHANGED",
  });

  const { proposalHash, ...second } = await stage();
  expect(second).toMatchObject({ verdict: "pass", breaks: [], weakensChecks: false });
  expect(await call("run_route_audit", { of: "proposal" })).toMatchObject({ verdict: "pass" });
  expect(await call("apply_layout_patch", { proposalHash })).toMatchObject({ code: "NOT_APPROVED" });
  workspace.approve(proposalHash);
  expect((await call("get_layout_state")).proposal).toEqual({ hash: proposalHash, approved: true, stale: false });
  const { receiptHash, verdict } = await call("apply_layout_patch", { proposalHash });
  expect(verdict).toBe("pass");
  expect(await call("verify_layout")).toMatchObject({ receiptHash, planHash: await hashOf(workspace.state.plan) });
  expect((await call("get_layout_state")).receipt).toEqual({ hash: receiptHash, current: true });
  expect(await stage()).toMatchObject({ ok: true, proposalHash: null });
});

describe("staging", () => {
  test("says what it breaks, and marks what weakens the checks", async () => {
    const { stage } = agentOn(dinner);
    expect(await stage(blockingDoor)).toMatchObject({
      verdict: "fail",
      fixes: [],
      breaks: expect.arrayContaining([expect.any(String)]),
    });
    const weakened = await stage([{ type: "remove", ids: ["bar-front"] }]);
    expect(weakened).toMatchObject({
      weakensChecks: true,
      changes: [expect.stringMatching(/^Weakens the checks: \(unticked/), expect.stringMatching(/^Table 2/)],
    });
  });

  test("tests STATE_CHANGED before anything else", async () => {
    const { call } = agentOn(dinner);
    for (const changes of [nudge("piano"), "nonsense", undefined]) {
      expect(await call("stage_layout_patch", { baseRevision: 1, changes })).toMatchObject({ code: "STATE_CHANGED" });
    }
  });

  test.each([
    ["LOCKED", nudge("piano")[0]],
    ["LOCKED", { type: "update", ids: ["piano"], set: { locked: null } }],
    ["LOCKED", { type: "remove", ids: ["piano"] }],
    ["LOCKED", { type: "remove", ids: ["t1"] }],
    ["INVALID_INPUT", { type: "unlock", ids: ["piano"] }],
    ["INVALID_INPUT", { type: "unlock-shell" }],
    ["INVALID_INPUT", { type: "settings", limits: { "route-width": 1 } }],
    ["INVALID_INPUT", { type: "settings", pack: "us" }],
    ["INVALID_INPUT", nudge("nothing")[0]],
  ])("refuses whole, with %s, %j", async (code, change) => {
    const { workspace, stage } = agentOn(dinner);
    expect(await stage([...nudge("t2"), change])).toMatchObject({ code });
    expect(workspace.state.proposal).toBeUndefined();
  });

  test("names the locks that leave a repair stuck", async () => {
    const { workspace, stage } = agentOn(dinner);
    workspace.edit(
      [
        { type: "place", id: "t2", x: 1000, y: 1500 },
        { type: "lock", ids: ["t2"] },
      ],
      "Move",
    );
    expect(await stage()).toMatchObject({
      code: "NO_REPAIR",
      summary: expect.stringContaining("in the way: Table 2."),
    });
    expect(workspace.state.stuck?.blockedBy).toEqual(["t2"]);
  });
});

describe("reading", () => {
  test("pages give every item once, and a filter finds one", async () => {
    const hall = ballroom(1);
    const { call, allPages } = agentOn(hall);
    const ids = (await allPages("get_layout_state", {}, "items")).map(({ id }) => id);
    expect(ids.toSorted()).toEqual(["room", ...hall.items.map(({ id }) => id)].sort());
    expect((await call("get_layout_state")).summary).toContain("Ask for page 2");
    const found = await call("get_layout_state", { filter: { name: "table 200", type: "table", locked: false } });
    expect(found.items).toEqual([hall.items.at(-1)]);
    expect(await call("get_layout_state", { page: 999 })).toMatchObject({ code: "INVALID_INPUT" });
  });

  test("a long outline, long names and many locks keep within the budget", async () => {
    const outline = Array.from({ length: 500 }, (_, i) =>
      [9e4 * Math.cos(i / 80), 9e4 * Math.sin(i / 80)].map(Math.round),
    );
    const items = ballroom(1)
      .items.slice(4)
      .map((item) => ({ ...item, label: "x".repeat(9_000), locked: true }));
    const { allPages } = agentOn({ ...ballroom(1), name: "y".repeat(9_000), room: { outline }, items });
    const parts = await allPages("get_layout_state", { filter: { ids: ["room", "t1"] } }, "items");
    expect(parts.flatMap((part) => part.outline ?? [])).toEqual(outline);
  });

  test("pages give every finding, and a large proposal says what it left out", async () => {
    const hall = { ...ballroom(1, 6, 4), limits: { "chair-depth": 1100 } };
    const { allPages, call, stage } = agentOn(hall);
    expect(await allPages("run_route_audit", {}, "findings")).toHaveLength(audit(hall).findings.length);
    const filtered = await call("run_route_audit", { filter: { rule: "overlap", level: "fail", item: "t1" } });
    expect(filtered.findings.map(({ items }) => items.includes("t1"))).toEqual(expect.arrayContaining([true]));
    expect(filtered.summary).toContain("The filter leaves out");
    const tables = hall.items.filter(({ type }) => type === "table");
    expect((await stage(tables.flatMap(({ id }, i) => nudge(id, i % 2 ? 900 : -900)))).summary).toContain("leave out");
  });

  test("an audit that an edit overtakes answers for the edited plan", async () => {
    const { workspace, call } = agentOn(dinner);
    const auditing = call("run_route_audit");
    workspace.edit(blockingDoor, "Move");
    expect(await auditing).toMatchObject({ verdict: "fail" });
  });

  test("no result gives away a guest's diet, need or note", async () => {
    const { workspace, call, allPages, stage } = agentOn({ ...dinner, limits: { "route-width": 9_000 } });
    expect(audit(workspace.state.plan).findings.flatMap(({ affects }) => affects)).toContain("rose");
    const told = JSON.stringify([
      await allPages("get_layout_state", {}, "items"),
      await allPages("run_route_audit", {}, "findings"),
      await stage([{ type: "remove", ids: ["t2"] }, ...nudge("t1", 900)]),
      await call("verify_layout"),
    ]);
    expect(told).not.toMatch(/rose|coeliac|divorce/i);
    expect((await call("run_route_audit", { filter: { item: "rose" } })).code).toBe("INVALID_INPUT");
  });
});

describe("nothing throws", () => {
  test.each([
    ["no_such_tool", {}],
    ["get_layout_state", "all"],
    ["get_layout_state", { page: 0 }],
    ["run_route_audit", { of: "proposal" }],
    ["stage_layout_patch", {}],
    ["stage_layout_patch", { baseRevision: 1000, changes: [] }],
    ["stage_layout_patch", { baseRevision: 1000, changes: nudge("t2", 0) }],
    ["apply_layout_patch", null],
    ["apply_layout_patch", { proposalHash: "abc", approved: true }],
  ])("%s with %j is INVALID_INPUT", async (name, input) => {
    expect(await agentOn(dinner).call(name, input)).toMatchObject({ code: "INVALID_INPUT" });
  });

  test("a failing engine is a refusal, never a verdict", async () => {
    const { call } = agentOn(dinner, { audit: () => Promise.reject(new Error("no worker")) });
    expect(await call("verify_layout")).toMatchObject({ code: "FAILED" });
  });

  test("a cancelled call stages and applies nothing", async () => {
    const { workspace, call, stage } = agentOn(dinner);
    const { proposalHash } = await stage(nudge("t2"));
    workspace.approve(proposalHash);
    const { state } = workspace;
    const cancel = new AbortController();
    const calls = [
      stage(nudge("t1"), cancel.signal),
      stage(undefined, cancel.signal),
      call("apply_layout_patch", { proposalHash }, cancel.signal),
      call("verify_layout", {}, cancel.signal),
      call("run_route_audit", {}, cancel.signal),
    ];
    cancel.abort();
    expect((await Promise.all(calls)).map(({ code }) => code)).toEqual(calls.map(() => "CANCELLED"));
    expect({ ...workspace.state, activity: state.activity }).toEqual(state);
  });
});
