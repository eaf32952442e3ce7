import { describe, expect, test } from "vitest";
import { agentOn } from "../support/agent.ts";
import { dinner, nudge } from "../support/workspace.ts";

const plan = {
  ...dinner,
  guests: [...dinner.guests, { id: "ann", name: "Ann Lee", table: "t1" }, { id: "bo", name: "Bo" }],
};

function attending(attention) {
  const agent = agentOn(plan);
  agent.screen.attention = attention;
  return agent;
}

test.each([
  [{ items: ["t2"] }, "seat_at_selected_table", { guests: "Bo" }, "Bo sits at Table 2"],
  [{ items: ["t1"] }, "unseat_selection", {}, "Weakens the checks: (unticked) Ann Lee is unseated from Table 1"],
  [
    { items: ["t2"] },
    "change_selected_items",
    { set: { label: "Top" } },
    "Table 2 has its label changed from none to Top",
  ],
  [{ guests: ["bo"] }, "seat_selected_guests", { table: 2, seat: "3" }, "Bo sits at Table 2, seat 3"],
  [{ guests: ["tom"] }, "unseat_selection", {}, "Weakens the checks: (unticked) Tom Reyes is unseated from Table 2"],
  [{ guests: ["bo"] }, "change_selected_guests", { details: { diet: "vegan" } }, "Bo has their details changed"],
])("with %j selected, %s stages one change, and otherwise is refused", async (attention, name, input, change) => {
  expect((await attending(attention).propose(name, input)).changes).toEqual([change]);
  expect((await attending({}).propose(name, input)).code).toBe("NOT_OFFERED");
});

test("clearing says that pins stay, and is refused if there is nothing else", async () => {
  expect((await attending({ items: ["t1"] }).propose("unseat_selection")).summary).toContain("1 pinned guest stays");
  expect((await attending({ guests: ["rose"] }).propose("unseat_selection")).code).toBe("LOCKED");
  expect((await attending({ guests: ["bo"] }).propose("unseat_selection")).code).toBe("INVALID_INPUT");
});

test("the selection can be read, with or without its shortcut", async () => {
  const { call } = attending({ items: ["t1"] });
  expect((await call("inspect_selection")).entries).toMatchObject([
    { item: { id: "t1" } },
    { guest: { id: "rose" } },
    { guest: { id: "ann" } },
  ]);
  expect((await call("get_layout_state")).selected).toEqual(["t1"]);
  expect((await attending({ guests: ["bo"] }).call("inspect_selection")).summary).toContain("selected Bo.");
});

describe("resolve_conflicts", () => {
  const overlap = { type: "place", id: "t2", x: 7000, y: 3000 };
  const clash = { type: "add-rules", rules: [{ id: "r2", type: "apart", guests: ["rose", "ann"] }] };
  const hopeless = { type: "add-rules", rules: [{ id: "r2", type: "together", guests: ["rose", "tom"] }] };
  const locks = { type: "lock", ids: ["t1", "t2"] };

  test.each([
    ["the layout", [overlap], { verdict: "pass" }],
    ["the seating", [clash], { verdict: "pass" }],
    ["both", [overlap, clash], { verdict: "pass" }],
    ["what it can of the layout", [overlap, hopeless], { summary: expect.stringContaining("but none of the seating") }],
    [
      "what it can of the seating",
      [overlap, locks, clash],
      { verdict: "fail", changes: expect.arrayContaining([expect.stringMatching(/^Ann/)]) },
    ],
    ["nothing", [overlap, locks, hopeless], { code: "NO_REPAIR" }],
    ["no more than needs it", [], { ok: true, proposalHash: null }],
  ])("mends %s", async (_, edits, result) => {
    const { workspace, propose } = attending({});
    workspace.edit(edits, "Edit");
    expect(await propose("resolve_conflicts")).toMatchObject(result);
  });
});

describe("revise_proposal", () => {
  const table = { id: "t3", type: "table", shape: "round", x: 8000, y: 6500, width: 900, seats: 4 };

  test("drops a line with those that need it, keeps the ticks, and voids the approval", async () => {
    const { workspace, stage, stageGuests, propose, call } = attending({});
    await stage([{ type: "add", items: [table] }, ...nudge("t2"), ...nudge("bar")]);
    await stageGuests({ type: "seat", places: [{ guest: "Bo", table: "t3" }] });
    await workspace.tick(["items:bar"], false);
    workspace.approve(workspace.state.proposal.hash);
    await propose("revise_proposal", { items: ["Table 3"] });
    expect(workspace.state.proposal).toMatchObject({ approved: false, unticked: ["items:bar"], patch: [{ id: "t2" }] });
    expect((await call("get_layout_state", { list: "changes" })).changes.map(({ line }) => line)).toEqual([
      "items:t2",
      "items:bar",
    ]);
    workspace.edit(nudge("t1"), "Move");
    expect((await propose("revise_proposal", { withdraw: true })).code).toBe("NOT_OFFERED");
    await workspace.planAgain();
    expect(workspace.state.proposal.lines.map(({ id }) => id)).toEqual(["items:t2", "items:bar"]);
  });

  test("never drops what the person asked for, or what is not there", async () => {
    const { workspace, stage, propose } = attending({});
    await workspace.stage(workspace.state.revision, { askedBy: "person", commands: nudge("t2") });
    await stage(nudge("bar"));
    expect((await propose("revise_proposal", { withdraw: true })).code).toBe("NOT_ALLOWED");
    expect((await propose("revise_proposal", { guests: ["Bo"] })).code).toBe("INVALID_INPUT");
    expect((await propose("revise_proposal")).code).toBe("INVALID_INPUT");
    const both = await Promise.all([1, 2].map(() => propose("revise_proposal", { lines: ["items:bar"] })));
    expect(both).toMatchObject([{ changes: ["Table 2 moves 100 mm right"] }, { code: "STATE_CHANGED" }]);
  });
});
