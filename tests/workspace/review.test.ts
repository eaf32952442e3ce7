import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { audit } from "../../src/audit/audit.ts";
import { loadPlan } from "../../src/plan/parse.ts";
import { keyOf, realChanges } from "../../src/workspace/changes.ts";
import { roundsOf } from "../support/gala.ts";
import { clinic, dinner, nudge, staged, workspaceOn } from "../support/workspace.ts";

const REPAIR = { askedBy: "person", solved: { by: "repair" } };
const repair = (workspace) => workspace.solve(workspace.state.revision, REPAIR);
const itemIn = (plan, id) => plan.items.find((item) => item.id === id);
const wordsOf = ({ lines }) => lines.map(({ name, action }) => `${name} ${action}`);
const seat = (guest, table, seat?) => ({ type: "seat", places: [{ guest, table, ...(seat && { seat }) }] });
const addGuest = (id, name, more = {}) => ({ type: "add-guests", guests: [{ id, name, ...more }] });
const addTable = (id, x = 8000) => ({
  type: "add",
  items: [{ id, type: "table", shape: "round", x, y: 7000, width: 900, seats: 2 }],
});
const replacing = (plan, change) => [{ type: "replace", plan: { ...plan, ...change } }];

describe("staging", () => {
  test("adds to the open proposal in the order asked, each line with its own reason", async () => {
    const workspace = workspaceOn();
    const stage = (offer) => workspace.stage(workspace.state.revision, { askedBy: "agent", ...offer });
    await Promise.all([
      stage({ commands: [addTable("t3"), ...nudge("t2")], reasons: { items: { t3: "For Di." } }, reason: "Room." }),
      stage({ commands: [addGuest("di", "Di"), seat("di", "t3")], reason: "She replied." }),
    ]);
    expect(workspace.state.proposal.lines).toMatchObject([
      { name: "Table 2", reason: "Room." },
      { name: "Table 3", reason: "For Di." },
      { name: "Di", action: "joins the guest list and sits at Table 3", reason: "She replied.", needs: ["items:t3"] },
    ]);
  });

  test("replaces only the very proposal that it names", async () => {
    const workspace = workspaceOn();
    const first = await staged(workspace);
    const stage = (id, replaces) =>
      workspace.stage(workspace.state.revision, { askedBy: "person", commands: nudge(id), replaces });
    const second = await stage("t1", "another");
    expect(second.proposal.lines).toHaveLength(2);
    expect((await stage("bar", first.hash)).proposal.lines).toHaveLength(3);
    expect((await stage("bar", workspace.state.proposal.hash)).proposal.lines).toHaveLength(1);
  });

  test("of what is proposed already keeps the hash and the approval", async () => {
    const workspace = workspaceOn(clinic);
    const { proposal } = await repair(workspace);
    workspace.approve(proposal.hash);
    expect(await repair(workspace)).toMatchObject({ added: false, proposal: { hash: proposal.hash, approved: true } });
  });

  test("of a repair mends the plan as proposed", async () => {
    const workspace = workspaceOn();
    expect((await staged(workspace, [addTable("t3", 6000), addTable("t4", 6200)])).effect.verdict).toBe("fail");
    const { proposal } = await repair(workspace);
    expect(proposal.effect.verdict).toBe("pass");
    expect(wordsOf(proposal)).toEqual(["Table 3 is added", "Table 4 is added"]);
  });
});

