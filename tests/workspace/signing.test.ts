import { describe, expect, test } from "vitest";
import { accept, checkPart, createKeys, publishRota, signOff, verifyReceipt, withoutPeople } from "../../src/index.ts";
import { readPack, writePack } from "../../src/receipts/pack.ts";
import { closeEvent } from "../../src/workspace/close-event.ts";
import { linesSinceSigning } from "../../src/workspace/since-signing.ts";
import { PLANTED, plantedHall, signer } from "../support/signing.ts";
import { smallHall, withItem } from "../support/small-hall.ts";
import { workspaceOn } from "../support/workspace.ts";

const keys = await createKeys();
const nudge = (workspace) => workspace.edit([{ type: "move", ids: ["t2"], by: [100, 0] }], "Move Thwaite family");

const signing = (part, note) => (plan, prepared, context) =>
  signOff(plan, { part, ...signer, note, ...prepared }, keys, context);

async function sign(workspace, part, reason) {
  const { plan, revision } = workspace.state;
  const { findings } = await checkPart(plan, part);
  workspace.setAcceptances(findings.map((finding) => accept(plan, part, finding, "Lee Park", reason)));
  return workspace.sign(revision, signing(part, reason));
}

test("a plan that changes before or during signing is not signed", async () => {
  const workspace = workspaceOn(smallHall());
  const { revision } = workspace.state;
  const overtaken = (...call) => nudge(workspace) && signing("layout")(...call);
  for (const attempt of [overtaken, signing("layout")]) {
    expect(await workspace.sign(revision, attempt)).toMatchObject({ ok: false, code: "STATE_CHANGED" });
  }
  expect(workspace.state.receipts).toEqual([]);
});

test("what changed since is told for each part alone", () => {
  const signed = plantedHall();
  const [first, second, ...rest] = signed.guests;
  const guests = [{ ...first, meal: "Fish" }, { ...second, table: "t1" }, ...rest];
  const now = withItem({ ...signed, guests }, "desk", { x: 12000 });
  const changed = (part) => linesSinceSigning(part, signed, now).map(({ id }) => id);
  expect(["layout", "seating", "rota"].map(changed)).toEqual([["items:desk"], ["guests:bashir-id"], []]);
});

/** Signed, published and edited, and then a guest is taken off the list. */
async function eventWithAPast() {
  const workspace = workspaceOn(withItem(plantedHall(), "t1", { x: 1300, y: 4500 }));
  await sign(workspace, "layout", "Imogen agreed");
  await sign(workspace, "seating", "Their feud is over");
  await workspace.publish(workspace.state.revision, (plan, context) =>
    publishRota(plan, { note: "Piotr opens up", to: ["piotr-id"] }, context),
  );
  nudge(workspace);
  await workspace.receipt();
  await sign(workspace, "layout", "Zoë agreed");
  const { plan } = workspace.state;
  workspace.edit([{ type: "replace", plan: { ...plan, rules: [], guests: plan.guests.slice(1) } }], "Remove Imogen");
  return { snapshot: workspace.snapshot(), versions: [{ name: "For Bashir", plan: plantedHall() }] };
}
const open = await eventWithAPast();

describe("closing an event", () => {
  const [closed] = closeEvent([open], 0);

  test("leaves nobody in its plan, versions, signed copies, undo steps or activity", () => {
    expect(open.snapshot.plan.guests).toHaveLength(3);
    expect(JSON.stringify(closed)).not.toMatch(PLANTED);
    expect(closed.versions).toMatchObject([{ name: "For [withheld]" }]);
  });

  test("withholds someone who is left only in an undo step", () => {
    const [{ snapshot }] = closeEvent([{ snapshot: { ...open.snapshot, receipts: [] }, versions: [] }], 0);
    expect(JSON.stringify(snapshot)).not.toMatch(PLANTED);
  });

  test("keeps every receipt of the room true, and shareable, however often it is done", async () => {
    const { receipts } = closeEvent([closed], 0)[0].snapshot;
    const ofRoom = receipts.filter(({ receipt }) => !receipt.body.publication);
    expect(ofRoom).toHaveLength(3);
    const all = receipts.map(({ receipt }) => receipt);
    for (const issued of ofRoom) {
      const { receipt, plan, earlier } = readPack(writePack(issued, all));
      expect(await verifyReceipt(receipt, plan, { earlier })).toMatchObject({ ok: true, scope: "layout" });
    }
  });

  test("keeps the room's picture, which a pack leaves out", () => {
    const underlay = { x: 0, y: 0, width: 9000, depth: 6000, picture: { jpeg: "/9j/AAAA" } };
    const plan = smallHall({ underlay });
    expect(closeEvent([{ snapshot: { plan }, versions: [] }], 0)[0].snapshot.plan).toEqual(plan);
    expect(withoutPeople(plan)).toEqual(withoutPeople(smallHall()));
  });

  test("is refused if a version cannot be read", () => {
    const versions = [{ name: "Old", plan: { guests: 1 } }];
    expect(() => closeEvent([{ ...open, versions }], 0)).toThrow("The version “Old” cannot be read");
  });
});
