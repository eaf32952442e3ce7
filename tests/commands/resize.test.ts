import { expect, test } from "vitest";
import { after, box, furnished, itemIn, refusal, roomWith, round } from "../support/editing.ts";

const resized = (id, size, plan = furnished()) => after(plan, { type: "resize", ids: [id], ...size });

test("a station keeps its distance from the front of a deeper bar, turned or not", () => {
  expect(itemIn(resized("bar", { depth: 1200 }), "front")).toMatchObject({ x: 14000, y: 2400 });
  const turned = after(furnished(), { type: "move", ids: ["bar"], turn: 90 });
  expect(itemIn(resized("bar", { depth: 1200 }, turned), "front")).toMatchObject({ x: 12600, y: 1000 });
});

test("a round table takes a diameter, and its station moves straight out", () => {
  const plan = roomWith([round("t", 0, 0), { id: "s", type: "station", x: 1200, y: 1600, attachedTo: "t" }]);
  expect(resized("t", { width: 2500, depth: 1 }, plan).items).toEqual([
    round("t", 0, 0, { width: 2500 }),
    { ...plan.items[1], x: 1500, y: 2000 },
  ]);
});

test("a block gains whole chairs, and keeps at least one", () => {
  expect(itemIn(resized("rows", { width: 3100, depth: 3200 }), "rows")).toMatchObject({
    perRow: 6,
    rows: 4,
    seatWidth: 500,
  });
  expect(itemIn(resized("rows", { width: 1, depth: 1 }), "rows")).toMatchObject({ perRow: 1, rows: 1 });
});

test("a zone keeps its top left, and a custom shape its centre", () => {
  expect(itemIn(resized("lane", { width: 6000 }), "lane").outline).toEqual(box(1000, 1000, 7000, 2000));
  expect(itemIn(resized("piano", { depth: 1000 }), "piano").corners).toEqual(box(-500, -500, 500, 500));
});

test("a door widened past a corner is drawn back", () => {
  expect(itemIn(resized("hatch", { width: 2400 }), "hatch")).toMatchObject({ y: 1200, width: 2400 });
});

test("refuses what has no size", () => {
  expect(refusal(furnished(), { type: "resize", ids: ["note"], width: 5 })).toMatch(/no width or depth/);
});
