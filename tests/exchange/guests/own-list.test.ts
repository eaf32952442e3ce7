import fc from "fast-check";
import { unzipSync } from "fflate";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { writeGuestList } from "../../../src/index.ts";
import { emptyHall, imported } from "./lists.ts";

const awkward = fc.constantFrom(
  "=1+1",
  "'=A1",
  "+44",
  "-",
  "@x",
  "a;b",
  "a, b",
  "a\\",
  'say "hi"',
  "a\nb",
  "Guest",
  "Tom & Ann",
  "Total",
  "007",
  "none",
  "Name",
  "_x0041_",
  "<b>",
);
const text = fc.oneof(
  awkward,
  fc.string({ unit: "grapheme", minLength: 1, maxLength: 8 }).map((value) => value.trim() || "x"),
);
const things = fc.array(text, { minLength: 1, maxLength: 3 });
const guest = fc.record(
  {
    name: text,
    party: text,
    email: text,
    rsvp: fc.constantFrom("attending", "maybe", "declined"),
    meal: text,
    diet: things,
    wheelchair: fc.constant(true),
    needs: things,
    notes: text,
    tags: fc.record({ Side: text, "first name": text }),
    table: fc.constant("t1"),
  },
  { requiredKeys: ["name"] },
);
const planOf = (guests) => ({ ...emptyHall(), guests: guests.map((each, index) => ({ id: `g${index}`, ...each })) });

test.each(["csv", "xlsx"])("%s imports back unchanged, into its own plan and into an empty one", (format) =>
  fc.assert(
    fc.asyncProperty(fc.array(guest, { minLength: 1, maxLength: 4 }), async (guests) => {
      const plan = planOf(guests);
      const file = await writeGuestList(plan, { format, notes: true });
      expect((await imported(file)).guests).toEqual(plan.guests);
      const { update } = await imported(file, plan);
      expect([update.commands, update.questions]).toEqual([[], []]);
    }),
    { seed: 6, numRuns: 50 },
  ),
);

test("no cell runs as a formula", async () => {
  const plan = planOf([{ name: "=1+1", party: "+A1", meal: "-A1", diet: ["@A1"], email: "\t=A1" }]);
  const { data } = Papa.parse(new TextDecoder().decode(await writeGuestList(plan, { format: "csv" })));
  expect(data[1].filter(Boolean)).toEqual(["'=1+1", "'+A1", "'-A1", "'@A1", "'\t=A1", "g0"]);
  const sheet = new TextDecoder().decode(
    unzipSync(await writeGuestList(plan, { format: "xlsx" }))["xl/worksheets/sheet1.xml"],
  );
  expect(sheet).toContain('t="s"');
  expect(sheet).not.toMatch(/<f[ >]/);
});

test("private notes stay out by default, and stay in the plan when the file comes back", async () => {
  const plan = planOf([{ name: "Ada Voss", notes: "owes money" }]);
  const file = await writeGuestList(plan, { format: "csv" });
  expect(new TextDecoder().decode(file)).not.toContain("owes");
  expect((await imported(file, plan)).guests).toEqual(plan.guests);
});

test("an old download takes away nothing that was entered since", async () => {
  const file = await writeGuestList(planOf([{ name: "Ada Voss" }]), { format: "csv" });
  const later = planOf([{ name: "Ada Voss", diet: ["nuts"], meal: "Fish" }]);
  expect((await imported(file, later)).guests).toEqual(later.guests);
});