describe("ticking", () => {
  test("voids approval at once, never comes back to an old hash, and binds only what is ticked", async () => {
    const workspace = workspaceOn();
    const { hash } = await staged(workspace, [...nudge("t2"), ...nudge("bar")]);
    workspace.approve(hash);
    const ticking = workspace.tick(["items:bar"], false);
    expect(workspace.approve(hash).ok).toBe(false);
    expect((await workspace.apply(hash)).ok).toBe(false);
    await ticking;
    await workspace.tick(["items:bar"], true);
    expect(workspace.state.proposal.hash).not.toBe(hash);
    await workspace.tick(["items:bar"], false);
    workspace.approve(workspace.state.proposal.hash);
    await workspace.apply(workspace.state.proposal.hash);
    expect(workspace.state.plan.items.filter((item, i) => item !== dinner.items[i])).toMatchObject([{ id: "t2" }]);
  });

  test("recomputes failures and the narrowest route", async () => {
    const workspace = workspaceOn(clinic);
    const { effect, lines } = (await repair(workspace)).proposal;
    expect(lines.every(({ reason }) => reason)).toBe(true);
    expect(effect.after.failures).toBe(0);
    expect(effect.after.narrowest).toBeGreaterThan(effect.before.narrowest);
    await workspace.tick(["items:reception"], false);
    const { plan, effect: less } = workspace.state.proposal;
    expect(less.after.narrowest).toBe(Math.min(...audit(plan).routes.map(({ width }) => width)));
    expect(less.after.failures).toBeGreaterThan(0);
  });

  test("leaves what weakens the checks unticked, with what needs it, and again if it changes", async () => {
    const workspace = workspaceOn();
    const proposal = await staged(workspace, [{ type: "remove", ids: ["bar"] }, ...nudge("lane")]);
    expect(proposal).toMatchObject({ patch: [], unticked: ["items:lane", "items:bar-front", "items:bar"] });
    expect(workspace.approve(proposal.hash).ok).toBe(false);
    await workspace.tick(["items:lane", "items:bar"], true);
    expect((await staged(workspace, nudge("t2"))).unticked).toEqual([]);
    expect((await staged(workspace, nudge("lane"))).unticked).toEqual(["items:lane"]);
  });

  test("is not undone by staging the same thing again", async () => {
    const workspace = workspaceOn();
    await staged(workspace);
    const staging = staged(workspace, nudge("t2", 5));
    workspace.tick(["items:t2"], false);
    expect((await staging).unticked).toEqual(["items:t2"]);
  });

  test("keeps a swap between full tables, and a party, together", async () => {
    const guests = ["a", "b", "c", "d"].map((id, i) => ({ id, name: id, table: `t${1 + (i >> 1)}` }));
    const hall = roundsOf([2, 2, 2], [...guests, { id: "e", name: "e" }, { id: "f", name: "f" }]);
    const [t1, t2, t3] = hall.items.filter(({ type }) => type === "table").map(({ id }) => id);
    const at = (...tables) => hall.guests.map((guest, i) => ({ ...guest, ...(tables[i] && { table: tables[i] }) }));
    const plan = { ...hall, guests: at(t1, t1, t2, t2), rules: [{ id: "r", type: "together", guests: ["e", "f"] }] };
    const workspace = workspaceOn(plan);
    const { effect } = await staged(workspace, replacing(plan, { guests: at(t2, t1, t1, t2, t3, t3) }));
    expect(effect).toMatchObject({ guestsMoved: 2, guestsSeated: 2 });
    await workspace.tick(["guests:a"], false);
    expect(workspace.state.proposal).toMatchObject({ unticked: ["guests:a", "guests:c"], effect: { guestsMoved: 0 } });
    await workspace.tick(["guests:f"], false);
    expect(workspace.state.proposal.patch).toEqual([]);
  });

  test("keeps a table with the one whose floor it takes", async () => {
    const workspace = workspaceOn();
    await staged(workspace, [{ type: "place", id: "t2", y: 6500 }, ...nudge("t1", 5000)]);
    await workspace.tick(["items:t2"], false);
    expect(workspace.state.proposal.unticked).toEqual(["items:t1", "items:t2"]);
  });

  test("goes back to the last ticks that were checked if the audit fails", async () => {
    let broken = false;
    const workspace = workspaceOn(dinner, { audit: async (plan) => (broken ? Promise.reject(0) : audit(plan)) });
    await staged(workspace, [...nudge("t2"), ...nudge("bar")]);
    broken = true;
    expect((await workspace.tick(["items:bar"], false)).ok).toBe(false);
    expect(workspace.state.proposal).toMatchObject({ unticked: [], checking: undefined, stale: false });
  });
});

describe("planning again", () => {
  test("solves again round a new lock, and keeps the guests and rules that were asked for", async () => {
    const workspace = workspaceOn(clinic);
    const rule = { type: "add-rules", rules: [{ id: "r", type: "apart", guests: ["tom", "yusuf"] }] };
    await staged(workspace, [addGuest("tom", "Tom"), addGuest("yusuf", "Yusuf"), rule]);
    await repair(workspace);
    workspace.edit([{ type: "lock", ids: ["reception"] }], "Lock");
    const { proposal, lost } = await workspace.planAgain();
    expect(lost).toEqual([]);
    expect(proposal).toMatchObject({ stale: false, effect: { verdict: "pass" }, plan: { rules: rule.rules } });
    expect(proposal.plan.guests).toHaveLength(2);
    expect(itemIn(proposal.plan, "reception")).toEqual(itemIn(workspace.state.plan, "reception"));
  });

  test("keeps a line unticked and works round it, time after time", async () => {
    const workspace = workspaceOn(clinic);
    await repair(workspace);
    await workspace.tick(["items:reception"], false);
    for (const name of ["One", "Two"]) {
      workspace.edit([{ type: "settings", name }], "Rename");
      const { proposal } = await workspace.planAgain();
      expect(proposal).toMatchObject({ unticked: ["items:reception"], effect: { verdict: "pass" }, parts: [{}] });
      expect(itemIn(proposal.plan, "reception")).toEqual(itemIn(clinic, "reception"));
    }
  });

  test("lets the person's edits stand, and names what they overtook", async () => {
    const workspace = workspaceOn();
    const copy = await staged(workspaceOn(), [...nudge("t1"), ...nudge("t2"), addGuest("di", "Di")]);
    await staged(workspace, replacing(copy.plan, {}));
    workspace.edit([...nudge("t1", -300), { type: "update", ids: ["t2"], set: { seats: 8 } }], "Edit");
    const { proposal, lost } = await workspace.planAgain();
    expect(lost).toEqual(["Table 1"]);
    expect(wordsOf(proposal)).toEqual(["Table 2 moves 100 mm right", "Di joins the guest list"]);
  });

  test("gives a new id to a guest whose own has been taken, in their rules too", async () => {
    const workspace = workspaceOn();
    const rule = { type: "add-rules", rules: [{ id: "r2", type: "together", guests: ["guest-1", "tom"] }] };
    await staged(workspace, [addGuest("guest-1", "Di"), rule]);
    workspace.edit([addGuest("guest-1", "Ed")], "Add");
    expect(wordsOf((await workspace.planAgain()).proposal)).toEqual([
      "Di joins the guest list",
      "The rule “Di and Tom Reyes must sit together” is added",
    ]);
  });

  test("keeps a guest whose table has gone, unseated", async () => {
    const workspace = workspaceOn();
    await staged(workspace, [addGuest("di", "Di", { table: "t2" })]);
    workspace.edit([{ type: "remove", ids: ["t2"] }], "Delete");
    expect(wordsOf((await workspace.planAgain()).proposal)).toEqual(["Di joins the guest list"]);
  });
});

