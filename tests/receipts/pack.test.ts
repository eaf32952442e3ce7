import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import {
  accept,
  audit,
  InputError,
  issueReceipt,
  loadPlan,
  parsePlan,
  verifyReceipt,
  withoutPeople,
} from "../../src/index.ts";
import { readPack, writePack } from "../../src/receipts/pack.ts";
import { redactorFor } from "../../src/receipts/redact.ts";
import { standingOf } from "../../src/receipts/standing.ts";
import { closeEvent } from "../../src/workspace/close-event.ts";
import { issuedAt, PLANTED, plantedHall, signed } from "../support/signing.ts";
import { smallHall, withItem } from "../support/small-hall.ts";

const reason =
  "Imogen Thwaite (imogen-thwaite) needs a hoist; bashir oyelaran is COELIAC; Zoe has epilepsy; ask Piotr, on probation";
const textOf = (zip) =>
  Object.values(unzipSync(zip))
    .map((bytes) => strFromU8(bytes))
    .join("\n");
const verified = ({ receipt, plan, earlier }) => verifyReceipt(receipt, plan, { earlier });

test("no receipt and no pack holds a planted name, diet or note, and the pack verifies", async () => {
  const plan = withItem(plantedHall(), "t1", { x: 1300, y: 4500 });
  const chain = [];
  for (const part of ["seating", "rota", "layout", "layout"]) {
    chain.push(await signed(plan, part, { reason, note: reason, previousHash: chain.at(-1)?.hash }));
  }
  expect(chain.every(({ body }) => body.signOff.exceptions.length > 0)).toBe(true);
  expect(JSON.stringify(chain)).not.toMatch(PLANTED);

  const pack = writePack({ plan, receipt: chain.pop() }, chain);
  expect(textOf(pack)).not.toMatch(PLANTED);
  expect(readPack(pack).earlier).toEqual([chain[2]]);
  expect(await verified(readPack(pack))).toMatchObject({ ok: true, scope: "layout", verdict: "fail" });
});

test("nor does it hold someone who has left the list, from a label, an id or a reason", async () => {
  const before = withItem(plantedHall(), "t1", { id: "zoe-marsh", label: "Zoë's table", x: 1300, y: 4500 });
  before.guests = before.guests.slice(0, 2);
  const [finding] = audit(before).findings.filter(({ rule }) => rule === "keep-clear");
  const { reason } = accept(before, "layout", finding, "Lee Park", "Bashir asked for it");
  const plan = withItem({ ...before, guests: [], rules: [] }, "door", { id: "thwaite-door", label: "Fire exit B" });
  plan.journeys = [{ id: "imogen", stops: ["thwaite-door", "desk"] }];
  const taped = [{ items: ["thwaite-door"], at: [0, 4500], drawn: 1600, required: 815, taped: 800 }];
  const issued = { plan, receipt: await signed(plan, "layout", { reason, taped }) };

  const pack = writePack(issued, []);
  expect(textOf(pack)).not.toMatch(PLANTED);
  expect(readPack(pack).plan.items.map(({ label }) => label)).toContain("Fire exit B");
  expect(await verified(readPack(pack))).toMatchObject({ ok: true, scope: "layout" });
  expect(await verified(issued)).toMatchObject({ ok: true, scope: "plan" });
  expect(standingOf([issued], plan, "layout", taped).outdated).toBe(false);

  const snapshot = { plan: { ...plan, guests: plantedHall().guests.slice(0, 2) }, receipts: [issued] };
  const versions = [{ name: "Before", plan: { ...plantedHall(), items: plantedHall().items.slice(0, 4) } }];
  snapshot.plan.guests = snapshot.plan.guests.map(({ wheelchair: _, ...guest }) => guest);
  const [closed] = closeEvent([{ snapshot: { ...snapshot, signing: { acceptances: [], taped } }, versions }], 0);
  const { receipts, signing } = closed.snapshot;
  expect(JSON.stringify(closed)).not.toMatch(PLANTED);
  expect(await verified(receipts[0])).toMatchObject({ ok: true });
  expect(standingOf(receipts, loadPlan(closed.snapshot.plan), "layout", signing.taped).outdated).toBe(false);
});

