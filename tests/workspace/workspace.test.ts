import { describe, expect, test } from "vitest";
import { audit } from "../../src/audit/audit.ts";
import { hashOf } from "../../src/receipts/hash.ts";
import { MAX_STEPS, NO_HISTORY, withStep } from "../../src/workspace/history.ts";
import { isCurrent } from "../../src/workspace/state.ts";
import { clinic, dinner, nudge, staged, workspaceOn } from "../support/workspace.ts";

const throughJson = (value) => JSON.parse(JSON.stringify(value));
const STATE_CHANGED = { ok: false, code: "STATE_CHANGED" };

async function approved(workspace) {
  const proposal = await staged(workspace);
  workspace.approve(proposal.hash);
  return proposal;
}

describe("history", () => {
  test("undo and redo restore the very plan, and a new edit ends redo", () => {
    const workspace = workspaceOn();
    workspace.edit([{ type: "remove", ids: ["t2"] }], "Delete");
    const edited = workspace.state.plan;
    expect(workspace.undo()?.label).toBe("Delete");
    expect(workspace.state.plan).toEqual(dinner);
    workspace.redo();
    expect(workspace.state.plan).toEqual(edited);
    workspace.undo();
    workspace.edit(nudge("t1"), "Move");
    expect(workspace.redo()).toBeUndefined();
  });

  test("a refused or empty edit, or an undo of nothing, changes nothing", () => {
    const workspace = workspaceOn();
    const { state } = workspace;
    expect(workspace.edit(nudge("piano"), "Move")).toMatchObject({ code: "LOCKED" });
    workspace.edit(nudge("t1", 0), "Move");
    workspace.undo();
    expect(workspace.state).toBe(state);
  });

  test("is bounded by steps and by size, and always keeps the newest step", () => {
    const step = (size) => ({ label: String(size), patch: Array(size).fill({ of: "items", id: "t1" }) });
    let history = NO_HISTORY;
    for (let count = 0; count < MAX_STEPS + 5; count++) history = withStep(history, step(1));
    expect(history.past).toHaveLength(MAX_STEPS);
    expect(withStep(history, step(60_000)).past.map(({ label }) => label)).toEqual(["60000"]);
  });
});

test("revisions never repeat across undo, reload and other plans, even if the clock goes back", async () => {
  const first = workspaceOn();
  const seen = [first.state.revision];
  first.subscribe(({ revision }) => seen.push(revision));
  first.edit(nudge("t1"), "Move");
  first.undo();
  await first.open({ plan: clinic });
  const reloaded = workspaceOn(dinner, { clock: () => 5 });
  await reloaded.open(throughJson(first.snapshot()));
  seen.push(reloaded.state.revision);
  expect(seen).toEqual([1000, 1001, 1002, 1003, 1004]);
});

describe("a proposal", () => {
  test("leaves the plan and its revision alone", async () => {
    const workspace = workspaceOn();
    const { revision } = workspace.state;
    const proposal = await staged(workspace);
    expect(workspace.state).toMatchObject({ plan: dinner, revision });
    expect(proposal.hash).toBe(
      await hashOf({ baseRevision: revision, edition: proposal.edition, patch: proposal.patch }),
    );
  });

  test("applies only once approved, as one undo step with a receipt", async () => {
    const workspace = workspaceOn();
    const { hash, plan } = await staged(workspace);
    expect(await workspace.apply(hash)).toMatchObject({ code: "NOT_APPROVED" });
    workspace.approve(hash);
    const { receipt } = await workspace.apply(hash);
    expect(receipt.body).toMatchObject({ proposalHash: hash, planHash: await hashOf(plan), previousHash: null });
    expect(workspace.state).toMatchObject({ plan, proposal: undefined });
    workspace.undo();
    expect(workspace.state.plan).toEqual(dinner);
    expect(await workspace.apply(hash)).toMatchObject(STATE_CHANGED);
  });

  test("stays stale after an undo brings the old plan back", async () => {
    const workspace = workspaceOn();
    const { hash } = await approved(workspace);
    workspace.edit([{ type: "lock", ids: ["bar"] }], "Lock");
    workspace.undo();
    expect(workspace.state.proposal).toMatchObject({ stale: true, approved: false });
    expect(workspace.approve(hash)).toMatchObject(STATE_CHANGED);
    expect(await workspace.apply(hash)).toMatchObject(STATE_CHANGED);
  });

  test("never inherits the approval of the one that it adds to", async () => {
    const workspace = workspaceOn();
    const first = await approved(workspace);
    const second = await staged(workspace, nudge("t2", 200));
    expect(workspace.approve(first.hash)).toMatchObject(STATE_CHANGED);
    expect(await workspace.apply(first.hash)).toMatchObject(STATE_CHANGED);
    expect(await workspace.apply(second.hash)).toMatchObject({ code: "NOT_APPROVED" });
  });

  test("is bound afresh on opening, and loses its approval", async () => {
    const workspace = workspaceOn();
    const old = await approved(workspace);
    await workspace.open(throughJson(workspace.snapshot()));
    const { proposal, revision } = workspace.state;
    expect(proposal).toMatchObject({ patch: old.patch, baseRevision: revision, approved: false, stale: false });
    expect(await workspace.apply(old.hash)).toMatchObject(STATE_CHANGED);
    workspace.approve(proposal.hash);
    expect(await workspace.apply(proposal.hash)).toMatchObject({ ok: true });
  });

  test("stays stale if it was stored stale, or if an edit comes before it is bound", async () => {
    const workspace = workspaceOn();
    await staged(workspace);
    const opening = workspace.open(workspace.snapshot());
    workspace.edit(nudge("t1"), "Move");
    await opening;
    expect(workspace.state.proposal?.stale).toBe(true);
    await workspace.open(workspace.snapshot());
    expect(workspace.state.proposal?.stale).toBe(true);
  });

  test("cannot be approved if what was stored goes against a lock", async () => {
    const workspace = workspaceOn();
    const proposal = await staged(workspace);
    const items = dinner.items.map((item) => ({ ...item, locked: true }));
    await workspace.open({ plan: { ...dinner, items }, proposal });
    expect(workspace.approve(workspace.state.proposal.hash)).toMatchObject(STATE_CHANGED);
  });

  test("has its approval taken back by one undo, which leaves earlier edits alone", async () => {
    const workspace = workspaceOn();
    workspace.edit(nudge("t1"), "Move");
    const { plan } = workspace.state;
    const { hash } = await approved(workspace);
    workspace.undo();
    expect(workspace.state).toMatchObject({ plan, proposal: { approved: false, stale: false } });
    expect(await workspace.apply(hash)).toMatchObject({ code: "NOT_APPROVED" });
  });
});

