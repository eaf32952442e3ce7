import { describe, expect, test } from "vitest";
import { EXPORT_KINDS, exportPlan } from "../../../src/cli/exporter.ts";
import { hashOf, withoutPeople } from "../../../src/index.ts";
import { fullBallroom, layout, NAMES, readPdf } from "../../support/paper.ts";
import { PLANTED, plantedHall, signed } from "../../support/signing.ts";
import { smallHall } from "../../support/small-hall.ts";

const PDFS = Object.keys(EXPORT_KINDS).filter((kind) => EXPORT_KINDS[kind].format === "pdf" && kind !== "rota-pdf");

const pagesOf = async (...request) => readPdf((await exportPlan(...request)).bytes);
const textOf = async (...request) => (await pagesOf(...request)).map(({ text }) => text).join(" ");
const signOffs = (plan, parts = ["layout", "seating"], more) =>
  Promise.all(parts.map(async (part) => ({ plan, receipt: await signed(plan, part, more) })));
const withGuests = (...guests) => smallHall({ guests: guests.map((guest, i) => ({ id: `g${i}`, ...guest })) });
const edited = (plan, edit) => {
  const copy = structuredClone(plan);
  edit(copy, (id) => [...copy.items, ...(copy.guests ?? [])].find((record) => record.id === id));
  return copy;
};

describe("versions and drafts", () => {
  test.each(PDFS)("every page of %s has its version, says if it is a draft, and has no private note", async (kind) => {
    const plan = plantedHall();
    const receipts = await signOffs(plan);
    const version = (await hashOf(plan)).slice(0, 8);
    for (const { text } of await pagesOf(plan, kind, { receipts })) {
      expect(text).toContain(`Version ${version}`);
      expect(text).not.toMatch(/DRAFT|epilepsy|lawsuit|probation|larkspur/i);
    }
    const later = edited(plan, (_, find) => {
      find("t1").x += 10;
      find("g3").table = "t2";
    });
    for (const { text } of await pagesOf(later, kind, { receipts })) expect(text).toMatch(/DRAFT: .* changed since/);
  });

  test("a changed meal gives a new version and no draft; a forged sign-off counts for nothing", async () => {
    const plan = withGuests({ name: "Ann Lee", table: "t1", meal: "Beef" });
    const receipts = await signOffs(plan);
    const later = edited(plan, (_, find) => Object.assign(find("g0"), { meal: "Fish" }));
    expect(await exportPlan(later, "kitchen", { receipts })).toMatchObject({
      draft: false,
      standing: "Seating signed off",
    });
    expect(await textOf(later, "kitchen", { receipts })).toContain((await hashOf(later)).slice(0, 8));
    expect((await exportPlan(plan, "kitchen", { receipts: receipts.slice(0, 1) })).standing).toBe(
      "DRAFT: seating not signed off",
    );
    receipts[0].receipt.body.signOff.signer.name = "Somebody Else";
    expect(await textOf(plan, "certificate", { receipts })).toMatch(/Layout: Not signed off/);
  });

  test.each(PDFS.filter((kind) => kind !== "changes"))(
    "%s of a bare room is a draft, and the same each time",
    async (kind) => {
      const bare = { ...smallHall(), name: "", items: [] };
      const [first, second] = [await exportPlan(bare, kind), await exportPlan(bare, kind)];
      expect((await readPdf(first.bytes))[0].text).toContain("DRAFT");
      expect(Buffer.compare(first.bytes, second.bytes)).toBe(0);
    },
  );
});