test.each(readdirSync("layouts"))("numbering the items of %s changes none of its findings", async (file) => {
  const plan = parsePlan(readFileSync(`layouts/${file}`, "utf8"));
  plan.pack = "us";
  plan.limits = { "route-width": 1500 };
  plan.items.push({ id: "rose-menon", type: "station", x: 600, y: 600 });
  const pack = writePack({ plan, receipt: await signed(plan) }, []);
  expect(textOf(pack)).not.toMatch(/menon/);
  expect((await verified(readPack(pack))).ok).toBe(true);
});

test("a seating receipt is packed only when its people are asked for", async () => {
  const issued = { plan: plantedHall(), receipt: await signed(plantedHall(), "seating") };
  expect(() => writePack(issued, [])).toThrow(InputError);
  expect(await verified(readPack(writePack(issued, [], { withPeople: true })))).toMatchObject({
    ok: true,
    scope: "plan",
  });
  expect((await verifyReceipt(issued.receipt, withoutPeople(issued.plan))).ok).toBe(false);
});

test.each(readdirSync("layouts"))("the pack of %s reproduces the room's findings", async (file) => {
  const plan = parsePlan(readFileSync(`layouts/${file}`, "utf8"));
  expect((await verified(readPack(writePack({ plan, receipt: await signed(plan) }, [])))).ok).toBe(true);
});

test.each(["us", "uk", "de"])(
  "so does a room whose guests outnumber its seats and overload its exit (%s)",
  async (pack) => {
    const guests = Array.from({ length: 900 }, (_, i) => ({ id: `g${i}`, name: "Pat" }));
    Object.assign(guests[0], { wheelchair: true, table: "t2" });
    const plan = smallHall({ pack, venue: { use: "tables", extraPeople: 7 }, guests });
    for (const receipt of [await signed(plan), await issueReceipt(plan, audit(plan), { issuedAt })]) {
      expect(receipt.body).toMatchObject({ occupancy: { load: 907 }, rules: { "exit-capacity": "fail" } });
      expect((await verifyReceipt(receipt, withoutPeople(plan))).checks[3]).toMatchObject({ status: "ok" });
    }
  },
);

test("a pack with any bytes changed is refused clearly or judged, and never passes for another plan", async () => {
  const pack = writePack({ plan: smallHall(), receipt: await signed(smallHall()) }, []);
  const edits = fc.array(fc.tuple(fc.nat(pack.length - 1), fc.nat(255)), { minLength: 1, maxLength: 3 });
  const property = fc.asyncProperty(edits, fc.boolean(), async (changes, compressed) => {
    const bytes = compressed ? pack.slice() : zipSync(unzipSync(pack), { level: 0 });
    for (const [at, byte] of changes) bytes[Math.floor((at * bytes.length) / pack.length)] = byte;
    try {
      const read = readPack(bytes);
      if ((await verified(read)).ok) expect(read.plan).toEqual(withoutPeople(smallHall()));
    } catch (error) {
      expect(error).toBeInstanceOf(InputError);
    }
  });
  await fc.assert(property, { seed: Number(process.env.SEED ?? 1), numRuns: 200 });
});

test("ordinary words are left alone, even if they are someone's name", () => {
  const redact = redactorFor(smallHall({ guests: [{ id: "1", name: "Will Hall", diet: ["no"] }] }));
  expect(redact("The hall will have 1 steward, no more. Ask Will, or will hall.")).toBe(
    "The hall will have 1 steward, no more. Ask [withheld], or [withheld].",
  );
});

test.each([
  [strToU8("{}"), /needs its plan/],
  [strToU8("PK and no more"), /damaged/],
  [zipSync({ "notes.txt": strToU8("") }), /no receipt.json/],
  [zipSync({ "a/plan.json": strToU8(""), "b/plan.json": strToU8("") }), /more than one plan.json/],
])("refuses what is no pack (%#)", (bytes, message) => expect(() => readPack(bytes)).toThrow(message));

test("a pack verifies when a journey stops at a note, and does not tell what the note says", async () => {
  const plan = { ...plantedHall(), journeys: [{ id: "j", stops: ["door", "memo"] }] };
  const pack = readPack(writePack({ plan, receipt: await signed(plan) }, []));
  expect(JSON.stringify(pack)).not.toMatch(PLANTED);
  expect(await verifyReceipt(pack.receipt, pack.plan)).toMatchObject({ ok: true, scope: "layout" });
});
