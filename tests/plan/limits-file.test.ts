import { expect, test } from "vitest";
import { formatLimits, InputError, parseLimits } from "../../src/index.ts";
import { smallHall } from "../support/small-hall.ts";

const limits = { "travel-distance": 30_000, "door-apron": 0, "route-width": 1219.2 };
const fileWith = (fields) => JSON.stringify({ format: "floorproof-limits", version: 1, limits, ...fields });

test("limits come back as they were saved, also from a Windows editor", () => {
  expect(parseLimits(formatLimits(limits))).toEqual(limits);
  expect(parseLimits(`\ufeff${formatLimits(limits).replaceAll("\n", "\r\n")}`)).toEqual(limits);
});

test.each([
  [fileWith({ limits: { "rout-width": 900 } }), /"rout-width"/],
  [fileWith({ limits: { "route-width": "36 in" } }), /route-width must be a number/],
  [fileWith({ limits: { "route-width": -1 } }), /route-width must be/],
  [fileWith({ limits: { "route-width": 1.2 } }), /millimetres: for 1.2 m, write 1200/],
  [fileWith({ pack: "us" }), /unknown key "pack"/],
  [fileWith({ version: 2 }), /version must be 1/],
  [JSON.stringify(smallHall()), /not a file of limits/],
  ["null", /not a file of limits/],
  [" ".repeat(1_000_001), /over 1 MB/],
])("a bad file is refused by its cause (%#)", (text, cause) => {
  expect(() => parseLimits(text)).toThrow(InputError);
  expect(() => parseLimits(text)).toThrow(cause);
});
