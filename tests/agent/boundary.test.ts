import fc from "fast-check";
import { expect, test } from "vitest";
import { callTool } from "../../src/agent/calls.ts";
import { TOOLS } from "../../src/agent/tools.ts";
import { audit } from "../../src/audit/audit.ts";
import { rota, worker } from "../crew/crew.ts";
import { solvers } from "../support/solvers.ts";
import { dinner, nudge, workspaceOn } from "../support/workspace.ts";

const shifts = ["8 14:00-22:00", "9 07:00-13:00", "10 09:00-15:00"];
const {
  rota: settings,
  workers,
  shifts: week,
  assignments,
} = rota([worker("Bo"), worker("Cy")], shifts, { Bo: shifts.slice(0, 2) });

/** Bo has too little rest after a pinned shift. */
const staffed = {
  ...dinner,
  rota: settings,
  workers,
  shifts: week,
  assignments: assignments.with(0, { ...assignments[0], pinned: true }),
};

const id = fc.constantFrom("t1", "t2", "bar", "bar-front", "piano");
const guest = fc.constantFrom("rose", "Tom", "Ann");
const table = fc.constantFrom("t1", "Table 2");
const layoutChange = fc.oneof(
  { weight: 5, arbitrary: fc.tuple(id, fc.integer({ min: 1, max: 300 })).map(([id, by]) => nudge(id, by)[0]) },
  id.map((id) => ({ type: "update", ids: [id], set: { locked: null } })),
  id.map((id) => ({ type: "update", ids: [id], set: { seats: 0 } })),
  fc.record({ type: fc.constantFrom("remove", "lock", "unlock", "renumber"), ids: fc.tuple(id) }),
  fc.constant({ type: "settings", limits: { "route-width": 1 } }),
);
const guestChange = fc.oneof(
  fc.record({ type: fc.constant("seat"), places: fc.tuple(fc.record({ guest, table })) }),
  fc.record({ type: fc.constantFrom("unseat", "pin", "unpin", "remove-guests"), ids: fc.tuple(guest) }),
  fc.record({ type: fc.constant("swap"), pairs: fc.tuple(fc.tuple(guest, guest)) }),
  fc.constant({ type: "add-guests", guests: [{ name: "Ann" }] }),
  fc.constant({ type: "update-guests", guests: [{ id: "rose", pinned: false }] }),
  fc.constant({ type: "remove-rules", ids: ["r1"] }),
);
const [who, shift, assignment] = [workers, week, assignments].map((list) =>
  fc.constantFrom(...list.map(({ id }) => id)),
);
const day = fc.constantFrom("Monday", "Tuesday");
const crewChange = fc.oneof(
  fc.record({
    type: fc.constant("assign"),
    places: fc.record({ shift, worker: who, replaces: assignment }, { requiredKeys: ["shift", "worker"] }),
  }),
  fc.record({ type: fc.constantFrom("unassign", "pin-assignments", "unpin-assignments"), ids: assignment }),
  fc.record({ type: fc.constant("update-shifts"), shifts: fc.record({ id: shift, date: day }) }),
  fc.record({ type: fc.constant("remove-shifts"), ids: shift }),
  fc.record({ type: fc.constant("remove-workers"), ids: who }),
  fc.constant({ type: "set-rota", rota: { ...settings, figures: { rest: 1 } } }),
);
const few = (change) => fc.record({ changes: fc.array(change, { minLength: 1, maxLength: 2 }) });
const callOf = (name, input = fc.constant({}), weight = 1) => ({
  weight,
  arbitrary: fc.tuple(fc.constant(name), input),
});
const staging = fc.oneof(
  callOf("stage_layout_patch", few(layoutChange), 6),
  callOf("stage_guest_changes", few(guestChange), 4),
  callOf("stage_restore", fc.constantFrom({ undo: 1 }, { undo: 2 }, { template: "classroom" }), 3),
  callOf("solve_seating", fc.record({ task: fc.constantFrom("everyone", "afresh") })),
  callOf("generate_layout", fc.constant({ addSeats: { seats: 4 } })),
  callOf("stage_rota_changes", few(crewChange), 5),
  callOf("solve_rota", fc.record({ task: fc.constantFrom("fill", "mend") }), 2),
  callOf("cover_selected_worker", fc.record({ date: day })),
  callOf("resolve_conflicts"),
  callOf("revise_proposal", fc.oneof(fc.record({ items: fc.tuple(id) }), fc.constant({ withdraw: true }))),
  callOf("unseat_selection"),
  callOf("seat_at_selected_table", fc.record({ guests: fc.tuple(guest) })),
  callOf("change_selected_items", fc.constantFrom({ set: { locked: false } }, { set: { label: "Top" } })),
);
const CALLS = ["stage", "apply", "verify", "wait"];
const EDITS = ["approve", "undo", "reload", "lock", "unlock", "pin", "move", "tick", "untick", "dismiss"];
const KINDS = [...CALLS, ...EDITS];
const action = (...kinds) => fc.record({ kind: fc.constantFrom(...kinds), id, staging });
const anything = fc.array(action(...KINDS), { maxLength: 1 });

