import { expect, test } from "vitest";
import { chartOf } from "../../../src/app/guests/chart.ts";
import { filterFacets, tagOf, tally } from "../../../src/app/guests/facets.ts";
import { joiningParty } from "../../../src/app/guests/list/joining.ts";
import { guestsFitting, rowsOf } from "../../../src/app/guests/list/rows.ts";
import { byRelevance, sortedBy, sortKey } from "../../../src/app/guests/search.ts";
import { after } from "../../support/editing.ts";
import { supper } from "../../support/supper.ts";

const chart = chartOf(supper());
const guests = [...chart.guests.values()];
const facet = (label) => filterFacets(guests).find((each) => each.label === label);
const idsOf = (list) => list.map(({ id }) => id).join(" ");
const found = (search, filters = {}) =>
  idsOf(
    guestsFitting(chart, {
      search,
      filters: Object.entries(filters).map(([label, value]) => ({ facet: facet(label), value })),
    }),
  );

test("a search looks through every detail, whatever the accents and the order of its words", () => {
  expect(["obrien zoe", "NUT", "groom", "table 3", "ask", "nobody"].map((search) => found(search))).toEqual([
    "zoe",
    "zoe",
    "tom",
    "wei lan",
    "rose",
    "",
  ]);
});

test("a guest's own name comes before a mention of it", () => {
  expect(idsOf(byRelevance(chart, guests, "tom"))).toBe("tom rose");
});

test("filters narrow each other and the search, and those who declined are not waiting for a table", () => {
  expect(found("", { Seating: "No table yet" })).toBe("rose ajay");
  expect(found("", { Meal: "Fish", Diet: "Any special diet" })).toBe("zoe");
  expect(found("chen", { Meal: "Beef" })).toBe("lan");
  expect(facet("Needs")).toBeUndefined();
  expect(tally(guests, facet("Reply"), 1)).toEqual([{ value: "No reply yet", count: 6 }]);
  expect(tagOf(guests[0], "constructor")).toBeUndefined();
});

test("rows are grouped by party or by table, or run by name", () => {
  const rows = (order) =>
    rowsOf(chart, guests, order)
      .map(({ heading, guests }) => heading ?? guests[0].id)
      .join();
  expect(rows("party")).toBe("Chen,wei,lan,max,Menon,rose,ajay,tom,zoe");
  expect(rows("name")).toBe("ajay,lan,max,rose,tom,wei,zoe");
  expect(rows("table")).toBe("No table yet,ajay,rose,Table 1,tom,Table 2,zoe,Table 3,wei,lan,Declined,max");
  expect(sortedBy(["Table 10", "table 9", "Émile"], sortKey)).toEqual(["Émile", "table 9", "Table 10"]);
});

test("newcomers to a party share one rule that seats it together", () => {
  const join = (plan, id) =>
    after(plan, { type: "add-guests", guests: [{ id, name: id, party: "Menon" }] }, ...joiningParty(plan, "Menon", id));
  expect(join(join(supper(), "nia"), "dev").rules.slice(1)).toEqual([
    { id: "rule-1", type: "together", guests: ["rose", "ajay", "nia", "dev"] },
  ]);
  expect(joiningParty(supper(), "Strangers", "nia")).toEqual([]);
});
