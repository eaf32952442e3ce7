import { once } from "node:events";
import { linkSync, readFileSync, symlinkSync, truncateSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { audit, parsePlan, withoutPeople } from "../../src/index.ts";
import { writePack } from "../../src/receipts/pack.ts";
import { nudgedBanquet } from "../support/knocked.ts";
import { signed } from "../support/signing.ts";
import { blockedHall, smallHall, withItem } from "../support/small-hall.ts";
import { twoRooms } from "../support/two-rooms.ts";
import { hall } from "../support/venues.ts";
import { expectRefusal, file, floorproof, folder, newPath } from "./run.ts";

describe("generate, capacity and add-seats", { timeout: 60_000 }, () => {
  const room = () => file(hall(15_000, 14_000));

  test("lay out a room from names and lengths as people type them, and add to it", async () => {
    const [first, second] = [newPath(), newPath()];
    const made = await floorproof(
      "generate",
      room(),
      "--style",
      "Long tables",
      "--guests",
      "36",
      "--table-width",
      "6ft",
      "--out",
      first,
    );
    expect([made.status, made.stdout.split("\n")[0]]).toEqual([0, "Long tables for 36: passes."]);
    expect(made.stdout).toContain("6 tables of 6 (1829 mm)");
    expect((await floorproof("add-seats", first, "--seats", "6", "--out", second)).status).toBe(0);
    expect((await floorproof("audit", second)).status).toBe(0);
  });

  test("exit 1 when not everyone fits", async () => {
    const { status, stdout } = await floorproof("generate", room(), "--guests", "900", "--out", newPath());
    expect([status, stdout]).toEqual([1, expect.stringMatching(/Only \d+ of the 900 fit/)]);
  });

  test("chart every style", async () => {
    const { status, stdout } = await floorproof("capacity", room(), "--gap", "0.9m");
    expect([status, stdout.match(/^\S.* +\d+ {2}passes$/gm).length]).toEqual([0, 7]);
  });

  test("refuse what they cannot read", async () => {
    await expectRefusal(["generate", room(), "--style", "picnic", "--out", newPath()], /style must be "banquet"/);
    await expectRefusal(["generate", room(), "--guests", "many", "--out", newPath()], /whole number/);
    await expectRefusal(["capacity", room(), "--gap", "wide"], /Type a length/);
  });
});

describe("seat", () => {
  const feud = { id: "feud", type: "apart", guests: ["ann", "tom"] };
  const withRules = (...rules) => ({ ...twoRooms(), rules: [...twoRooms().rules, ...rules] });
  const tablesIn = (path) => parsePlan(readFileSync(path, "utf8")).guests.map(({ table }) => table);

  test("lists each move with its reason, and says that the minimum is proven", async () => {
    const out = newPath();
    const { status, stdout } = await floorproof("seat", file(withRules(feud)), "--out", out);
    expect(status).toBe(0);
    expect(stdout).toContain("1 guest changes table. That is proven to be the fewest possible.");
    expect(stdout).toContain("Ann: from Elm to Oak. Ann and Tom must sit apart, but share Elm.");
    expect(tablesIn(out)).toEqual(["far", "far", "near", "near"]);
  });

  test("leaves those with no table waiting, if asked", async () => {
    const [plan, out] = [withRules(feud), newPath()];
    await floorproof(
      "seat",
      file({ ...plan, guests: [...plan.guests, { id: "zed", name: "Zed" }] }),
      "--out",
      out,
      "--seated-only",
    );
    expect(tablesIn(out)).toEqual(["far", "far", "near", "near", undefined]);
  });

  test("exits 1 and names the conflict, and writes a partial seating only if asked", async () => {
    const [path, out] = [file(withRules(feud, { id: "kin", type: "together", guests: ["ann", "rose"] })), newPath()];
    const { status, stdout } = await floorproof("seat", path, "--out", out);
    expect(status).toBe(1);
    expect(stdout).toMatch(/cannot all hold.*\n.*Rose and Tom.*\n.*Ann and Tom.*\n.*Ann and Rose/);
    expect(tablesIn(out)).toEqual(tablesIn(path));
    expect((await floorproof("seat", path, "--out", out, "--partial")).status).toBe(1);
    expect(tablesIn(out).filter(Boolean)).toHaveLength(3);
  });
});

describe("audit", () => {
  test("exits 0 on a pass, and says if a limit was loosened", async () => {
    const { status, stdout } = await floorproof("audit", file(smallHall({ limits: { "route-width": 800 } })));
    expect(status).toBe(0);
    expect(stdout).toContain("Small hall passes");
    expect(stdout).toContain("Looser than the pack: Wheelchair route is set to 800 mm; the pack asks 915 mm.");
    expect(stdout).toContain("Not covered: Escape capacity");
  });

  test("exits 1 on a failure, with each finding in words or the whole report as JSON", async () => {
    const report = audit(blockedHall());
    const words = await floorproof("audit", file(blockedHall()));
    expect(words.status).toBe(1);
    for (const { message } of report.findings) expect(words.stdout).toContain(message);
    expect(JSON.parse((await floorproof("audit", file(blockedHall()), "--json")).stdout)).toEqual(report);
  });

  test("gives no control code of a user's to the terminal", async () => {
    const label = "\u001b[2J\u009b\u202e\nFAKE passes";
    const plan = withItem({ ...blockedHall(), name: label }, "t1", { label });
    const outputs = [
      (await floorproof("audit", file(plan))).stdout,
      (await floorproof("audit", file({ ...plan, guests: [{ id: label, name: "", table: label }] }))).stderr,
      (await floorproof("audit", file(plan), "--json")).stdout,
    ];
    for (const output of outputs) {
      expect(output).toContain("FAKE");
      expect(output).not.toMatch(/[^\P{Cc}\n]|\u202e|\nFAKE/u);
    }
    expect(JSON.parse(outputs[2])).toEqual(audit(plan));
  });
});

describe("repair", () => {
  test("writes a plan that passes, and says what moved", async () => {
    const out = newPath();
    const { status, stdout } = await floorproof("repair", file(blockedHall()), "--out", out);
    expect(status).toBe(0);
    expect(stdout).toMatch(/Oak moves .*, which /);
    expect(audit(parsePlan(readFileSync(out, "utf8"))).verdict).toBe("pass");
  });

  test("exits 1 and names the lock in the way", async () => {
    const locked = withItem(blockedHall(), "t1", { locked: true });
    const { status, stdout } = await floorproof("repair", file(locked), "--out", newPath());
    expect(status).toBe(1);
    expect(stdout).toContain("Locked and in the way: Oak.");
    expect(stdout).toContain("Unlock Oak, and");
  });

  test("clears one finding, or moves only some items", async () => {
    const moved = async (...options) => {
      const { stdout } = await floorproof("repair", "layouts/clinic.json", "--out", newPath(), "--json", ...options);
      return JSON.parse(stdout).moves.map(({ id }) => id);
    };
    expect(await moved("--finding", "keep-clear:fire-exit+pallet")).toEqual(["pallet"]);
    expect(await moved("--within", "pallet, cabinet")).toEqual(["cabinet", "pallet"]);
  });

  test("lists its choices with the aim that picks each", async () => {
    const { status, stdout } = await floorproof("repair", file(nudgedBanquet("essentials")), "--choices");
    expect(status).toBe(0);
    expect(stdout).toMatch(/Least moving \(--aim least-moving\).*Neatest rows \(--aim neatest-rows\)/s);
  });
});

describe("receipt and verify", () => {
  test("a receipt verifies against its plan or its layout, and no other", async () => {
    const plan = smallHall({ guests: [{ id: "g1", name: "Ada", table: "t1" }] });
    const out = newPath();
    expect((await floorproof("receipt", file(plan), "--out", out)).status).toBe(0);
    const outcomes = [];
    for (const copy of [plan, withoutPeople(plan), withItem(plan, "t1", { x: 5001 })]) {
      const { status, stdout } = await floorproof("verify", out, file(copy));
      outcomes.push([status, stdout.trim().split("\n").at(-1).split(".")[0]]);
    }
    expect(outcomes).toEqual([
      [0, "Verified"],
      [0, "Verified for the layout only"],
      [1, "Not verified"],
    ]);
  });

  test("a signed pack verifies with its chain, and only with the key that is expected", async () => {
    const plan = blockedHall();
    const first = await signed(plan);
    const receipt = await signed(plan, "layout", { previousHash: first.hash });
    const pack = file(Buffer.from(writePack({ plan, receipt }, [first])));
    const { status, stdout } = await floorproof("verify", pack, "--key", receipt.body.signOff.key);
    expect(status).toBe(0);
    expect(stdout).toMatch(
      /as expected.*follows 1 intact receipt.*Signed with exceptions by Ana Ruiz.*does not prove/s,
    );
    expect((await floorproof("verify", pack, "--key", first.body.signOff.key)).status).toBe(1);
    const loose = await floorproof(
      "verify",
      file(receipt),
      file(plan),
      "--previous",
      file({ ...first, body: receipt.body }),
    );
    expect([loose.status, loose.stdout]).toEqual([1, expect.stringContaining("An earlier receipt was altered")]);
  });

  test("a failing plan gets a receipt that says so", async () => {
    const [plan, out] = [file(blockedHall()), newPath()];
    expect((await floorproof("receipt", plan, "--out", out)).status).toBe(1);
    expect((await floorproof("verify", out, plan)).stdout).toContain("records that the plan fails");
  });

  test("follows an intact receipt, and never overwrites it", async () => {
    const [plan, first] = [file(smallHall()), newPath()];
    const receipt = JSON.parse((await floorproof("receipt", plan, "--out", first, "--json")).stdout);
    const second = await floorproof("receipt", plan, "--out", newPath(), "--previous", first, "--json");
    expect(JSON.parse(second.stdout).body.previousHash).toBe(receipt.hash);
    await expectRefusal(["receipt", plan, "--out", first, "--previous", first], /never overwritten/);
    await expectRefusal(
      ["receipt", plan, "--out", newPath(), "--previous", file({ ...receipt, hash: "0" })],
      /altered/,
    );
  });
});

describe("bad input", () => {
  const plan = file(smallHall());
  const oversize = file("");
  truncateSync(oversize, 50_000_001);

  test.each([
    ["a missing file", ["audit", newPath()], /no such file/],
    ["a folder", ["audit", folder], /directory/],
    ["an oversize file", ["audit", oversize], /over 50 MB/],
    ["another encoding", ["audit", file(Buffer.from('{"name":"Café"}', "latin1"))], /UTF-8/],
    ["a plan for a receipt", ["verify", plan, plan], /not a Floorproof receipt/],
    ["an output in a missing folder", ["receipt", plan, "--out", join(newPath(), "out")], /no such file/],
    ["a misspelt command", ["audti", plan], /Did you mean audit/],
    ["a misspelt option", ["audit", "--jsno", plan], /--jsno/],
    ["no plan", ["audit"], /plan/],
    ["no output", ["repair", plan], /--out/],
    ["a port out of range", ["--port", "70000"], /65535/],
  ])("%s exits 2 with one message", (_name, args, cause) => expectRefusal(args, cause));

  test.each(["repair", "receipt"])("%s overwrites its input by no name", async (command) => {
    const [soft, hard] = [newPath(), newPath()];
    symlinkSync(plan, soft);
    linkSync(plan, hard);
    for (const out of [plan, soft, hard]) await expectRefusal([command, plan, "--out", out], /never overwritten/);
    expect(parsePlan(readFileSync(plan, "utf8"))).toEqual(smallHall());
  });

  test("serve refuses a port that is taken, and takes no other", async () => {
    const holder = createServer().listen(0, "127.0.0.1");
    await once(holder, "listening");
    await expectRefusal(["--port", String(holder.address().port)], /already in use/).finally(() => holder.close());
  });
});

test("--help lists every command and the exit codes", async () => {
  const { status, stdout } = await floorproof("--help");
  expect(status).toBe(0);
  expect(stdout).toMatch(/serve.*audit.*repair.*receipt.*verify.*Exit codes/s);
});

describe("import-guests", () => {
  const list = "Name,RSVP,Kitchen\nAda & Kit Voss,yes,nuts\nEli Park,no,";

  test("prints the guests, their rules and what was skipped", async () => {
    const { status, stdout } = await floorproof("import-guests", file(list), "--column", "Kitchen=diet", "--json");
    expect(status).toBe(0);
    expect(JSON.parse(stdout)).toMatchObject({
      guests: [{ name: "Ada Voss", diet: ["nuts"] }, { name: "Kit Voss" }],
      rules: [{ type: "together", guests: ["guest-1", "guest-2"] }],
      skipped: [{ row: 3, text: "Eli Park" }],
    });
  });

  test("exits 1 while a match is in doubt, and merges once it is answered", async () => {
    const out = newPath();
    const plan = file(smallHall({ guests: [{ id: "a", name: "Ada Voss", table: "t1" }], rules: [] }));
    const args = ["import-guests", file(list), "--plan", plan, "--out", out];
    expect(await floorproof(...args)).toMatchObject({
      status: 1,
      stdout: expect.stringContaining("a: is Ada Voss the same"),
    });
    expect((await floorproof(...args, "--same", "a")).status).toBe(0);
    expect(parsePlan(readFileSync(out, "utf8")).guests).toMatchObject([
      { id: "a", table: "t1", rsvp: "attending" },
      { name: "Kit Voss" },
    ]);
  });

  test("refuses bad options, and never overwrites the list", async () => {
    const path = file(list);
    await expectRefusal(["import-guests", path, "--out", newPath()], /--out needs --plan/);
    await expectRefusal(["import-guests", path, "--column", "C=shoe"], /COLUMN=FIELD/);
    await expectRefusal(["import-guests", path, "--same", "nobody"], /not a guest/);
    await expectRefusal(["import-guests", path, "--plan", file(smallHall()), "--out", path], /never overwritten/);
  });
});
