import { expect, test } from "vitest";
import { exportPlan } from "../../../src/cli/exporter.ts";
import { ballroom } from "../../support/ballroom.ts";
import { layout, readPdf } from "../../support/paper.ts";
import { smallHall } from "../../support/small-hall.ts";

const MM = 72 / 25.4;
const pagesOf = async (plan, options, read) => readPdf((await exportPlan(plan, "plan-pdf", options)).bytes, read);

/** Whether some path on a page is this many millimetres across and down, to within a fiftieth of one. */
const hasPath = ({ boxes }, width, height) =>
  boxes.some(
    ([left, top, right, bottom]) =>
      Math.abs((right - left) / MM - width) < 0.02 && (!height || Math.abs((bottom - top) / MM - height) < 0.02),
  );

test.each([
  ["a4", "metric", [297, 210]],
  ["letter", "imperial", [279.4, 215.9]],
  ["a3", "metric", [420, 297]],
  ["tabloid", "imperial", [431.8, 279.4]],
])("on %s, a ruler finds the room, a desk and the scale bar at the stated scale", async (paper, units, sides) => {
  const [page] = await pagesOf({ ...layout("clinic"), units }, { paper }, { paths: true });
  expect(page.size.map((side) => Math.round((10 * side) / MM) / 10)).toEqual(sides);
  const ratio = Number(page.text.match(/\b1:(\d+)/)[1]);
  expect(hasPath(page, 18_000 / ratio, 12_000 / ratio)).toBe(true);
  expect(hasPath(page, 2200 / ratio, 800 / ratio)).toBe(true);
  expect(hasPath(page, 18_010 / ratio, 12_000 / ratio)).toBe(false);
  const [, count, unit] = page.text.match(/ 0 (\d+) (m|ft) /);
  expect(hasPath(page, (count * (unit === "m" ? 1000 : 304.8)) / ratio / 5, 4 / MM)).toBe(true);
  expect(page.text).toContain("Wheelchair route");
});

test("a chosen scale runs over several sheets, which show every table between them", async () => {
  const pages = await pagesOf(ballroom(1, 8, 4), { scale: 100, routes: false }, { paths: true });
  expect(pages.length).toBe(3);
  expect(pages[2].text).toContain("ROW 1 OF 1, COLUMN 3 OF 3");
  for (const page of pages) expect(hasPath(page, 18.3, 18.3)).toBe(true);
  const words = pages.flatMap(({ text }) => text.split("Wall or column")[0].split(" "));
  for (let number = 1; number <= 32; number++) expect(words).toContain(`${number}`);
  await expect(exportPlan(ballroom(1), "plan-pdf", { scale: 10 })).rejects.toThrow(/would take \d+ sheets/);
});

test("closer sheets follow when table numbers are too small to print on one", async () => {
  const [whole, ...closer] = await pagesOf(ballroom(1, 40, 1), { routes: false });
  expect(whole.text).not.toContain(" 37 ");
  expect(closer.some(({ text }) => text.includes(" 37 "))).toBe(true);
});

test("no label is lost: it goes beside its item, or into a key", async () => {
  const plan = layout("wedding");
  const long = "A label so long that there is no free floor for it anywhere near the thing that it belongs to, ever "
    .repeat(3)
    .trim();
  plan.items.find(({ label }) => label === "Bar").label = long;
  plan.items.push({ id: "memo", type: "note", x: 9000, y: 17_000, text: "Power for the urn" });
  const [drawing, key] = await pagesOf(plan, { scale: 200, routes: false });
  expect(drawing.text).toMatch(/Cake/);
  expect(key.text).toContain(`K1 ${long} K2 Power for the urn`);
});

test("the title block gives the verdict even with no findings drawn, and never passes a short tape or an unconfirmed size", async () => {
  const bare = await pagesOf(layout("clinic"), { routes: false });
  expect(bare).toHaveLength(1);
  expect(bare[0].text).toContain("Fails: 4 findings");
  expect(bare[0].text).not.toContain("needs 915");
  expect((await pagesOf(layout("clinic")))[1].text).toContain("A wheelchair cannot get to Booth 3");

  expect((await pagesOf(smallHall()))[0].text).toContain("Passes");
  const taped = [{ items: ["t1", "t2"], at: [0, 0], drawn: 1000, required: 915, taped: 800 }];
  expect((await pagesOf(smallHall(), { taped }))[0].text).toContain("Fails: 1 finding");
  const [traced] = await pagesOf(smallHall({ scale: { source: "dxf" } }));
  expect(traced.text).toMatch(/size is not confirmed.*Needs a look/);
});
