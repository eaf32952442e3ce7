import { expect, test } from "vitest";
import writeExcelFile from "write-excel-file/universal";
import { readSheets } from "../../../src/exchange/sheets/read.ts";
import { findTable } from "../../../src/exchange/sheets/table.ts";

const ROWS = [
  ["Name", "Shift"],
  ["Voß, Ada", "a;b"],
];

test.each([
  ["commas", 'Name,Shift\n"Voß, Ada",a;b'],
  ["semicolons, a byte order mark and CRLF", '\ufeffName;Shift\r\nVoß, Ada;"a;b"\r\n'],
  ["tabs and CR", "Name\tShift\rVoß, Ada\ta;b"],
  ["a declared separator", "sep=|\nName|Shift\nVoß, Ada|a;b"],
  ["spaces and a separator to spare", ' Name , Shift ,\n"Voß, Ada", "a;b",\n\n'],
])("reads %s", async (_form, text) => expect((await readSheets(new TextEncoder().encode(text)))[0].rows).toEqual(ROWS));

test.each([
  [" \n,,\n", "The list is empty."],
  ['Name\n"Ada\nKit', "Row 2 has a quotation mark"],
  ['{ "format": "floorproof" }', "not a table"],
  [Uint8Array.of(0x4a, 0xf6, 0x72), "CSV UTF-8"],
  [Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0), "old XLS"],
  [Uint8Array.of(0x50, 0x4b, 3, 4, 0), "damaged"],
  ["a\n".repeat(100_001), "over 100000 rows"],
  ["a,".repeat(501), "over 500 columns"],
  [`a,${"b".repeat(10_001)}`, "Cell B1"],
])("refuses %#, naming the cause", (source, cause) => expect(readSheets(source)).rejects.toThrow(cause));

const vocabulary = {
  weigh: (cell) => (["Worker", "Starts"].includes(cell) ? 1 : 0),
  guess: (columns) => columns.map((column) => ({ ...column, field: column.heading.toLowerCase() })),
};

test("finds another kind of list on a later sheet of a workbook, under a title", async () => {
  const start = { value: new Date("2026-10-02T09:15:00Z"), format: "yyyy-mm-dd hh:mm" };
  const blob = await writeExcelFile([
    { sheet: "Budget", data: [["Flowers", 300]] },
    { sheet: "Crew", data: [["Rota"], [null], ["Worker", "Starts"], [7, start]] },
  ]).toBlob();
  const sheets = await readSheets(new Uint8Array(await blob.arrayBuffer()));
  const table = findTable(sheets, vocabulary);
  expect(table).toMatchObject({ sheet: "Crew", headerRow: 3, rows: [{ number: 4, cells: ["7", "2026-10-02 09:15"] }] });
  expect(table.skipped.map(({ text }) => text)).toEqual(["Budget", "Rota"]);
  expect(findTable(sheets, vocabulary, { sheet: "budget" }).rows[0].cells).toEqual(["Flowers", "300"]);
});
