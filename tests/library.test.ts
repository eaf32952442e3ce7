import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import * as library from "../src/index.ts";

test("docs/library.md names all that the library exports", () => {
  const page = readFileSync("docs/library.md", "utf8");
  expect(Object.keys(library).filter((name) => !page.includes(`\`${name}`))).toEqual([]);
});
