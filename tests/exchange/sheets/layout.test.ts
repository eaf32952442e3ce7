import { expect, test } from "vitest";
import { layoutOf } from "../../../src/exchange/sheets/table.ts";
import { findGuestTable } from "../../../src/index.ts";

test("whoever corrects the guesses sees every sheet, the rows that could be headings, and a few distinct values", () => {
  const people = ["Ada Lee", "Bo Chen", "Cy Roy", "Di Fox"].map((name) => [name, "Fish"]);
  const sheets = [
    { name: "Budget", rows: [["Flowers", "300"]] },
    { name: "Guests", rows: [["Spring gala"], [], ["Name", "Meal"], ...people] },
  ];
  const layout = layoutOf(sheets, findGuestTable(sheets));
  expect(layout).toMatchObject({ sheet: "Guests", sheets: ["Budget", "Guests"], headerRow: 3 });
  expect(layout.topRows.slice(0, 2)).toEqual([
    { number: 1, text: "Spring gala" },
    { number: 3, text: "Name, Meal" },
  ]);
  expect(layout.columns.map(({ values }) => values)).toEqual([["Ada Lee", "Bo Chen", "Cy Roy"], ["Fish"]]);
});
