import { createHash, createPublicKey, verify } from "node:crypto";
import canonicalize from "canonicalize";
import { describe, expect, test } from "vitest";
import { accept, audit, checkPart, createKeys, signOff, tightPlaces } from "../../src/index.ts";
import { faultsIn } from "../../src/receipts/exceptions.ts";
import { issuedAt, plantedHall, signed, signer } from "../support/signing.ts";
import { blockedHall, smallHall, withItem } from "../support/small-hall.ts";

const sign = async (plan, request) =>
  signOff(plan, { part: "layout", ...signer, ...request }, await createKeys(), { issuedAt });

/** A partition with one opening, between the door and the desk. */
const gapHall = (gap, extra) =>
  smallHall({
    items: [
      ...smallHall().items,
      {
        id: "north",
        type: "wall",
        points: [
          [11000, 0],
          [11000, 4000],
        ],
        thickness: 100,
      },
      {
        id: "south",
        type: "wall",
        points: [
          [11000, 4000 + gap],
          [11000, 9000],
        ],
        thickness: 100,
      },
    ],
    ...extra,
  });

describe("signing", () => {
  test("can be checked with no Floorproof, and the private key cannot be read", async () => {
    const keys = await createKeys();
    const { body, signature } = await signed(smallHall(), "layout", { keys });
    const spki = Buffer.from(signature.publicKey, "base64");
    const key = { key: createPublicKey({ key: spki, format: "der", type: "spki" }), dsaEncoding: "ieee-p1363" };
    expect(verify("sha256", Buffer.from(canonicalize(body)), key, Buffer.from(signature.value, "base64"))).toBe(true);
    expect(body.signOff).toMatchObject({
      signer,
      outcome: "passed",
      key: createHash("sha256").update(spki).digest("hex"),
    });
    await expect(crypto.subtle.exportKey("pkcs8", keys.privateKey)).rejects.toThrow();
  });

  test("gives each part its own verdict", async () => {
    const bodies = await Promise.all(["layout", "seating", "rota"].map((part) => signed(plantedHall(), part)));
    expect(bodies.map(({ body }) => [body.verdict, body.signOff.outcome, "seating" in body.rules])).toEqual([
      ["pass", "passed", false],
      ["fail", "exceptions", true],
      ["fail", "exceptions", false],
    ]);
  });

  test.each([
    [{ name: " " }, /name is needed/],
    [{ role: "" }, /role is needed/],
    [{ note: "x".repeat(1001) }, /1000 char/],
  ])("refuses a form that is not filled in properly (%#)", (request, message) =>
    expect(sign(smallHall(), request)).rejects.toThrow(message),
  );

  test("waits until every finding is accepted with a reason, an unconfirmed scale too", async () => {
    const plan = { ...blockedHall(), scale: { source: "dxf" } };
    const all = audit(plan).findings.map((finding) => accept(plan, "layout", finding, "Lee", "Agreed"));
    expect(all.map(({ finding }) => finding.level)).toContain("review");
    await expect(sign(plan, { acceptances: all.slice(0, -1) })).rejects.toThrow("1 finding has");
    await expect(sign(plan, { acceptances: all.map((each) => ({ ...each, reason: " " })) })).rejects.toThrow("reason");
    const { body } = await sign(plan, { acceptances: all });
    expect([body.verdict, body.signOff.outcome, body.signOff.exceptions.length]).toEqual([
      "fail",
      "exceptions",
      all.length,
    ]);
  });
});

describe("an exception", () => {
  const standing = (before, after) => {
    const acceptances = audit(before).findings.map((finding) => accept(before, "layout", finding, "Lee", "Agreed"));
    const [fault] = faultsIn(after, "layout", audit(after).findings, acceptances);
    return fault.acceptance ? "holds" : fault.lapsed && "lapsed";
  };

  test("holds while its width is no worse, and lapses by a millimetre", () => {
    expect([880, 900, 879].map((gap) => standing(gapHall(880), gapHall(gap)))).toEqual(["holds", "holds", "lapsed"]);
  });

  test("lapses if a looser limit hides a narrower gap, or more is cut off", () => {
    expect(standing(gapHall(880), gapHall(840, { limits: { "route-width": 850 } }))).toBe("lapsed");
    const more = gapHall(880);
    more.items.push({ id: "till", type: "station", x: 12500, y: 7000 });
    expect(standing(gapHall(880), more)).toBe("lapsed");
  });

  test("with no measurement lapses when what causes it moves, and not when something else does", () => {
    const apron = withItem(smallHall(), "t1", { x: 2600, y: 4500 });
    expect(standing(apron, withItem(apron, "t1", { x: 2500 }))).toBe("lapsed");
    expect(standing(apron, withItem(withItem(apron, "t2", { x: 9100 }), "t1", { locked: true }))).toBe("holds");
  });
});

describe("a taped width", () => {
  const tape = (plan, taped) => {
    const { items, at, drawn, required } = tightPlaces(plan)[0];
    return [{ items, at, drawn, required, taped }];
  };

  test("is taken at the tightest places first", () => {
    const [first, second] = tightPlaces(gapHall(950));
    expect(first).toMatchObject({ items: ["north", "south"], drawn: 950, required: 915, use: "wheelchair" });
    expect(second).toMatchObject({ items: ["door"], drawn: 1600, required: 815 });
  });

  test("goes into the receipt, and at its limit passes", async () => {
    const { body } = await sign(gapHall(950), { taped: tape(gapHall(950), 915) });
    expect(body.signOff).toMatchObject({ outcome: "passed", taped: [{ drawn: 950, taped: 915 }] });
    expect(body.rules["taped-width"]).toBe("pass");
  });

  test("below its limit is a finding, which widening the drawing does not clear", async () => {
    const taped = tape(gapHall(950), 914);
    expect((await checkPart(gapHall(950), "layout", taped)).claims).toMatchObject({
      verdict: "fail",
      findings: [{ rule: "taped-width", measured: 914, required: 915 }],
    });
    await expect(sign(gapHall(990), { taped })).rejects.toThrow("1 finding has");
  });

  test("is held to a limit that was raised since, and is dropped once a sound gap has moved", async () => {
    const taped = tape(gapHall(950), 920);
    await expect(sign(gapHall(950, { limits: { "route-width": 940 } }), { taped })).rejects.toThrow("1 finding has");
    expect((await sign(gapHall(990), { taped })).body.signOff.taped).toEqual([]);
  });
});