const item = fc.constantFrom("t1", "t2", "t3", "bar", "bar-front", "lane", "side");
const guest = fc.constantFrom("tom", "di", "ed");
const table = fc.constantFrom("t1", "t2", "t3");
const command = fc.oneof(
  fc.tuple(item, fc.integer({ min: -3000, max: 3000 })).map(([id, by]) => nudge(id, by)[0]),
  item.map((id) => ({ type: "remove", ids: [id] })),
  fc.constant(addTable("t3")),
  fc.constant({ type: "add", items: [{ id: "spot", type: "station", x: 8000, y: 5500, attachedTo: "t3" }] }),
  guest.map((id) => addGuest(id, id)),
  guest.map((id) => ({ type: "remove-guests", ids: [id] })),
  fc.tuple(guest, table, fc.nat(2)).map((place) => seat(...place)),
  fc.tuple(guest, table).map(([id, at]) => ({
    type: "add-rules",
    rules: [{ id: `${id}-${at}`, type: "at-table", guests: [id, "tom"], tables: [at] }],
  })),
);
const step = fc.oneof(
  { weight: 6, arbitrary: fc.record({ stage: command }) },
  { weight: 3, arbitrary: fc.record({ line: fc.nat(), ticked: fc.boolean() }) },
  fc.record({ edit: command }),
);

test("whatever is staged, ticked and planned again, the ticked lines make a sound plan and nothing else does", async () => {
  let partial = 0;
  const property = fc.asyncProperty(fc.array(step, { minLength: 8, maxLength: 25 }), async (steps) => {
    const workspace = workspaceOn();
    for (const { stage, edit, line, ticked } of steps) {
      const { revision, proposal: open } = workspace.state;
      if (stage) await workspace.stage(revision, { askedBy: "agent", commands: [stage] });
      if (edit && workspace.edit([edit], "Edit").ok && workspace.state.proposal?.stale) {
        const again = await workspace.planAgain();
        expect(again.message).toBeUndefined();
      }
      if (open && line !== undefined) {
        expect((await workspace.tick([open.lines[line % open.lines.length].id], ticked)).message).toBeUndefined();
      }
      const { proposal } = workspace.state;
      if (!proposal) continue;
      const keys = (patch) => realChanges(patch).map(keyOf).sort();
      const wanted = proposal.lines.filter(({ id }) => !proposal.unticked.includes(id));
      expect(proposal.lines.flatMap(({ covers }) => covers).sort()).toEqual(keys(proposal.offered));
      expect(wanted.flatMap(({ covers }) => covers).sort()).toEqual(keys(proposal.patch));
      expect(wanted.flatMap(({ needs }) => needs).filter((id) => proposal.unticked.includes(id))).toEqual([]);
      if (proposal.patch !== open?.patch) expect(proposal.hash).not.toBe(open?.hash);
    }
    const { proposal, plan } = workspace.state;
    if (!proposal?.patch.length) return;
    partial += Math.sign(proposal.unticked.length);
    workspace.approve(proposal.hash);
    expect(await workspace.apply(proposal.hash)).toMatchObject({ ok: true });
    expect(loadPlan(JSON.parse(JSON.stringify(workspace.state.plan)))).toEqual(proposal.plan);
    workspace.undo();
    expect(workspace.state.plan).toEqual(plan);
  });
  await fc.assert(property, { seed: Number(process.env.SEED) || 4, numRuns: 60 });
  expect(partial).toBeGreaterThan(10);
}, 60_000);