describe("while work is awaited", () => {
  test("of overlapping applies, exactly one succeeds", async () => {
    const workspace = workspaceOn();
    const { hash, plan } = await approved(workspace);
    const results = await Promise.all([1, 2, 3].map(() => workspace.apply(hash)));
    expect(results.map(({ ok }) => ok)).toEqual([true, false, false]);
    expect(workspace.state.plan).toEqual(plan);
    expect(workspace.state.receipts).toHaveLength(1);
  });

  test.each([
    ["an edit", (workspace) => workspace.edit(nudge("t1"), "Move")],
    ["a dismissal", (workspace) => workspace.dismiss()],
    ["another plan", (workspace) => workspace.open({ plan: clinic })],
  ])("%s stops an apply, with nothing moved and no receipt", async (_name, interrupt) => {
    const workspace = workspaceOn();
    const applying = workspace.apply((await approved(workspace)).hash);
    interrupt(workspace);
    const { state } = workspace;
    expect(await applying).toMatchObject(STATE_CHANGED);
    expect(workspace.state).toBe(state);
  });

  test("an edit stops a staging and a receipt", async () => {
    const workspace = workspaceOn();
    const staging = workspace.stage(workspace.state.revision, { askedBy: "agent", commands: nudge("t2") });
    const issuing = workspace.receipt();
    await Promise.resolve();
    workspace.edit(nudge("t1"), "Move");
    expect(await Promise.all([staging, issuing])).toMatchObject([STATE_CHANGED, STATE_CHANGED]);
    expect(workspace.state).toMatchObject({ proposal: undefined, receipts: [] });
  });

  test("an edit ends a repair search", async () => {
    let begun = () => {};
    const endless = (_plan, signal) =>
      new Promise((_, reject) => {
        signal.addEventListener("abort", reject);
        begun();
      });
    const workspace = workspaceOn(dinner, { repair: endless });
    const repairing = workspace.solve(workspace.state.revision, { askedBy: "agent", solved: { by: "repair" } });
    await new Promise((resolve) => (begun = resolve));
    workspace.edit(nudge("t1"), "Move");
    expect(await repairing).toMatchObject(STATE_CHANGED);
  });

  test("a failing audit stops an apply, which can then be tried again", async () => {
    let broken = false;
    const workspace = workspaceOn(dinner, {
      audit: async (plan) => (broken ? Promise.reject(new Error("no worker")) : audit(plan)),
    });
    const { hash } = await approved(workspace);
    broken = true;
    await expect(workspace.apply(hash)).rejects.toThrow("no worker");
    expect(workspace.state.plan).toBe(dinner);
    broken = false;
    expect(await workspace.apply(hash)).toMatchObject({ ok: true });
  });
});

describe("receipts", () => {
  test("form one chain, even when asked for at once", async () => {
    const workspace = workspaceOn();
    const { hash } = await approved(workspace);
    await Promise.all([workspace.receipt(), workspace.apply(hash), workspace.receipt()]);
    const [first, second, ...rest] = workspace.state.receipts.map(({ receipt }) => receipt);
    expect(second.body).toMatchObject({ previousHash: first.hash, proposalHash: hash });
    expect(rest).toEqual([]);
  });

  test("go out of date with an edit or another version of the product", async () => {
    const workspace = workspaceOn();
    const issued = await workspace.receipt();
    workspace.edit(nudge("t1"), "Move");
    expect(isCurrent(issued, workspace.state)).toBe(false);
    workspace.undo();
    expect(isCurrent(issued, workspace.state)).toBe(true);
    const older = throughJson(issued);
    older.receipt.body.productVersion = "0.0.1";
    expect(isCurrent(older, workspace.state)).toBe(false);
  });
});
