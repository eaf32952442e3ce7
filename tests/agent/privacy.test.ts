import { expect, test } from "vitest";
import { agentOn } from "../support/agent.ts";
import { dinner, nudge } from "../support/workspace.ts";

const secrets = {
  email: "rose@x.test",
  notes: "owes money",
  tags: { Mobile: "07700 900123", Medical: "insulin", side: "bride" },
};
const needs = { wheelchair: true, diet: ["coeliac"], needs: ["hoist"], meal: "Puree" };

/** Rose and Ann share Table 1, and one of them has needs and seat 1. No wheelchair can get anywhere. */
const planWhere = (who: string) => ({
  ...dinner,
  limits: { "route-width": 9_000 },
  guests: [
    { id: "rose", name: "Rose Menon", table: "t1", seat: 2, ...secrets },
    { id: "ann", name: "Ann Lee", table: "t1", seat: 2, party: "ann@x.test" },
    { id: "tom", name: "Tom Reyes", table: "t2" },
  ].map((guest) => (guest.id === who ? { ...guest, ...needs, seat: 1 } : guest)),
});

async function everythingTold({ call, allPages, propose, stage, screen }) {
  screen.attention = { items: ["t1"] };
  const findings = await allPages("run_route_audit", {}, "findings");
  const told = [
    findings,
    await allPages("get_layout_state", {}, "items"),
    await allPages("inspect_selection", {}, "entries"),
    await allPages("get_brief", { brief: "markdown" }, "lines"),
    await call("verify_layout"),
    await propose("solve_seating"),
    await stage(nudge("t1", 900)),
    await call("get_layout_state", { list: "changes" }),
    await call("get_activity"),
  ];
  for (const list of ["guests", "tables", "rules"]) told.push(await call("find_guests", { list }));
  for (const { id } of findings) told.push(await call("explain", { finding: id }));
  for (const guest of ["rose", "ann"])
    told.push(await call("explain", { guest }), await call("explain", { guest, table: "t2" }));
  return JSON.stringify(told, (key, value) => (key === "seat" || key.endsWith("Hash") ? undefined : value), 1);
}

test("an agent is told just the same, whichever guest of a table has the needs", async () => {
  const [rose, ann] = [agentOn(planWhere("rose")), agentOn(planWhere("ann"))];
  const told = await everythingTold(rose);
  expect(told).toContain("a place at Table 1");
  expect(told).toBe(await everythingTold(ann));
  expect(told).not.toMatch(/coeliac|hoist|puree|x\.test|owes|divorce|900123|insulin|bride/i);
  expect((await rose.call("get_brief", { brief: "caterer" })).lines).toContain(
    "Table 1: 2 guests. Meals: 1 not chosen, 1 Puree. Diets: 1 coeliac. Needs: 1 hoist, 1 wheelchair.",
  );
});

test("sharing gives diets and needs by person, but never a note or a contact detail, and the activity keeps none", async () => {
  const agent = agentOn(planWhere("rose"));
  agent.workspace.shareNeeds(true);
  const told = await everythingTold(agent);
  expect(told).toContain("Rose Menon needs a wheelchair place");
  expect(told).not.toMatch(/x\.test|owes|divorce|900123|insulin/i);
  const { guests } = await agent.call("find_guests", { filter: { needs: "wheelchair" } });
  expect(guests).toEqual([expect.objectContaining({ id: "rose", ...needs, tags: { side: "bride" } })]);
  expect(JSON.stringify(agent.workspace.state.activity)).not.toMatch(/coeliac|hoist|puree|needs a wheelchair/i);
});

test("sharing belongs to one plan, lasts over a reload, and is no edit", async () => {
  const { workspace } = agentOn(dinner);
  const { revision } = workspace.state;
  workspace.shareNeeds(true);
  expect(workspace.state).toMatchObject({ revision, plan: dinner, history: { past: [] } });
  await workspace.open(JSON.parse(JSON.stringify(workspace.snapshot())));
  expect(workspace.state.sharesNeeds).toBe(true);
  await workspace.open({ plan: dinner });
  expect(workspace.state.sharesNeeds).toBe(false);
});

test("a move that rests on a hidden need is not called possible", async () => {
  const { call, workspace } = agentOn({ ...planWhere("ann"), rules: [] });
  expect(await call("explain", { guest: "ann", table: "t2" })).toMatchObject({ possible: null });
  workspace.shareNeeds(true);
  expect(await call("explain", { guest: "ann", table: "t2" })).toMatchObject({ possible: false });
});

test("an impasse names a pin, but not the wheelchair that goes with it", async () => {
  const { causes } = await agentOn({ ...dinner, limits: { "route-width": 9_000 } }).propose("solve_seating");
  expect(causes).toEqual([
    expect.stringMatching(/^1 cause is a guest's needs/),
    "Rose Menon is pinned to their place.",
  ]);
});

test("a private tag can be neither searched nor grouped by", async () => {
  const rules = [{ id: "r", type: "away", group: { by: "Medical", value: "insulin" }, from: ["tom"] }];
  const { call, stageGuests } = agentOn({ ...planWhere("rose"), rules });
  expect((await call("find_guests", { filter: { tag: rules[0].group } })).code).toBe("NOT_ALLOWED");
  expect((await stageGuests({ type: "add-rules", rules: [{ ...rules[0], id: "s" }] })).code).toBe("NOT_ALLOWED");
  expect(JSON.stringify(await call("find_guests", { list: "rules" }))).not.toMatch(/insulin|Rose/);
  expect((await call("find_guests", { filter: { tag: { by: "Side", value: "Bride" } } })).guests).toMatchObject([
    { id: "rose" },
  ]);
});

test("what an agent cannot see, it does not wipe", async () => {
  const { workspace, stageGuests } = agentOn(planWhere("rose"));
  await stageGuests(
    { type: "update-rules", rules: [{ id: "r1", type: "apart", guests: ["Rose", "Tom"], distance: "2 m" }] },
    { type: "update-guests", guests: [{ id: "Rose", tags: { side: "groom" } }] },
  );
  const { guests, rules } = workspace.state.proposal.plan;
  expect([guests[0].tags, rules[0].note]).toEqual([{ ...secrets.tags, side: "groom" }, "bitter divorce"]);
});
