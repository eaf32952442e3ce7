import { expect } from "vitest";
import type { Draft, Pointer } from "../../../src/app/canvas/gestures/gesture.ts";
import { dispatch } from "../../../src/commands/dispatch.ts";
import { type Figure, sceneOf } from "../../../src/drawing/scene.ts";
import { rectangleCorners } from "../../../src/geometry/shape.ts";
import type { Item } from "../../../src/plan/item.ts";
import type { Plan } from "../../../src/plan/plan.ts";

export const SEEDED = { seed: 20, numRuns: 150 };

/** 20 m by 12 m, from the origin. */
export const room = (...items: Item[]): Plan => ({
  format: "floorproof",
  version: 1,
  name: "Hall",
  pack: "essentials",
  room: { outline: rectangleCorners(20_000, 12_000).map(([x, y]) => [x + 10_000, y + 6000]) },
  items,
});

/** With its chairs, 2,800 mm across. */
export const round = (id: string, x: number, y: number): Item => ({
  id,
  type: "table",
  shape: "round",
  x,
  y,
  width: 1800,
  seats: 10,
});

export const desk = (id: string, x: number, y: number, rotation = 0): Item => ({
  id,
  type: "fixture",
  shape: "rect",
  x,
  y,
  width: 2000,
  depth: 800,
  rotation,
});

export const square = (x: number, y: number, side: number): [number, number][] =>
  rectangleCorners(side, side).map(([across, down]) => [x + across + side / 2, y + down + side / 2]);

/** At this zoom a mouse reaches 120 mm, and drags snap to 100 mm. */
export const pointer = (x: number, y: number, more: Partial<Pointer> = {}): Pointer => ({
  at: [x, y],
  zoom: 0.05,
  ...more,
});

export const figure = (plan: Plan, id: string) => sceneOf(plan).figures.get(id) as Figure;

/** The plan once a draft is committed. */
export function after(plan: Plan, { commands = [] }: Draft): Plan {
  const outcome = dispatch(plan, commands, "person");
  return outcome.ok ? outcome.plan : expect.fail(outcome.message);
}
