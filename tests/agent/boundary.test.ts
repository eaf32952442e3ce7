import fc from "fast-check";
import { expect, test } from "vitest";
import { callTool } from "../../src/agent/calls.ts";
import { TOOLS } from "../../src/agent/tools.ts";
import { audit } from "../../src/audit/audit.ts";
import { dinner, nudge, workspaceOn } from "../support/workspace.ts";

const id = fc.constantFrom("t1", "t2", "bar", "bar-front", "piano");
const change = fc.oneof(
  { weight: 4, arbitrary: fc.tuple(id, fc.integer({ min: 1, max: 300 })).map(([id, by]) => nudge(id, by)[0]) },
  id.map((id) => ({ type: "remove", ids: [id] })),
  id.map((id) => ({ type: "update", ids: [id], set: { locked: null } })),
  id.map((id) => ({ type: "unlock", ids: [id] })),
);
const KINDS = ["stage", "approve", "apply", "verify", "wait", "undo", "reload", "lock", "move", "tick", "untick"];
const action = (...kinds) =>
  fc.record({ kind: fc.constantFrom(...kinds), id, changes: fc.array(change, { minLength: 1, maxLength: 2 }) });
const anything = fc.array(action(...KINDS), { maxLength: 1 });

/** The usual order of events, with anything at all in between: chance alone would seldom get as far as an apply. */
const round = fc.tuple(...["stage", "wait", "approve", "apply", "wait"].flatMap((kind) => [action(kind), anything]));
const rounds = fc.array(round, { minLength: 1, maxLength: 4 }).map((all) => all.flat(2));

const settled = ({ items, guests }) => [items.filter(({ locked }) => locked), guests.filter(({ pinned }) => pinned)];

test("however calls and edits overlap, only a person or an approved hash changes the plan", async () => {
  let applied = 0;
  const property = fc.asyncProperty(rounds, async (actions) => {
    const workspace = workspaceOn();
    const calls = [];
    const call = (name, input?) => calls.push(callTool(workspace, name, input).then((result) => ({ name, result })));
    const approvals = new Set();
    const commits = [];
    let personActs = false;
    workspace.subscribe((after, before) => {
      if (!personActs && after.plan !== before.plan) commits.push({ before, after, approvals: [...approvals] });
    });

    for (const { kind, changes, id } of actions) {
      const { revision, proposal } = workspace.state;
      if (kind === "stage") call("stage_layout_patch", { baseRevision: revision, changes });
      if (kind === "apply") for (const _twice of [1, 2]) call("apply_layout_patch", { proposalHash: proposal?.hash });
      if (kind === "verify") call("verify_layout");
      personActs = true;
      if (kind === "approve" && workspace.approve(proposal?.hash ?? "").ok) approvals.add(proposal.hash);
      if (kind.endsWith("tick")) workspace.tick([`items:${id}`], kind === "tick");
      if (kind === "undo") workspace.undo();
      if (kind === "reload") workspace.open(workspace.snapshot());
      if (kind === "lock") workspace.edit([{ type: "lock", ids: [id] }], "Lock");
      if (kind === "move") workspace.edit(nudge(id), "Move");
      personActs = false;
      if (kind === "wait") await Promise.all(calls);
    }

    const results = await Promise.all(calls);
    expect(results.filter(({ result }) => result.code === "FAILED")).toEqual([]);
    expect(results.filter(({ name, result }) => name === "apply_layout_patch" && result.ok)).toHaveLength(
      commits.length,
    );
    for (const { before, after, approvals } of commits) {
      expect(approvals).toContain(before.proposal.hash);
      expect(before.proposal.baseRevision).toBe(before.revision);
      expect(after.plan).toEqual(before.proposal.plan);
      expect(settled(after.plan)).toEqual(settled(before.plan));
    }
    workspace.state.receipts.forEach(({ receipt, plan }, index, chain) => {
      expect(receipt.body.previousHash).toBe(chain[index - 1]?.receipt.hash ?? null);
      expect(receipt.body.verdict).toBe(audit(plan).verdict);
    });
    applied += commits.length;
  });
  await fc.assert(property, { seed: 2, numRuns: 60 });
  expect(applied).toBeGreaterThan(10);
}, 30_000);

test("any JSON to any tool gets a result, and leaves the plan alone", async () => {
  const workspace = workspaceOn();
  const { revision } = workspace.state;
  const input = fc.oneof(
    fc.jsonValue(),
    fc.record({ baseRevision: fc.constant(revision), changes: fc.array(fc.jsonValue()) }),
    fc
      .record({
        type: fc.constant("update"),
        ids: fc.tuple(id),
        set: fc.dictionary(fc.constantFrom("x", "label", "shape", "seats", "__proto__"), fc.jsonValue()),
      })
      .map((change) => ({ baseRevision: revision, changes: [change] })),
  );
  const property = fc.asyncProperty(fc.constantFrom(...TOOLS), input, async ({ name }, input) => {
    expect((await callTool(workspace, name, input)).code).not.toBe("FAILED");
    expect(workspace.state.plan).toBe(dinner);
  });
  await fc.assert(property, { seed: 3, numRuns: 1000 });
});
