import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { audit, parsePlan } from "../../src/index.ts";
import { box, dxf, hallDxf } from "../support/dxf.ts";
import { expectRefusal, file, floorproof, newPath } from "./run.ts";

describe("import-drawing", () => {
  test("writes a room whose scale is yet to be confirmed, and says what it left out", async () => {
    const out = newPath();
    const { status, stdout } = await floorproof("import-drawing", file(hallDxf()), "--unit", "m", "--out", out);
    expect(status).toBe(0);
    for (const words of [
      "18 m by 12 m",
      "the file says millimetres",
      "not used: FURNITURE",
      "1 TEXT",
      "1 stray line",
    ]) {
      expect(stdout).toContain(words);
    }
    expect(audit(parsePlan(readFileSync(out, "utf8"))).rules.scale).toBe("review");
  });

  test("takes the layers that it is told to", async () => {
    const options = ["--unit", "m", "--layers", "a-wall", "--columns", "furniture,", "--json", "--out", newPath()];
    const { stdout } = await floorproof("import-drawing", file(hallDxf()), ...options);
    expect(JSON.parse(stdout).layers).toEqual({ walls: ["A-WALL"], columns: ["FURNITURE"], unused: ["S-COLS"] });
  });

  test("speaks in feet of a drawing in feet", async () => {
    const drawing = file(dxf([box("0", 0, 0, 60, 40)]));
    const { stdout } = await floorproof("import-drawing", drawing, "--unit", "ft", "--out", newPath());
    expect(stdout).toContain("60 ft by 40 ft");
    expect(stdout).not.toMatch(/the file says|Skipped|Columns from/);
  });

  test("refuses a unit that cannot be right, and a broken file", async () => {
    await expectRefusal(["import-drawing", file(hallDxf()), "--unit", "mm", "--out", newPath()], /may be in metres/);
    await expectRefusal(["import-drawing", file("0\nSECTION"), "--unit", "m", "--out", newPath()], /cut short/);
  });
});
