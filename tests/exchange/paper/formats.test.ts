import { expect, test } from "vitest";
import { exportPlan } from "../../../src/cli/exporter.ts";
import { readDxf } from "../../../src/exchange/drawings/dxf/read.ts";
import { strokesOn, suggestLayers } from "../../../src/exchange/drawings/layers.ts";
import { roomFrom } from "../../../src/exchange/drawings/room/room.ts";
import { boxOf } from "../../../src/geometry/box.ts";
import { audit, planAsMarkdown, readSheets, writeGuestList } from "../../../src/index.ts";
import { layout } from "../../support/paper.ts";
import { PLANTED, plantedHall } from "../../support/signing.ts";
import { smallHall } from "../../support/small-hall.ts";

const textOf = async (...request) => new TextDecoder().decode((await exportPlan(...request)).bytes);

const AWKWARD = '<script>alert("x")</script> & [a](http://b) | %%d\n0\nEOF';

/** One of each kind of item, all with awkward words on them. */
function sampler() {
  const hall = smallHall({ name: AWKWARD });
  const square = (x, y) => [
    [x, y],
    [x + 900, y],
    [x + 900, y + 900],
    [x, y + 900],
  ];
  hall.items.push(
    {
      id: "w",
      type: "wall",
      points: [
        [500, 500],
        [4500, 500],
      ],
      thickness: 100,
    },
    { id: "inner", type: "door", x: 2500, y: 500, width: 900, swing: "none" },
    { id: "memo", type: "note", x: 900, y: 900, text: AWKWARD },
    { id: "dais", type: "platform", outline: square(6000, 0), height: 300 },
    { id: "lane", type: "zone", use: "keep-clear", outline: square(7000, 0), label: AWKWARD },
    { id: "wedge", type: "fixture", shape: "polygon", x: 5000, y: 0, corners: square(0, 0), rotation: 20, role: "bar" },
    { id: "post", type: "fixture", shape: "round", x: 5000, y: 1500, width: 400, role: "column" },
  );
  return hall;
}

test("SVG keeps people's words as words, and needs nothing outside itself", async () => {
  const svg = await textOf(sampler(), "plan-svg");
  expect(svg).toContain("<title>&#60;script&#62;alert(&#34;x&#34;)");
  expect(new Set(svg.match(/(?<=<)\w+/g))).toEqual(
    new Set(["svg", "title", "defs", "clipPath", "path", "rect", "g", "use"]),
  );
  expect(svg).not.toMatch(/href="[^#]/);
  expect(svg).toContain('aria-label="DRAFT: layout not signed off"');
});

test("PNG is a picture large enough to read", async () => {
  const png = Buffer.from((await exportPlan(sampler(), "plan-png")).bytes);
  expect(png.subarray(1, 4).toString()).toBe("PNG");
  expect(png.readUInt32BE(16)).toBeGreaterThan(2400);
  expect(png.length).toBeGreaterThan(50_000);
});

test("DXF imports back as the same room, the same way up", async () => {
  const plan = layout("wedding");
  const drawing = readDxf((await exportPlan(plan, "plan-dxf")).bytes);
  expect(drawing.declaredUnit).toBe("mm");
  const { walls, columns } = suggestLayers(drawing);
  const { outline } = roomFrom({
    walls: strokesOn(drawing, walls),
    columns: strokesOn(drawing, columns),
    millimetres: 1,
  });
  const { minX, minY } = boxOf(outline);
  const corners = outline.map(([x, y]) => [x - minX, y - minY]);
  expect(corners).toHaveLength(plan.room.outline.length);
  for (const [x, y] of plan.room.outline) expect(corners.some(([a, b]) => Math.hypot(a - x, b - y) <= 15)).toBe(true);
  expect(strokesOn(drawing, ["CHAIRS"])).toHaveLength(80);
});

test("DXF has a gap for a door in a wall, and a label cannot break the file", async () => {
  const { bytes } = await exportPlan(sampler(), "plan-dxf", { routes: false });
  expect(strokesOn(readDxf(bytes), ["WALLS"])).toHaveLength(2);
  const text = new TextDecoder().decode(bytes);
  expect(text.match(/^EOF$/gm)).toHaveLength(1);
  expect(text).not.toContain("%%d");
  expect(text).toContain("DRAFT");
});

test("Markdown names nobody unless asked, and never has a private note", async () => {
  const plan = plantedHall();
  const { fileName } = await exportPlan(plan, "markdown");
  const plain = await textOf(plan, "markdown");
  expect(plain + fileName + planAsMarkdown(plan)).not.toMatch(PLANTED);
  expect(plain).toMatch(/\*\*Fails\.\*\*.*Left out: \d findings? about the seating/s);
  const full = await textOf(plan, "markdown", { people: true });
  expect(full).toMatch(/\| Bashir Oyelaran \| Thwaite family \| +\| +\| coeliac \|/);
  expect(full).not.toMatch(/epilepsy|lawsuit|probation/);
});

test("Markdown does not pass a room in which a width was taped short", async () => {
  const taped = [{ items: ["t1", "t2"], at: [0, 0], drawn: 1000, required: 915, taped: 800 }];
  expect(await textOf(smallHall(), "markdown")).toContain("**Passes.**");
  expect(await textOf(smallHall(), "markdown", { taped })).toMatch(/\*\*Fails\.\*\*.*the tape gave 800 mm/s);
});

test("Markdown takes no label for markup", () => {
  const plan = { ...sampler(), pack: "us" };
  const text = planAsMarkdown(plan, { report: audit(plan), people: true });
  expect(text).toContain(String.raw`# \<script\>alert("x")\</script\> \& \[a\](http\://b) \| %%d 0 EOF`);
  expect(text).not.toMatch(/(?<!\\)</);
  expect(text).toContain("Occupant load");
});

test("the guest list is the one that imports back, with no notes and no formula", async () => {
  const plan = smallHall({ guests: [{ id: "g", name: "=1+1", notes: "secret" }] });
  const csv = await exportPlan(plan, "guests-csv");
  expect(csv.bytes).toEqual(await writeGuestList(plan, { format: "csv" }));
  expect(new TextDecoder().decode(csv.bytes)).toContain(`"'=1+1"`);
  const cells = JSON.stringify(await readSheets((await exportPlan(plan, "guests-xlsx")).bytes));
  expect(cells).toContain("=1+1");
  expect(cells).not.toContain("secret");
});

test("an unknown kind, paper or scale is refused by name", async () => {
  await expect(exportPlan(smallHall(), "poster")).rejects.toThrow(/kind.*"poster"/);
  await expect(exportPlan(smallHall(), "kitchen", { paper: "a5" })).rejects.toThrow(/paper.*"a5"/);
  await expect(exportPlan(smallHall(), "plan-pdf", { scale: 0 })).rejects.toThrow(/scale/);
});
