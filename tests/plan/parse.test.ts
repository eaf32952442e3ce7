import { expect, test } from "vitest";
import { InputError } from "../../src/plan/input-error.ts";
import { decodeFile, formatPlan, parsePlan } from "../../src/plan/parse.ts";
import { smallHall, withItem } from "../support/small-hall.ts";

const hall = smallHall();
const rose = { id: "rose", name: "Rose" };

test("a plan opens as it was written, with nothing filled in", () => {
  expect(parsePlan(formatPlan(hall))).toStrictEqual(hall);
  expect(parsePlan(`\uFEFF${JSON.stringify(hall, null, "\t").replaceAll("\n", "\r\n")}`)).toStrictEqual(hall);
});

test.each(
  [
    ["", "is empty"],
    ['{"format": "floorproof",', "not valid JSON"],
    ["null", "not a Floorproof plan"],
    [" ".repeat(50_000_001), "over 50 MB"],
  ].map(([text, cause]) => ({ text, cause })),
)("text is refused that is: $cause", ({ text, cause }) => expect(() => parsePlan(text)).toThrow(cause));

test("bytes that are not UTF-8 are refused, not garbled", () =>
  expect(() => decodeFile(Buffer.from("Zoë", "latin1"))).toThrow("not UTF-8"));

test.each([
  ["needs a newer Floorproof", { ...hall, version: 99 }],
  ['unknown key "colour"', { ...hall, colour: "red" }],
  ['items[2] ("t1") has the unknown key "widht"', withItem(hall, "t1", { width: undefined, widht: 1500 })],
  ['not "sofa"', withItem(hall, "t1", { type: "sofa" })],
  ["rout-width", { ...hall, limits: { "rout-width": 900 } }],
  ['items[2] ("t1").width must be', withItem(hall, "t1", { width: -5 })],
  ['items[2] ("t1").x must be a number, not "5000"', withItem(hall, "t1", { x: "5000" })],
  ["seats must be at most 100, not 101", withItem(hall, "t1", { seats: 101 })],
  ["name is missing", { ...hall, name: undefined }],
  [
    "room.outline",
    {
      ...hall,
      room: {
        outline: [
          [0, 0],
          [9000, 9000],
          [9000, 0],
          [0, 9500],
        ],
      },
    },
  ],
  ["20001 guests; the most is 20000", { ...hall, guests: Array(20_001).fill(0) }],
  ['Two items have the id "t2"', withItem(hall, "t1", { id: "t2" })],
  ['Door "door" is not within 1 mm', withItem(hall, "door", { x: 1.1 })],
  ['Station "desk" is attached to "door"', withItem(hall, "desk", { attachedTo: "door" })],
  ["keeps seat 9 for a wheelchair", withItem(hall, "t1", { wheelchairSeats: [9] })],
  ['Guest "rose" sits at "desk"', { ...hall, guests: [{ ...rose, table: "desk" }] }],
  ["has seat 2 but no table", { ...hall, guests: [{ ...rose, seat: 2 }] }],
  ['Rule "r" names "tom"', { ...hall, guests: [rose], rules: [{ id: "r", type: "apart", guests: ["rose", "tom"] }] }],
  [
    'Rule "r" names "t9"',
    { ...hall, guests: [rose], rules: [{ id: "r", type: "at-table", guests: ["rose"], tables: ["t9"] }] },
  ],
])("a plan is refused with its place and cause: %s", (message, plan) => {
  expect(() => parsePlan(JSON.stringify(plan))).toThrow(InputError);
  expect(() => parsePlan(JSON.stringify(plan))).toThrow(message);
});
