import { expect, test } from "vitest";
import { BUILDING } from "../../../src/app/editor/catalogue/building.ts";
import { detailOf } from "../../../src/app/editor/catalogue/entry.ts";
import { FURNITURE } from "../../../src/app/editor/catalogue/furniture.ts";
import { shiftToFreeSpot } from "../../../src/app/editor/free-spot.ts";
import { audit } from "../../../src/audit/audit.ts";
import { ROLES } from "../../../src/plan/items/fixture.ts";
import { after, roomWith } from "../../support/editing.ts";

const entries = [...FURNITURE, ...BUILDING].flatMap((section) => section.entries);
const named = (name) => entries.find((entry) => entry.name === name);
const adding = (plan, { items }) =>
  after(plan, { type: "paste", items, by: shiftToFreeSpot(plan, items, [10000, 6000]) });

test.each(entries.map(({ name }) => name))("a room with two of %s still passes", (name) => {
  const plan = [named("Entrance"), named(name), named(name)].reduce(adding, roomWith([]));
  expect(audit(plan).findings.filter(({ level }) => level === "fail")).toEqual([]);
});

test("has every role of fixture, and a station with each bar, buffet and desk", () => {
  const roles = (list) => [...new Set(list.flatMap(({ items }) => items[0].role ?? []))].sort();
  expect(roles(entries)).toEqual(Object.keys(ROLES).sort());
  expect(roles(entries.filter(({ items }) => items[1]?.attachedTo === items[0].id))).toEqual(["bar", "buffet", "desk"]);
});

test("gives sizes in the plan's units", () => {
  expect(detailOf(named("Round table, 6 ft"), "imperial")).toBe("72 in · 10 seats");
  expect(detailOf(named("Banquet table, 8 ft"), "imperial")).toBe("8 ft × 30 in · 8 seats");
  expect(detailOf(named("Bar"), "metric")).toBe("2438 × 762 mm");
});
