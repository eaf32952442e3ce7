import fc from "fast-check";
import { expect, test } from "vitest";
import { formatLength, INCH } from "../../src/geometry/length.ts";
import { parseLength } from "../../src/geometry/parse-length.ts";
import { tenth } from "../../src/geometry/point.ts";

test.each([
  ["6'", 1828.8],
  [`5' 6"`, 1676.4],
  [`5'-6"`, 1676.4],
  ["5'6", 1676.4],
  ["5’ 6”", 1676.4],
  ["5′6″", 1676.4],
  ["5' 6''", 1676.4],
  ["5 feet 6 inches", 1676.4],
  ["72in", 1828.8],
  ["72 IN", 1828.8],
  [`6 1/2"`, 165.1],
  [`6-1/2"`, 165.1],
  ["5½ ft", 1676.4],
  [`5' 6½"`, 1689.1],
  [`5' 1/2"`, 1536.7],
  ["1/2 in", 12.7],
  ["1.83m", 1830],
  ["1,83 m", 1830],
  ["1.830 m", 1830],
  ["0,830 m", 830],
  [".5 m", 500],
  ["183cm", 1830],
  ["1,830 mm", 1830],
  [" 1830\u00a0mm ", 1830],
  ["1830", 1830],
  ["−7 ft 6 in", -2286],
  ["-0", 0],
])("reads %s", (text, millimetres) => {
  expect(parseLength(text)).toEqual({ ok: true, millimetres });
});

test("a bare number is in the plan's units, or in the unit asked for", () => {
  expect(parseLength("36", "imperial").millimetres).toBe(914.4);
  expect(parseLength("12,5", "metric", "m").millimetres).toBe(12500);
});

test.each([
  ["1,830 m", "The comma in 1,830 could mark thousands or decimals. Type 1830 or 1.83."],
  ["1.830 mm", "The point in 1.830 could mark thousands or decimals. Type 1830 or 1.83."],
  ["3 yards", '"yards" is not a unit. Use mm, cm, m, in or ft.'],
  ["1/0 in", "A fraction cannot have 0 under the line."],
])("names what is wrong with %s", (text, message) => {
  expect(parseLength(text)).toEqual({ ok: false, message });
});

test.each([
  "",
  "wide",
  "5 6",
  "1 830",
  "1.2.3",
  "1,2,3",
  "1e3",
  "1 m 83",
  `6" 5'`,
  "5' 6 cm",
  "--5",
  "2 m²",
  "9".repeat(100),
])("refuses %j", (text) => {
  expect(parseLength(text, "imperial").ok).toBe(false);
});

test("reads back any whole number of inches or millimetres as it is shown", () => {
  fc.assert(
    fc.property(fc.integer({ min: -9999, max: 9999 }), (count) => {
      expect(parseLength(formatLength(count)).millimetres).toBe(count);
      expect(parseLength(formatLength(count * INCH, "imperial")).millimetres).toBe(tenth(count * INCH));
    }),
    { seed: 20 },
  );
});
