import { expect, test } from "vitest";
import { audit } from "../../src/audit/audit.ts";
import { readFont } from "../../src/cli/workshop.ts";
import { paintFigures } from "../../src/drawing/figures.ts";
import { paintFindings } from "../../src/drawing/findings.ts";
import { paintRoutes } from "../../src/drawing/routes.ts";
import { sceneOf } from "../../src/drawing/scene.ts";
import { boxAt, INKS } from "../../src/exchange/paper/page.ts";
import { PaperPen } from "../../src/exchange/paper/plan/pen.ts";
import { typeset } from "../../src/exchange/paper/type/typesetter.ts";
import { blockedHall, smallHall, withItem } from "../support/small-hall.ts";

const flattened = (marks) => marks.flatMap((mark) => (mark.kind === "clip" ? flattened(mark.marks) : mark));

/** What the canvas's own painters leave on a recording surface that shows the floor round `centre` at 1 to `ratio`. */
async function painted(paint, ratio = 50, centre = [7000, 4500]) {
  const { result } = await typeset(readFont, (type) => {
    const pen = new PaperPen(type, boxAt([0, 0], 900, 600), centre, ratio);
    return { returned: paint(pen), marks: flattened(pen.context.marks) };
  });
  const { marks } = result;
  return {
    ...result,
    words: marks.flatMap(({ line }) => line?.text ?? []),
    colours: new Set(marks.flatMap(({ fill, stroke }) => [fill, stroke?.colour])),
  };
}

const figures = (plan) => (pen) => paintFigures(pen, sceneOf(plan).index.all, sceneOf(plan));

test("only what is in view is painted, and lettering goes once it is too small to read", async () => {
  expect((await painted(figures(smallHall()))).words).toEqual(expect.arrayContaining(["Oak", "Elm"]));
  expect((await painted(figures(smallHall()), 10, [5000, 0])).words).toEqual(["Oak"]);
  expect((await painted(figures(smallHall()), 2000)).words).toEqual([]);
});

test("a lock is marked from close by, and not from far off", async () => {
  const extraMarks = async (ratio) => {
    const [free, locked] = await Promise.all(
      [smallHall(), withItem(smallHall(), "t1", { locked: true })].map((plan) => painted(figures(plan), ratio)),
    );
    return locked.marks.length - free.marks.length;
  };
  expect(await extraMarks(50)).toBeGreaterThan(0);
  expect(await extraMarks(2000)).toBe(0);
});

test("a finding can be clicked where it is, and is red only while it is current", async () => {
  const plan = blockedHall();
  const { findings } = audit(plan);
  const last = findings.at(-1);
  const marking = (current) => painted((pen) => paintFindings(pen, sceneOf(plan), findings, current, last.id));
  const [current, old] = [await marking(true), await marking(false)];
  const [{ finding, box }] = current.returned;
  expect(finding).toBe(last.id);
  expect((box.minX + box.maxX) / 2).toBeCloseTo(last.at[0]);
  expect([current.colours.has(INKS.fail), old.colours.has(INKS.fail)]).toEqual([true, false]);
});

test("a route that is out of date is never green", async () => {
  const { routes } = audit(smallHall());
  const isGreen = async (current) => {
    const { returned, colours } = await painted((pen) => {
      paintRoutes(pen, routes, 915, current);
      return pen.tint(INKS.pass, 13);
    });
    return colours.has(returned);
  };
  expect([await isGreen(true), await isGreen(false)]).toEqual([true, false]);
});
