import { beforeEach, expect, test } from "vitest";
import { useDraft } from "../../../src/app/canvas/draft.ts";
import { type Contact, Pointers } from "../../../src/app/canvas/input/pointers.ts";
import { modeOf } from "../../../src/app/canvas/modes/modes.ts";
import { type Tool, useTool } from "../../../src/app/canvas/tool.ts";
import { useView } from "../../../src/app/canvas/view.ts";
import { openSnapshot, select, undo, useApp } from "../../../src/app/store.ts";
import { useMessages } from "../../../src/app/ui/messages.ts";
import { toPlan, toScreen } from "../../../src/drawing/view.ts";
import type { Point } from "../../../src/geometry/point.ts";
import { desk, room, round, square } from "./room.ts";

const plan = room(round("a", 5000, 5000), round("b", 10_000, 5000), {
  ...desk("desk", 15_000, 9000),
  label: "Reception",
  locked: true,
});
const view = { centre: [10_000, 6000] as Point, zoom: 0.05, width: 1200, height: 800 };
let pointers: Pointers;

function take(tool: Tool) {
  useTool.setState({ ...useTool.getInitialState(), tool });
  pointers = new Pointers(modeOf(tool));
}

beforeEach(() => {
  openSnapshot({ plan });
  useView.setState(view);
  take({ type: "select" });
});

const on = (at: Point, more: Partial<Contact> = {}): Contact => ({
  id: 1,
  time: 0,
  pixel: toScreen(view, at),
  ...more,
});
const state = () => useApp.getState();

function click(at: Point, more?: Partial<Contact>) {
  pointers.press(on(at, more));
  pointers.release(on(at, more));
}

function drag(from: Point, to: Point, more?: Partial<Contact>) {
  pointers.press(on(from, more));
  pointers.move(on(to, more));
  pointers.release(on(to, more));
}

test("click, shift-click and marquee select, and change nothing", () => {
  click([5000, 5000]);
  click([10_000, 5000], { shift: true });
  expect(state().selection).toEqual(["a", "b"]);
  click([5000, 5000], { shift: true });
  expect(state().selection).toEqual(["b"]);
  drag([17_000, 11_000], [14_500, 8000], { shift: true });
  expect(state().selection).toEqual(["b", "desk"]);
  click([18_000, 2000]);
  expect(state().selection).toEqual([]);
  expect(state().plan).toBe(plan);
});

test("a drag is pending until it is released, and is then one undo step", () => {
  pointers.press(on([5000, 5000]));
  pointers.move(on([5000, 6000]));
  pointers.move(on([5000, 8000]));
  expect(useTool.getState().pending).toEqual([{ type: "move", ids: ["a"], by: [0, 3000] }]);
  expect(state().plan).toBe(plan);
  pointers.release(on([5000, 8000]));
  expect(state().plan.items[0]).toMatchObject({ y: 8000 });
  expect(useTool.getState().pending).toEqual([]);
  undo();
  expect(state().plan).toEqual(plan);
});

test("a cancelled drag does nothing, however it goes on", () => {
  pointers.press(on([5000, 5000]));
  pointers.move(on([5000, 6000]));
  expect(pointers.cancel()).toBe(true);
  pointers.move(on([5000, 8000]));
  pointers.release(on([5000, 8000]));
  expect(state().plan).toBe(plan);
  expect(useDraft.getState().draft).toEqual({});
});

test("a locked thing does not drag, and says why", () => {
  pointers.press(on([15_000, 9000]));
  pointers.move(on([15_000, 7000]));
  expect(useDraft.getState().preview).toMatchObject({
    figures: [],
    refusal: expect.stringContaining("Reception is locked"),
  });
  expect(useTool.getState().pending).toEqual([]);
  pointers.release(on([15_000, 7000]));
  expect(state().plan).toBe(plan);
  expect(useMessages.getState().toasts.at(-1)?.text).toContain("Reception is locked");
});

test("a second finger cancels a drag, and the two pinch about what is between them", () => {
  const [first, second] = [{ touch: true }, { touch: true, id: 2 }];
  pointers.press(on([5000, 5000], first));
  pointers.move(on([6000, 5000], first));
  pointers.press(on([8000, 5000], second));
  pointers.move(on([5000, 5000], first));
  pointers.move(on([9000, 5000], second));
  pointers.release(on([9000, 5000], second));
  pointers.release(on([5000, 5000], first));
  expect(state().plan).toBe(plan);
  expect(useView.getState().zoom).toBeCloseTo(0.1);
  expect(toPlan(useView.getState(), toScreen(view, [7000, 5000]))[0]).toBeCloseTo(7000);
});

test("a finger on bare floor pans, unless it rests there first", () => {
  pointers.press(on([2000, 2000], { touch: true }));
  pointers.move(on([12_000, 7000], { touch: true, time: 600 }));
  pointers.release(on([12_000, 7000], { touch: true, time: 700 }));
  expect(state().selection).toEqual(["a", "b"]);
  drag([2000, 10_000], [4000, 10_000], { touch: true });
  expect(useView.getState().centre).toEqual([8000, 6000]);
});

test("a click on the room's wall shows its corners, and a double click removes one", () => {
  click([7000, -100]);
  expect(useTool.getState().roomChosen).toBe(true);
  click([20_000, 0], { time: 1000 });
  click([20_000, 0], { time: 1200 });
  expect(state().plan.room.outline).toEqual(plan.room.outline.toSpliced(1, 1));
});

test("one drag draws a rectangle", () => {
  take({ type: "draw", what: "keep-clear" });
  drag([3020, 10_040], [1010, 7980]);
  expect(state().plan.items.at(-1)).toMatchObject({ use: "keep-clear", outline: square(1000, 8000, 2000) });
  expect(useTool.getState().tool).toEqual({ type: "select" });
});

test("a drawing that crosses itself is refused, and stays to be put right", () => {
  take({ type: "draw", what: "shape" });
  const [a, b, c, d] = square(1000, 8000, 2000);
  for (const corner of [a, c, b, d, a]) click(corner);
  expect(state().plan).toBe(plan);
  expect(useMessages.getState().toasts.at(-1)?.text).toMatch(/^That outline crosses/);
  expect(useDraft.getState().draft.sketch).toHaveLength(4);
});

test("two things that are selected are measured without a pointer", () => {
  select(["a", "b"]);
  take({ type: "measure" });
  expect(useMessages.getState().spoken.at(-1)?.text).toBe("Measured 2200 mm.");
});

test("on a phone, a finger drags only what it has tapped first", () => {
  // The same points at the same pixels, on a narrower canvas.
  useView.setState({ width: 400, centre: [2000, 6000] });
  drag([10_000, 5000], [10_000, 8000], { touch: true });
  expect(state().plan).toBe(plan);
  useView.setState({ centre: [2000, 6000] });
  click([10_000, 5000], { touch: true });
  drag([10_000, 5000], [10_000, 8000], { touch: true });
  expect(state().plan.items[1]).toMatchObject({ y: 8000 });
});

test("a second click on a wall's last corner finishes it", () => {
  take({ type: "draw", what: "wall" });
  for (const corner of [
    [13_000, 40],
    [13_040, 4000],
    [13_040, 4000],
  ] as Point[])
    click(corner);
  expect(state().plan.items.at(-1)).toMatchObject({
    type: "wall",
    points: [
      [13_000, 0],
      [13_000, 4000],
    ],
  });
});
