import fc from "fast-check";
import { expect, test } from "vitest";
import { findRoute } from "../../src/index.ts";
import { apart } from "../support/plane.ts";
import { clutteredRoom, END, obstaclesOf, START, someShortWay, widestWay, widthAlong } from "./oracle.ts";

const seed = Number(process.env.SEED ?? 2);
const forRooms = (numRuns, check) =>
  fc.assert(fc.property(clutteredRoom, fc.integer({ min: 200, max: 1200 }), check), { seed, numRuns });
const across = (plan, width) => findRoute(plan, { from: START, to: END, width });

test("a route's width is that of the widest disc that can make the trip", () =>
  forRooms(400, (plan, width) => {
    const widest = widestWay(obstaclesOf(plan));
    const route = across(plan, width);
    expect(Math.abs(route.width - widest)).toBeLessThan(0.2);
    if (Math.abs(widest - width) > 1) expect(route.ok).toBe(widest > width);
  }));

test("a route that is just wide enough can be traced", () =>
  forRooms(200, (plan) => {
    const widest = Math.round(across(plan, 1).width);
    fc.pre(widest > 0);
    expect(across(plan, widest).ok).toBe(true);
    expect(across(plan, widest + 1).ok).toBe(false);
  }));

test("a route's points run from end to end, at its width and for its length", () =>
  forRooms(200, (plan, width) => {
    const { ok, points, length } = across(plan, width);
    fc.pre(ok);
    const legs = points.slice(1).map((point, i) => [points[i], point]);
    expect(apart(points[0], START) + apart(points.at(-1), END)).toBeLessThan(0.2);
    expect(Math.min(...legs.map((leg) => widthAlong(obstaclesOf(plan), ...leg)))).toBeGreaterThan(width - 10);
    expect(legs.reduce((sum, leg) => sum + apart(...leg), 0) / length).toBeCloseTo(1, 2);
  }));

test("no way is shorter than the route", () =>
  forRooms(25, (plan, width) => {
    const { ok, length } = across(plan, width);
    fc.pre(ok);
    expect(length).toBeLessThanOrEqual(someShortWay(obstaclesOf(plan), width) + 0.1);
  }));

test("the way back is as wide and as long", () =>
  forRooms(150, (plan, width) => {
    const [there, back] = [across(plan, width), findRoute(plan, { from: END, to: START, width })];
    expect(back.width).toBeCloseTo(there.width, 0);
    expect(back.length).toBeCloseTo(there.length, 0);
  }));

test("the order of the items changes nothing", () =>
  forRooms(60, (plan, width) => {
    expect(across({ ...plan, items: plan.items.toReversed() }, width)).toEqual(across(plan, width));
  }));
