import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { addSeats, diff, dispatch, generateLayout, parsePlan } from "../../src/index.ts";
import { layoutOffer } from "../../src/workspace/layout-offer.ts";
import { workspaceOn } from "../support/workspace.ts";

const wedding = parsePlan(readFileSync("layouts/wedding.json", "utf8"));
const solved = { by: "layout" };

test.each([
  ["a new banquet", () => generateLayout(wedding, { style: "banquet", guests: 80, seatsPerTable: 6 })],
  ["long tables", () => generateLayout(wedding, { style: "long-tables", guests: 80 })],
  ["a theatre", () => generateLayout(wedding, { style: "theatre", guests: 80 })],
  ["more seats", () => addSeats(wedding, { seats: 14 })],
])("the commands for %s give that very plan, with an agent's rights", { timeout: 60_000 }, (_name, make) => {
  const layout = make();
  const outcome = dispatch(wedding, layoutOffer(wedding, layout, solved).offer.commands, "agent");
  expect(outcome.message).toBeUndefined();
  expect(diff(layout.plan, outcome.plan)).toEqual([]);
});

test("a layout that does not fit is refused with its reason", () => {
  const layout = addSeats({ ...wedding, venue: { stock: { chairs: 0 } } }, { seats: 4 });
  expect(layoutOffer(wedding, layout, solved)).toEqual({
    ok: false,
    code: "NO_LAYOUT",
    message: "The venue has no more chairs.",
  });
});

test("extra chairs start ticked only if they come of the person's own request for more seats", async () => {
  const unticked = async (...requests) => {
    const workspace = workspaceOn();
    for (const [i, request] of requests.entries()) {
      const commands = [{ type: "update", ids: ["t1"], set: { seats: 11 + i } }];
      await workspace.stage(workspace.state.revision, { commands, ...request });
    }
    return workspace.state.proposal.unticked.length;
  };
  const asked = { askedBy: "person", solved: { by: "more-seats" } };
  expect(await unticked(asked)).toBe(0);
  expect(await unticked({ ...asked, askedBy: "agent" })).toBe(1);
  expect(await unticked({ askedBy: "person" })).toBe(1);
  expect(await unticked(asked, { askedBy: "agent" })).toBe(1);
  expect(await unticked({ askedBy: "agent" }, asked)).toBe(1);
});
