import { expect, test } from "vitest";
import { RESULT_BUDGET } from "../../src/agent/budget.ts";
import { runRouteAudit } from "../../src/agent/tools/run-route-audit.ts";
import { verifyLayout } from "../../src/agent/tools/verify-layout.ts";
import { reportLines } from "../../src/cli/report-lines.ts";
import { audit, hashOf, issueReceipt, verifyReceipt, withoutPeople } from "../../src/index.ts";
import { smallHall } from "../support/small-hall.ts";
import { workspaceOn } from "../support/workspace.ts";

// 126 m² at 1 m² each; 16 seats, and 20 guests of whom none has a table.
const plan = smallHall({
  pack: "uk",
  venue: { use: "tables" },
  limits: { "route-width": 900, "travel-distance": 50_000, "door-apron": 1600 },
  guests: Array.from({ length: 20 }, (_, i) => ({ id: `g${i}`, name: `Guest ${i}` })),
});
const looserThanPack = { "route-width": 1200, "travel-distance": 45_000 };
const unseated = "The seating of 20 guests with no table yet.";
const issue = () => issueReceipt(plan, audit(plan), { issuedAt: new Date(0) });

test("the command line prints the load, the looser limits and what was not covered", () => {
  expect(reportLines(plan, audit(plan))).toEqual(
    expect.arrayContaining([
      "Occupant load: 126 people (126 by floor area, 20 planned).",
      "Looser than the pack: Wheelchair route is set to 900 mm; the pack asks 1200 mm.",
      "Looser than the pack: Travel to an exit is set to 50 m; the pack asks 45 m.",
      `Not covered: ${unseated}`,
    ]),
  );
});

test.each([runRouteAudit, verifyLayout])("$name returns them within its budget", async (tool) => {
  const result = await tool.run(workspaceOn(plan), {});
  expect(result).toMatchObject({ looserThanPack, occupantLoad: 126, notCovered: expect.arrayContaining([unseated]) });
  expect(result.summary).toContain("2 limits are looser than the pack's.");
  expect(JSON.stringify(result).length).toBeLessThanOrEqual(RESULT_BUDGET);
});

test("a receipt holds them, and verifies with or without the guest list", async () => {
  const receipt = await issue();
  expect(receipt.body).toMatchObject({ looserThanPack, occupancy: { load: 126, byArea: 126, planned: 20 } });
  expect(receipt.body.notCovered).toContain(unseated);
  expect(await verifyReceipt(receipt, plan)).toMatchObject({ ok: true, scope: "plan" });
  expect(await verifyReceipt(receipt, withoutPeople(plan))).toMatchObject({ ok: true, scope: "layout" });
});

test.each([
  ["what was not covered", { notCovered: [] }],
  ["the occupant load", { occupancy: { load: 20, byArea: 126, planned: 20 } }],
])("a receipt that understates %s is caught", async (topic, forged) => {
  const body = { ...(await issue()).body, ...forged };
  for (const copy of [plan, withoutPeople(plan)]) {
    const { ok, checks } = await verifyReceipt({ body, hash: await hashOf(body) }, copy);
    expect([ok, checks.find(({ name }) => name === "audit")?.message]).toEqual([false, expect.stringContaining(topic)]);
  }
});

test("someone who has declined is not waiting for a table", () => {
  const guests = [
    { id: "g1", name: "Ada", rsvp: "declined" },
    { id: "g2", name: "Bo" },
  ];
  expect(audit(smallHall({ guests })).notCovered).toContain("The seating of 1 guest with no table yet.");
});
