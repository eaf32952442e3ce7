import { expect, test } from "vitest";
import { dispatch } from "../../src/commands/dispatch.ts";
import { offerSeating } from "../../src/workspace/seating.ts";
import { gala, roundsOf } from "../support/gala.ts";
import { ACROSS_THE_WAY, twoRooms } from "../support/two-rooms.ts";

/** Guests from "Ann t1, Bob t1 pinned, Cy". */
const people = (list) =>
  list.split(", ").map((entry) => {
    const [name, table, pinned] = entry.split(" ");
    return { id: name, name, ...(table && { table }), ...(pinned && { pinned: true }) };
  });
const rule = (type, names, more) => ({ id: `${type} ${names}`, type, guests: names.split(" "), ...more });
const reasonsOf = (plan, task = "repair") => offerSeating(plan, task).offer.reasons.guests;

test("a move is explained by the rule that it mends, and the move that makes room for it by that", () => {
  const plan = roundsOf([2, 2], people("Ann t1, Bob t1 pinned, Cy t2, Di t2 pinned"), [rule("apart", "Ann Bob")]);
  expect(offerSeating(plan, "repair").offer).toMatchObject({
    summary: "Every hard rule holds, and 2 guests change table. That is proven to be the fewest possible.",
    reasons: {
      guests: { Ann: "Ann and Bob must sit apart, but share Table 1.", Cy: "Makes room at Table 2 for Ann." },
    },
  });
});

test("someone who gives way to an arrival is told the rule that staying would break", () => {
  const rules = [rule("at-table", "Ann", { tables: ["t2"] }), rule("apart", "Ann Bob")];
  expect(reasonsOf(roundsOf([4, 4], people("Ann t1, Bob t2"), rules))).toEqual({
    Ann: "Ann must sit at Table 2, but is at Table 1.",
    Bob: "Staying at Table 2 once the others move would break this: Ann and Bob must sit apart.",
  });
});

test("a partner goes along, and no reason gives away a wheelchair", () => {
  expect(reasonsOf(twoRooms(ACROSS_THE_WAY))).toEqual({
    rose: "No clear route leads to their place at Elm.",
    tom: "Goes with Rose. Rose and Tom must sit together.",
  });
});

test("an overfull table says so", () => {
  const plan = roundsOf([2, 2], people("Ann t1, Bob t1 pinned, Cy t1 pinned"));
  expect(reasonsOf(plan)).toEqual({ Ann: "Table 1 has more guests than its 2 seats." });
});

test("a repair seats nobody new, and seating everyone does", () => {
  const plan = roundsOf([4, 4], people("Ann t1, Bob, Cy"), [rule("together", "Ann Bob")]);
  expect(offerSeating(plan, "repair")).toEqual({ offer: undefined });
  expect(reasonsOf(plan, "everyone")).toEqual({
    Ann: "They had a table, but no seat.",
    Bob: "Ann and Bob must sit together.",
    Cy: "Table 2 has room.",
  });
});

test("a conflict comes with the partial seating that upsets fewest", () => {
  const rules = [
    rule("together", "Ann Bob"),
    rule("together", "Bob Cy"),
    rule("apart", "Ann Cy"),
    rule("apart", "Ann Di"),
  ];
  const { offer, impasse } = offerSeating(roundsOf([4, 4], people("Ann t1, Bob t1, Cy t1, Di t2"), rules), "everyone");
  expect(offer).toBeUndefined();
  expect(impasse.causes.map(({ id }) => id)).toEqual(["apart Ann Cy", "together Ann Bob", "together Bob Cy"]);
  expect(impasse.partial.summary).toMatch(/^It seats 3 guests within the hard rules, and leaves out (Ann|Cy)\.$/);
});

test("too few seats is said plainly, and the seats are filled", () => {
  expect(offerSeating(roundsOf([2], people("Ann, Bob, Cy")), "everyone").impasse).toMatchObject({
    summary: "There are too few seats.",
    causes: [{ message: "The tables have 2 seats for 3 guests." }],
    partial: { summary: "It seats 2 guests within the hard rules, and leaves out Cy." },
  });
});

test("pins that break a rule leave no partial seating", () => {
  const plan = roundsOf([4, 4], people("Ann t1 pinned, Bob t1 pinned"), [rule("apart", "Ann Bob")]);
  const { causes, partial } = offerSeating(plan, "afresh").impasse;
  expect(causes.map(({ message }) => message)).toEqual([
    "Ann and Bob must sit apart.",
    "Ann is pinned to Table 1.",
    "Bob is pinned to Table 1.",
  ]);
  expect(partial).toBeUndefined();
});

test.each([1, 3, 4])("every move of a gala's repair has a cause for leaving (seed %i)", (seed) => {
  const plan = gala(seed, 120, 5);
  const { offer } = offerSeating(plan, "repair");
  expect(dispatch(plan, offer.commands, "agent").patch.length).toBeGreaterThan(0);
  for (const reason of Object.values(offer.reasons.guests))
    expect(reason).toMatch(/, but |^Goes with|^Makes room|^Staying/);
});
