import { expect, test } from "vitest";
import { audit } from "../../src/audit/audit.ts";
import { limitsOf } from "../../src/audit/packs.ts";
import { tightPlaces } from "../../src/audit/tight-places.ts";
import { exportPlan } from "../../src/cli/exporter.ts";
import { hashOf } from "../../src/receipts/hash.ts";
import { verifyReceipt } from "../../src/receipts/verify.ts";
import { withoutPeople } from "../../src/receipts/without-people.ts";
import { agentOn } from "../support/agent.ts";
import { smallHall } from "../support/small-hall.ts";
import { banquet } from "../support/sound-layouts.ts";
import { hall as emptyHall } from "../support/venues.ts";
import { nudge } from "../support/workspace.ts";

const door = { items: ["door"], at: [0, 4500], drawn: 1600, required: 815 };
const hall = smallHall({ guests: [{ id: "g1", name: "Rose Menon", table: "t1" }] });

function taped(width: number) {
  const agent = agentOn(hall);
  agent.workspace.tape(door, width);
  return agent;
}

test("no tool returns a pass while a short tape stands, and each says who can clear it", async () => {
  const { workspace, call, stage, propose, approveAll } = taped(800);
  expect(audit(hall).verdict).toBe("pass");
  expect((await stage()).summary).toContain("only the person can clear");
  const results = [
    await call("run_route_audit"),
    await call("verify_layout"),
    await stage(nudge("t1")),
    await call("run_route_audit", { of: "proposal" }),
    await approveAll(),
  ];
  for (const result of results) {
    expect(result).toMatchObject({ verdict: "fail", summary: expect.stringContaining("1 width was taped too narrow") });
    expect(result.summary).not.toMatch(/passes|would pass/);
  }
  const [{ id: finding }] = results[0].findings;
  expect((await propose("stage_layout_patch", { repair: { finding } })).summary).toContain("only the person");
  expect((await call("get_brief", { brief: "markdown" })).lines.join()).toContain("the tape gave 800");
  const { capacity } = await propose("generate_layout", { capacity: {} });
  expect(new Set(capacity.map(({ verdict }) => verdict))).toEqual(new Set(["fail"]));

  workspace.tape(door, 1590);
  expect(await call("verify_layout")).toMatchObject({ verdict: "pass" });
}, 60_000);

test("an unsigned receipt records the tape, and verifies with or without the people", async () => {
  const { receipt } = await taped(800).workspace.receipt();
  expect(receipt.body).toMatchObject({ verdict: "fail", taped: [{ ...door, taped: 800 }] });
  for (const plan of [hall, withoutPeople(hall)]) {
    expect(await verifyReceipt(receipt, plan)).toMatchObject({ ok: true, verdict: "fail" });
  }
  const body = { ...receipt.body, verdict: "pass" };
  expect((await verifyReceipt({ body, hash: await hashOf(body) }, hall)).ok).toBe(false);
});

test("a tape outdates the receipt and the approval that were given before it", async () => {
  const { workspace, call, stage } = agentOn(hall);
  await call("verify_layout");
  const { proposalHash } = await stage(nudge("t1"));
  workspace.approve(proposalHash);
  const applying = workspace.apply(proposalHash);
  workspace.tape(door, 800);
  expect(await applying).toMatchObject({ code: "STATE_CHANGED" });
  expect(await call("get_layout_state")).toMatchObject({ receipt: { current: false }, proposal: { stale: true } });

  const { receiptHash } = await call("verify_layout");
  expect(await call("verify_layout")).toMatchObject({ receiptHash });
  workspace.tape(door);
  expect(await call("get_layout_state")).toMatchObject({ receipt: { current: false } });
});

test("a width that was enough fails once its limit is raised past it", async () => {
  const { workspace, call } = taped(900);
  expect(await call("verify_layout")).toMatchObject({ verdict: "pass" });
  workspace.edit([{ type: "settings", limits: { "door-width": 1000 } }], "Raise the limit");
  expect(await call("verify_layout")).toMatchObject({ verdict: "fail" });
  expect(await call("get_layout_state")).toMatchObject({ receipt: { current: true } });
  const { plan, signing } = workspace.state;
  const { bytes } = await exportPlan(plan, "markdown", { taped: signing.taped });
  expect(new TextDecoder().decode(bytes)).toContain("the tape gave 900");
});

test("exits that are taped at what they need still carry the crowd, and any narrower would not", () => {
  const exit = { type: "door", width: 1600, entrance: true, exit: true, stepFree: true, swing: "out" };
  const doors = (width: number) => [0, 14000].map((x) => ({ ...exit, id: `at-${x}`, x, y: 4500, width }));
  const crowded = (width: number) =>
    smallHall({ pack: "uk", venue: { extraPeople: 250, use: "tables" }, items: doors(width) });
  const [{ required }] = tightPlaces(crowded(1600));
  expect(required).toBeGreaterThan(1100);
  expect(audit(crowded(required)).rules["exit-loss"]).toBe("pass");
  expect(audit(crowded(required - 2)).rules["exit-loss"]).toBe("fail");
});

test.each(["us", "uk", "de"])("under %s, a gap that is drawn as an aisle must be taped as one", (pack) => {
  const plan = banquet(pack);
  const aisle = limitsOf(plan)["side-aisle"];
  const gaps = tightPlaces(plan).filter(({ items, use, drawn }) => use === "exit" && items.length > 1 && drawn > aisle);
  expect(gaps.length).toBeGreaterThan(0);
  for (const { required } of gaps) expect(required).toBeGreaterThanOrEqual(aisle - 0.1);
});

test("an inner door must be taped wide enough for the seats behind it", () => {
  const door = { type: "door", y: 10_000, exit: true, entrance: true, stepFree: true, swing: "out" };
  const seats = { rows: 15, perRow: 12, seatWidth: 500, seatDepth: 500, rowGap: 450 };
  const behind = (width: number) => ({
    ...emptyHall(30_000, 20_000, "uk"),
    items: [
      { ...door, id: "out", x: 30_000, width: 5000 },
      {
        id: "wall",
        type: "wall",
        points: [
          [15_000, 0],
          [15_000, 20_000],
        ],
        thickness: 100,
      },
      { id: "inner", type: "door", x: 15_000, y: 10_000, width, stepFree: true },
      { id: "block", type: "chairs", x: 7000, y: 10_000, ...seats },
    ],
  });
  const { required } = tightPlaces(behind(1500)).find(({ items }) => String(items) === "inner");
  const tooFew = (width) => audit(behind(width)).findings.some(({ id }) => id === "exit-capacity:inner");
  expect([tooFew(required), tooFew(820)]).toEqual([false, true]);
});