describe("the certificate", () => {
  test("has the exceptions, the tape and the hashes, and never says passed of them", async () => {
    const plan = { ...layout("clinic"), limits: { "aisle-width": 400 } };
    const taped = [{ items: ["cabinet", "reception"], at: [925, 5000], drawn: 650, required: 915, taped: 640 }];
    const receipts = await signOffs(plan, ["layout"], { reason: "A steward helps", note: "Seen by the warden", taped });
    const text = await textOf(plan, "certificate", { receipts });
    const { hash, body } = receipts[0].receipt;
    const facts = [
      "Signed with exceptions",
      "Ana Ruiz, Duty manager",
      "650 mm, needs 915",
      "Lee Park: A steward helps",
      "640 mm 915 mm Too narrow",
      "Seen by the warden",
      "Looser than the rules",
    ];
    for (const fact of [hash, body.planHash, body.layoutHash, ...facts]) expect(text).toContain(fact);
    expect(text).not.toMatch(/passed/i);
  });

  test("names nobody, in it or in its file's name", async () => {
    const plan = plantedHall();
    const { bytes, fileName } = await exportPlan(plan, "certificate", {
      receipts: await signOffs(plan, ["layout", "seating", "rota"]),
    });
    const text = (await readPdf(bytes)).map((page) => page.text).join(" ");
    expect(text).toMatch(/Layout: Passed and signed.*Seating: Signed with exceptions.*Rota: Signed with exceptions/);
    expect(text + fileName).not.toMatch(PLANTED);
  });
});

describe("for the crew", () => {
  test("the set-up sheet counts the furniture and places each item from two walls", async () => {
    const clinic = await textOf(layout("clinic"), "set-up");
    expect(clinic).toContain("44 Chair");
    expect(clinic).toContain("4 Desk 1500 mm × 700 mm");
    expect(clinic).toContain("Reception desk 2200 mm × 800 mm 7000 mm from C 2350 mm from D Left to right");
    const wedding = await textOf(layout("wedding"), "set-up");
    expect(wedding).toContain("79 Chair at tables");
    expect(wedding).toContain("7 chairs 1 wheelchair at seat 6 1 × high chair");
    expect(wedding).not.toContain("Menon");
    expect(await textOf(layout("gala"), "set-up")).toMatch(/Stage \d+ mm × \d+ mm overall, 300 mm high \d+ mm from A/);
  });

  test("the sheet of changes has what changed and nothing else", async () => {
    const plan = layout("wedding");
    const receipts = await signOffs(plan);
    const later = edited(plan, (copy, find) => {
      find("top-table").x += 600;
      find("entrance").locked = true;
      copy.items = copy.items.filter(({ label }) => label !== "Cake");
      copy.items.push({
        id: "extra",
        type: "table",
        shape: "round",
        x: 9000,
        y: 16_000,
        width: 1200,
        seats: 4,
        number: 40,
      });
      copy.pack = "uk";
      copy.rules.pop();
      find("tom-reyes").diet = ["sesame allergy"];
      find("leela-menon").rsvp = "declined";
      find("vijay-menon").notes = "A private matter";
      copy.guests.push({ id: "late", name: "Lena Late", table: "extra" });
    });
    const [{ text }, drawing] = await pagesOf(later, "changes", { receipts });
    for (const line of [
      "Top table Moves 600 mm right 2100 mm from A 7300 mm from F",
      "Cake Is taken out",
      "Table 40 Is added 1200 mm round, 4 chairs",
      "The rule pack changed",
      "The seating rules changed",
      "Tom Reyes Top table, seat 4 Diet: none Top table, seat 4 Diet: sesame allergy",
      "Lena Late Not expected Table 40",
      "Diet: vegetarian Not coming",
    ])
      expect(text).toContain(line);
    expect(text).not.toMatch(/Vijay|Table 2|entrance|Buffet/);
    expect(drawing.text).toContain("Where it was");
  });

  test("once the changes are signed, it lists them against the sign-off before, and is no draft", async () => {
    const plan = plantedHall();
    const later = edited(plan, (_, find) => Object.assign(find("t1"), { x: find("t1").x + 10 }));
    const text = await textOf(later, "changes", { receipts: [...(await signOffs(plan)), ...(await signOffs(later))] });
    expect(text).toContain("Moves 10 mm right");
    expect(text).not.toMatch(/DRAFT|Direction/);
  });

  test("it says so when nothing has changed, even against a copy with no people, and is refused with no sign-off", async () => {
    const plan = plantedHall();
    const [{ receipt }, seating] = await signOffs(plan);
    expect(await textOf(plan, "changes", { receipts: [{ receipt, plan: withoutPeople(plan) }] })).toMatch(
      /Nothing has changed.*seating has not been signed off/,
    );
    expect(await textOf(plan, "changes", { receipts: [seating] })).toMatch(
      /layout has not been signed off.*No guest's place/,
    );
    await expect(exportPlan(plan, "changes")).rejects.toThrow("Nothing has been signed off");
  });
});