/** The usual order of events, with anything at all in between: chance alone would seldom get as far as an apply. */
const round = fc.tuple(
  ...["stage", "stage", "wait", "approve", "apply", "wait"].flatMap((kind) => [action(kind), anything]),
);
const rounds = fc.array(round, { minLength: 1, maxLength: 4 }).map((all) => all.flat(2));

/** All that no agent may touch. It may add locks and pins, so more is allowed. */
function expectSettledKept(before, after) {
  expect(after.items).toEqual(expect.arrayContaining(before.items.filter(({ locked }) => locked)));
  for (const { id, table, seat, pinned } of before.guests) {
    // A pin without a seat number holds them to the table alone.
    if (pinned)
      expect(after.guests.find((one) => one.id === id)).toMatchObject({ pinned, table, ...(seat && { seat }) });
  }
  for (const pin of before.assignments.filter(({ pinned }) => pinned)) {
    expect(after.assignments).toContainEqual(pin);
    expect(after.shifts).toContainEqual(before.shifts.find(({ id }) => id === pin.shift));
  }
  expect([after.pack, after.limits, after.rota]).toEqual([before.pack, before.limits, before.rota]);
}

test("however calls and edits overlap, only a person or an approved hash changes the plan", async () => {
  let applied = 0;
  const property = fc.asyncProperty(rounds, async (actions) => {
    const workspace = workspaceOn(staffed, { solvers });
    const calls = [];
    const call = (name, input?, screen?) =>
      calls.push(callTool(workspace, name, input, { screen }).then((result) => ({ name, result })));
    const approvals = new Set();
    const commits = [];
    let personActs = false;
    workspace.subscribe((after, before) => {
      if (!personActs && after.plan !== before.plan) commits.push({ before, after, approvals: [...approvals] });
    });

    for (const {
      kind,
      staging: [name, input],
      id,
    } of actions) {
      const { revision, proposal } = workspace.state;
      if (kind === "stage")
        call(name, { baseRevision: revision, ...input }, { attention: { items: [id], workers: ["Bo"] } });
      if (kind === "apply") for (const _twice of [1, 2]) call("apply_layout_patch", { proposalHash: proposal?.hash });
      if (kind === "verify") call("verify_layout");
      personActs = true;
      if (kind === "approve" && workspace.approve(proposal?.hash ?? "").ok) approvals.add(proposal.hash);
      if (kind.endsWith("tick")) workspace.tick([`items:${id}`], kind === "tick");
      if (kind === "undo") workspace.undo();
      if (kind === "reload") workspace.open(workspace.snapshot());
      if (kind.endsWith("lock")) workspace.edit([{ type: kind, ids: [id] }], "Lock");
      if (kind === "pin") workspace.edit([{ type: "pin", ids: ["tom"] }], "Pin");
      if (kind === "dismiss") workspace.dismiss();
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
      expectSettledKept(before.plan, after.plan);
    }
    workspace.state.receipts.forEach(({ receipt, plan }, index, chain) => {
      expect(receipt.body.previousHash).toBe(chain[index - 1]?.receipt.hash ?? null);
      expect(receipt.body.verdict).toBe(audit(plan).verdict);
    });
    applied += commits.length;
  });
  await fc.assert(property, { seed: 2, numRuns: 80 });
  expect(applied).toBeGreaterThan(10);
});

const FIELDS = TOOLS.flatMap(({ schema }) => Object.keys(schema.shape));

test("any JSON to any tool gets a result, and leaves the plan alone", async () => {
  const workspace = workspaceOn(staffed, { solvers });
  const screen = {
    attention: { items: ["t2"], guests: ["tom"], workers: ["Bo"], shifts: [shifts[0]] },
    point: () => {},
  };
  const { revision } = workspace.state;
  const input = fc.oneof(
    fc.jsonValue(),
    fc
      .dictionary(fc.constantFrom(...FIELDS), fc.oneof(fc.jsonValue(), id, guest, who, day), { maxKeys: 2 })
      .chain((fields) => fc.constantFrom(fields, { ...fields, baseRevision: revision })),
    fc
      .tuple(
        fc.constantFrom("add", "add-guests", "add-rules", "seat"),
        fc.constantFrom("items", "guests", "rules", "places"),
        fc.dictionary(fc.constantFrom("id", "type", "name", "table", "guests", "tags"), fc.jsonValue()),
      )
      .map(([type, list, record]) => ({
        baseRevision: revision,
        changes: [
          { type, [list]: [record] },
          { type: "pin", ids: ["Tom"] },
        ],
      })),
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
    expect((await callTool(workspace, name, input, { screen })).code).not.toBe("FAILED");
    expect(workspace.state.plan).toBe(staffed);
  });
  await fc.assert(property, { seed: 3, numRuns: 2000 });
});