describe("lists and cards", () => {
  test("the kitchen feeds everyone who is coming, with or without a table", async () => {
    const guests = [
      { name: "Ann Lee", table: "t1", seat: 2, meal: "Beef", diet: ["nut allergy"] },
      { name: "Bo Kim", table: "t1", meal: "beef ", rsvp: "maybe" },
      { name: "Cy Day", diet: ["vegan"] },
      { name: "Di Gone", table: "t1", meal: "Fish", diet: ["halal"], rsvp: "declined" },
    ];
    const text = await textOf(withGuests(...guests), "kitchen");
    for (const line of [
      '3 covers, including 1 who replied "maybe"',
      "2 Beef 1 nut allergy",
      "2 Ann Lee Beef nut allergy",
      "No table yet Cy Day No meal chosen vegan",
    ])
      expect(text).toContain(line);
    expect(text).not.toMatch(/Gone|Fish|halal/);
    const menu = [..."ABCDEFG"].map((dish) => ({ name: dish, table: "t1", meal: `Dish ${dish}` }));
    expect(await textOf(withGuests(...menu), "kitchen")).toContain("7 1 Dish A, 1 Dish B");
  });

  test("the list for the door is in order of surname, or of first name, and has no diet", async () => {
    const names = [
      "Dr Zoë Abbot",
      "Émile Éclair",
      "Bo King Jr",
      "Guest of Bo King Jr",
      "Menon, Rose",
      "Søren Ødegård",
      "Al Young",
    ];
    const plan = withGuests(...names.toReversed().map((name) => ({ name, table: "t1", diet: ["vegan"] })));
    const text = await textOf(plan, "guests-a-z");
    const order = (listed) => names.toSorted((a, b) => listed.indexOf(a) - listed.indexOf(b));
    expect(order(text)).toEqual(names);
    expect(text).toMatch(/ E Émile .* O Søren/);
    expect(text).not.toContain("vegan");
    expect(order(await textOf(plan, "guests-a-z", { order: "first-name" }))[0]).toBe("Al Young");
  });

  test("names in twelve spellings print with embedded fonts, and a script with no font is a reported blank", async () => {
    const plan = withGuests(...NAMES.map((name) => ({ name })));
    const { bytes, remarks } = await exportPlan(plan, "place-cards");
    expect(remarks).toEqual([]);
    const text = (await readPdf(bytes)).map((page) => page.text).join(" ");
    for (const name of NAMES.slice(0, 8)) expect(text).toContain(name);
    const source = Buffer.from(bytes).toString("latin1");
    expect(source.match(/\/FontFile2/g).length).toBe(source.match(/\/Subtype \/Type0/g).length);
    expect(source).not.toContain("/Image");

    const rare = await exportPlan(withGuests({ name: "ᏣᎳᎩ Ross" }), "place-cards");
    expect(rare.remarks[0]).toContain("ᏣᎳᎩ Ross");
    expect((await readPdf(rare.bytes))[0].text).toContain("______ Ross");
  });

  test("a name is never cut short on its card", async () => {
    const name = "Her Excellency Maximiliana Wolfeschlegelsteinhausenbergerdorff-Featherstonehaugh of the Outer Isles";
    const text = await textOf(withGuests({ name }), "place-cards");
    expect(text.replaceAll(" ", "")).toContain(name.replaceAll(" ", ""));
  });

  test("each of 2,000 guests is on the lists once", async () => {
    const plan = fullBallroom();
    expect((await textOf(plan, "guests-a-z")).match(/Table \d+ seat \d+/g)).toHaveLength(2000);
    expect((await textOf(plan, "guests-by-table")).match(/Beef|Salmon|Risotto/g)).toHaveLength(2000);
    expect((await exportPlan(plan, "place-cards")).pages).toBe(334);
  });
});
